/** A play's Chain Bonus and payment, which a move spells as "bonus/letters". */

import { textOption } from "../table/chooser.js";
import { find } from "../table/dom.js";

/** @import { Chooser } from "../table/chooser.js" */
/** @import { Move } from "../table/types.js" */

/** @param {Move} move */
const bonusOf = (move) => move.choice?.split("/")[0] ?? "";

/** @param {Move} move */
export function bonusName(move) {
  /** @type {Record<string, string>} */
  const names = {
    cheaper: gettext("Costs 1 less"),
    damage: gettext("+1 damage"),
    attack: gettext("+1 Attack"),
    draw: gettext("Draw 1"),
  };
  return names[bonusOf(move)] ?? "";
}

/** @param {Move} move */
function paymentName(move) {
  const letters = [...(move.choice?.split("/")[1] ?? "")];
  return letters
    .map((letter) => find(`.resource[data-realm="${letter}"]`, HTMLElement).title)
    .join(" + ");
}

/**
 * Ask only what there is to choose.
 * @param {Chooser} chooser
 * @param {Move[]} moves They differ only in their terms.
 */
export async function pickTerms(chooser, moves) {
  const byBonus = [...new Map(moves.map((move) => [bonusOf(move), move])).values()];
  const bonus = await pick(chooser, gettext("Chain Bonus! Pick one."), byBonus, bonusName);
  if (!bonus) return null;
  const payments = moves.filter((move) => bonusOf(move) === bonusOf(bonus));
  const question = gettext("Pay with what? It decides which other cards you can afford.");
  return pick(chooser, question, payments, paymentName);
}

/**
 * @param {Chooser} chooser
 * @param {string} title
 * @param {Move[]} moves
 * @param {(move: Move) => string} label
 */
async function pick(chooser, title, moves, label) {
  /** @type {[HTMLButtonElement, Move][]} */
  const options = moves.map((move) => [textOption(label(move)), move]);
  return moves.length === 1 ? moves[0] : chooser.ask(title, options);
}
