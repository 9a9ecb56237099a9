/** Draws Guardian's board. */

import { fillZone, noteOn, pieceButton, redrawZone } from "../table/cards.js";
import { byId, find, make } from "../table/dom.js";
import { partOf } from "../table/furniture.js";

/**
 * @import { Piece } from "../table/types.js"
 * @typedef {{asset: Piece, defense: Piece | null}} Stack
 * @typedef {{stacks: Stack[], drawn: Piece[], has_drawn: boolean}} Side
 * @typedef {{mine: Side, theirs: Side, deck_size: number, matches_icons: boolean}} Board
 */

const DECK_SIZE = 50;

/** @param {Board} board */
export function drawBoard(board) {
  byId("table").classList.toggle("ignores-icons", !board.matches_icons);
  for (const name of /** @type {const} */ (["mine", "theirs"])) {
    const { stacks, drawn } = board[name];
    redrawZone(byId(`stacks-${name}`), stacks, () =>
      stacks.map((stack) => drawStack(stack, board.matches_icons)),
    );
    byId(`stacks-${name}`).parentElement?.style.setProperty("--stacks", String(stacks.length));
    // A bot draws at once, but its card stays face down until both have drawn.
    const isShown = name === "mine" || board.mine.has_drawn;
    fillZone(byId(`drawn-${name}`), isShown ? drawn : [], { stacked: false });
    const points = stacks.length + stacks.filter((stack) => stack.defense).length;
    partOf(byId(`plate-${name}`), ".plate-score b").textContent = String(points);
  }
  find("#deck-left", HTMLMeterElement).value = board.deck_size / DECK_SIZE;
}

/**
 * @param {Stack} stack
 * @param {boolean} byIcon
 */
function drawStack({ asset, defense }, byIcon) {
  const buttons = (defense ? [asset, defense] : [asset]).map((piece) => pieceButton([piece]));
  noteOn(buttons[0], defense ? gettext("safe") : gettext("not safe yet"));
  if (byIcon) noteOn(buttons[0], partOf(buttons[0], ".guardian-icons").ariaLabel ?? "");
  return make("div", { className: "stack" }, ...buttons);
}
