/** Draws Defender's board: a panel for each network, and the hand. */

import { elementOf, fillZone, noteOn, pieceButton, redrawZone } from "../table/cards.js";
import { byId, fill, make } from "../table/dom.js";
import { drawPlays, drawRound, drawScore, drawTrend, partOf } from "../table/furniture.js";
import { fitTiles } from "../table/tiles.js";

/**
 * @import { GameEvent, Piece } from "../table/types.js"
 * @typedef {{piece: Piece, host: number | null, rounds_left: number}} Placed
 *
 * @typedef {object} Player
 * @property {{placed: Placed[], score: number, is_out: boolean}} network
 * @property {Record<string, number>} points By piece.
 * @property {Record<string, "assets" | "defenses" | "attacks">} rows By piece.
 * @property {number} gains
 * @property {number} losses
 * @property {number} free_slots
 * @property {boolean} is_dark
 * @property {boolean} is_offline
 * @property {number} hand_size
 * @property {number} deck_size
 *
 * @typedef {object} Board
 * @property {number} seat
 * @property {Piece[]} hand
 * @property {Player[]} players
 * @property {number | null} turn
 * @property {number} plays
 * @property {number} plays_left
 * @property {{piece: Piece, victim: number, target: number | null} | null} hit
 * @property {number} hand_limit
 * @property {number} winning_score
 * @property {number} round_cap
 * @property {boolean} is_last_round
 */

const ROWS = ["assets", "defenses", "attacks"];
const LOW_DECK = 6;

/** @param {number} seat */
export const panel = (seat) => byId(`network-${seat}`);

/** @param {number} seat */
export const plate = (seat) => partOf(panel(seat), ".plate");

/**
 * @param {number} seat
 * @param {string} row
 */
const zone = (seat, row) => partOf(panel(seat), `.${row} .zone-cards`);

/**
 * Where a row's points fly from. A slim panel has no box for the row itself.
 * @param {number} seat
 * @param {string} row
 */
export const anchor = (seat, row) => zone(seat, row).firstElementChild ?? panel(seat);

/**
 * What a card that was just played on somebody hits, if it has stayed in their network.
 * @param {GameEvent} event
 * @param {Board} board
 */
export function harmOf({ kind, piece, aimed_at: seat }, { players }) {
  if (kind !== "played-on" || seat === null) return null;
  const { network, points } = players[seat];
  const placed = network.placed.find((each) => each.piece.id === piece?.id);
  if (!placed) return null;
  return { victim: elementOf(placed.host ?? -1) ?? plate(seat), points: points[placed.piece.id] };
}

/** @param {Board} board */
export function drawCards(board) {
  fillZone(byId("hand"), board.hand, { stacked: false });
  for (const [seat, player] of board.players.entries()) {
    for (const row of ROWS) drawRow(zone(seat, row), player, row);
    drawTrend(plate(seat), player.gains - player.losses);
    drawFacts(plate(seat), player);
    panel(seat).classList.toggle("dark", player.is_dark || player.network.is_out);
  }
  fillZone(byId("incoming"), board.hit ? [board.hit.piece] : [], { stacked: false });
  fitNetworks();
}

/** @param {Board} board */
export function drawScores({ players, winning_score: goal }) {
  for (const [seat, { network }] of players.entries()) drawScore(plate(seat), network.score, goal);
}

/**
 * @param {Board} board
 * @param {number} round
 */
export function drawTurn(board, round) {
  drawRound(round, board.is_last_round ? round : board.round_cap);
  for (const seat of board.players.keys()) {
    plate(seat).classList.toggle("active", seat === board.turn);
  }
  drawPlays(board.turn === board.seat ? board.plays : 0, board.plays_left);
}

export const fitNetworks = () => fitTiles(".zones");

/**
 * Copies of a card share a place unless something tells them apart.
 * @param {HTMLElement} element
 * @param {Player} player
 * @param {string} row
 */
function drawRow(element, { network: { placed }, points, rows }, row) {
  /** @type {Map<string, {copies: Placed[], attached: Placed[]}>} */
  const slots = new Map();
  for (const each of placed.filter(({ piece, host }) => host === null && rows[piece.id] === row)) {
    const attached = placed.filter(({ host }) => host === each.piece.id);
    const key = attached.length ? String(each.piece.id) : `${each.piece.card} ${each.rounds_left}`;
    slots.set(key, { copies: [...(slots.get(key)?.copies ?? []), each], attached });
  }
  redrawZone(element, [[...slots.values()], points], () =>
    [...slots.values()].map(({ copies, attached }) =>
      make(
        "div",
        { className: "slot" },
        tile(copies, points),
        ...attached.map((each) => tile([each], points)),
      ),
    ),
  );
}

/**
 * @param {Placed[]} copies
 * @param {Record<string, number>} points
 */
function tile(copies, points) {
  const [{ piece, rounds_left: left }] = copies;
  const button = pieceButton(copies.map((each) => each.piece));
  const printed = button.querySelector(".card-points");
  const now = points[piece.id];
  if (printed) {
    printed.textContent = now > 0 ? `+${now}` : String(now);
    noteOn(button, fill(gettext("%(net)s a round"), { net: printed.textContent }));
  }
  if (left) {
    const lasting = fill(ngettext("%(left)s round left", "%(left)s rounds left", left), { left });
    button.append(make("span", { className: "rounds-left", title: lasting }, String(left)));
    noteOn(button, lasting);
  }
  return button;
}

/**
 * @param {HTMLElement} element
 * @param {Player} player
 */
function drawFacts(element, player) {
  partOf(element, ".in-hand b").textContent = String(player.hand_size);
  partOf(element, ".in-deck b").textContent = String(player.deck_size);
  partOf(element, ".in-deck").classList.toggle("low", player.deck_size <= LOW_DECK);
  partOf(element, ".slots b").textContent = String(Math.max(0, player.free_slots));
  partOf(element, ".plate-alert").textContent = alertFor(player);
}

/** @param {Player} player */
function alertFor({ network, is_dark: isDark, is_offline: isOffline, deck_size: left }) {
  if (network.is_out) return gettext("Out");
  if (isDark) return gettext("No power");
  if (isOffline) return gettext("No ISP");
  return left < 2 ? gettext("Deck empty") : "";
}
