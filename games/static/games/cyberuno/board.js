/** Draws CyberUno's board: the other hands, the piles, the teams' points, and our hand. */

import { elementOf, fillZone } from "../table/cards.js";
import { byId, fill, find, make } from "../table/dom.js";
import { drawScore, partOf } from "../table/furniture.js";

/**
 * @import { Piece } from "../table/types.js"
 * @typedef {{size: number, seen: Piece[], forgot_to_call: boolean}} Hand
 *
 * @typedef {object} Board
 * @property {Piece[]} hand
 * @property {Hand[]} hands
 * @property {Piece} top
 * @property {string} colour
 * @property {number} deck_size
 * @property {number} turn
 * @property {number} penalty
 * @property {number | null} pending_seat
 * @property {[string, string] | null} to_match
 * @property {number[]} points
 * @property {number} starting_points
 * @property {number} deal
 * @property {number} deal_cap
 * @property {boolean} is_timed
 */

const MOST_BACKS_SHOWN = 9;

/** @param {number} seat */
export const plate = (seat) => byId(`seat-${seat}`);

/** @param {string} colour */
export function colourName(colour) {
  /** @type {Record<string, string>} */
  const names = {
    red: gettext("Red"),
    yellow: gettext("Yellow"),
    green: gettext("Green"),
    blue: gettext("Blue"),
  };
  return names[colour];
}

/** @param {Piece[]} pieces */
const sorted = (pieces) => pieces.toSorted((a, b) => a.card.localeCompare(b.card));

/**
 * @param {Board} board
 * @param {number} own Our seat.
 */
export function drawCards(board, own) {
  fillZone(byId("hand"), sorted(board.hand), { stacked: false });
  fillZone(byId("pile"), [board.top], { stacked: false });
  elementOf(board.top.id)?.setAttribute("aria-describedby", "colour penalty");
  byId("middle").dataset.suit = board.colour;
  byId("colour").textContent = colourName(board.colour);
  byId("penalty").textContent = board.penalty ? `+${board.penalty}` : "";
  byId("deck-size").textContent = String(board.deck_size);

  const { src } = find("#draw img", HTMLImageElement);
  for (const [seat, { size, seen }] of board.hands.entries()) {
    const count = ngettext("%(size)s card", "%(size)s cards", size);
    partOf(plate(seat), ".held").textContent = size ? fill(count, { size }) : gettext("Out!");
    plate(seat).classList.toggle("last-card", size === 1);
    if (seat === own) continue;
    fillZone(partOf(plate(seat), ".seen"), sorted(seen), { stacked: false });
    partOf(plate(seat), ".unseen").replaceChildren(
      ...Array.from({ length: Math.min(size - seen.length, MOST_BACKS_SHOWN) }, () =>
        make("div", { className: "slot" }, make("img", { className: "card-back", src, alt: "" })),
      ),
    );
  }
}

/**
 * The last card of a deal is seen to land, though the board already shows the next deal.
 * @param {Piece} piece
 * @param {number} seat
 * @param {boolean} isOwn
 */
export function drawLastCard(piece, seat, isOwn) {
  if (isOwn) fillZone(byId("hand"), [], { stacked: false });
  partOf(plate(seat), ".held").textContent = gettext("Out!");
  plate(seat).querySelector(".unseen")?.replaceChildren();
  fillZone(byId("pile"), [piece], { stacked: false });
}

/** @param {Board} board */
export function drawStanding({ points, starting_points: full, hands, turn, deal, deal_cap: last }) {
  for (const [team, left] of points.entries())
    drawScore(byId(`team-${team}`), Math.max(0, left), full);
  for (const seat of hands.keys()) plate(seat).classList.toggle("active", seat === turn);
  const label = last ? gettext("Deal %(deal)s of %(last)s") : gettext("Deal %(deal)s");
  byId("round").textContent = fill(label, { deal, last });
}
