/** Draws Protector's board. */

import { cardFace, fillZone } from "../table/cards.js";
import { byId, find, make } from "../table/dom.js";
import { drawPlays, drawRound, drawScore, drawTrend } from "../table/furniture.js";
import { fitTiles } from "../table/tiles.js";

/**
 * @import { Piece } from "../table/types.js"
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

/** @param {Side} side */
export const plate = (side) => byId(`plate-${side}`);

/**
 * @param {Side} side
 * @param {"assets" | "defenses" | "attacks"} name
 */
export const zone = (side, name) => find(`#network-${side} .${name} .zone-cards`, HTMLElement);

/** @param {Board} board */
export function drawCards(board) {
  fillZone(byId("hand"), board.hand, { stacked: false });
  for (const side of SIDES) {
    const { assets, defenses, attacks } = board[side];
    fillZone(zone(side, "assets"), assets, { stacked: true });
    fillZone(zone(side, "defenses"), defenses, { stacked: true });
    fillZone(zone(side, "attacks"), attacks, { stacked: true });

    drawTrend(plate(side), assets.length - attacks.length);
  }
  const { src } = find("#deck", HTMLImageElement);
  const back = () => make("img", { className: "card-back", src, alt: "" });
  byId("their-hand").replaceChildren(...Array.from({ length: board.opponent_hand_size }, back));
  byId("deck-size").textContent = String(board.deck_size);
  byId("discard-size").textContent = String(board.discard_size);
  byId("discards").replaceChildren(board.top_discard ? cardFace(board.top_discard.card) : "");
  fitZones();
}

/** Only a small screen's rules use the size. */
export const fitZones = () => fitTiles(".network", 8.2);

/** @param {Board} board */
export function drawScores(board) {
  for (const side of SIDES) drawScore(plate(side), board[side].score, board.winning_score);
}

/**
 * @param {Board} board
 * @param {number} round
 * @param {Side | null} playing
 */
export function drawTurn({ round_cap: last, plays, plays_left: left }, round, playing) {
  drawRound(round, last);
  for (const side of SIDES) plate(side).classList.toggle("active", side === playing);
  drawPlays(playing === "mine" ? plays : 0, left);
}
