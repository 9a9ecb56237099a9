/** Draws Protector's board. */

import { cardFace, fillZone } from "../table/cards.js";
import { byId, fill, find, make } from "../table/dom.js";

/**
 * @import { Piece, Player } from "../table/types.js"
 * @typedef {"mine" | "theirs"} Side
 * @typedef {{assets: Piece[], defenses: Piece[], attacks: Piece[], score: number}} Network
 *
 * @typedef {object} Board
 * @property {Piece[]} hand
 * @property {number} opponent_hand_size
 * @property {Network} mine
 * @property {Network} theirs
 * @property {number} deck_size
 * @property {number} discard_size
 * @property {Piece | null} top_discard
 * @property {number} turn
 * @property {number} plays
 * @property {number} plays_left
 * @property {number} winning_score
 * @property {number} round_cap
 */

/** @type {Side[]} */
export const SIDES = ["mine", "theirs"];

/**
 * @param {Side} side
 * @param {string} selector
 */
export const onPlate = (side, selector) => find(selector, HTMLElement, byId(`plate-${side}`));

/**
 * @param {Side} side
 * @param {"assets" | "defenses" | "attacks"} name
 */
export const zone = (side, name) => find(`#network-${side} .${name} .zone-cards`, HTMLElement);

/**
 * @param {Side} side
 * @param {Player} player
 */
export function drawPlayer(side, { name, avatar }) {
  if (onPlate(side, ".plate-name").textContent === name) return;
  byId(`plate-${side}`).querySelector(".avatar")?.remove();
  byId(`plate-${side}`).prepend(make("img", { className: "avatar", src: avatar, alt: "" }));
  onPlate(side, ".plate-name").textContent = name;
}

/** @param {Board} board */
export function drawCards(board) {
  fillZone(byId("hand"), board.hand, { stacked: false });
  for (const side of SIDES) {
    const { assets, defenses, attacks } = board[side];
    fillZone(zone(side, "assets"), assets, { stacked: true });
    fillZone(zone(side, "defenses"), defenses, { stacked: true });
    fillZone(zone(side, "attacks"), attacks, { stacked: true });

    const net = assets.length - attacks.length;
    const trend = onPlate(side, ".plate-trend");
    trend.textContent = fill(gettext("%(net)s a round"), { net: net > 0 ? `+${net}` : net });
    trend.dataset.sign = String(Math.sign(net));
  }
  const { src } = find("#deck", HTMLImageElement);
  const back = () => make("img", { className: "card-back", src, alt: "" });
  byId("their-hand").replaceChildren(...Array.from({ length: board.opponent_hand_size }, back));
  byId("deck-size").textContent = String(board.deck_size);
  byId("discard-size").textContent = String(board.discard_size);
  byId("discards").replaceChildren(board.top_discard ? cardFace(board.top_discard.card) : "");
}

/** @param {Board} board */
export function drawScores(board) {
  for (const side of SIDES) {
    const { score } = board[side];
    onPlate(side, ".plate-score b").textContent = String(score);
    const progress = Math.min(100, (100 * score) / board.winning_score);
    onPlate(side, ".plate-track").style.setProperty("--progress", `${progress}%`);
  }
}

/**
 * @param {Board} board
 * @param {number} round
 * @param {Side | null} playing
 */
export function drawTurn({ round_cap: last, plays, plays_left: left }, round, playing) {
  const label = last ? gettext("Round %(round)s of %(last)s") : gettext("Round %(round)s");
  byId("round").textContent = fill(label, { round, last });
  for (const side of SIDES) byId(`plate-${side}`).classList.toggle("active", side === playing);

  const isMine = playing === "mine";
  const count = ngettext("%(left)s play left", "%(left)s plays left", left);
  byId("plays-left").textContent = isMine ? fill(count, { left }) : "";
  byId("pips").replaceChildren(
    ...Array.from({ length: isMine ? plays : 0 }, (_, index) =>
      make("span", { className: index < left ? "left" : "" }),
    ),
  );
}
