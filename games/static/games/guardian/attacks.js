/** How Guardian's attacks are acted out. */

import { elementOf, stoppedBy } from "../table/cards.js";
import { block, strike } from "../table/combat.js";
import { pause } from "../table/pace.js";

/** @import { GameEvent } from "../table/types.js" */
/** @import { Board } from "./board.js" */

const LINGER_MS = 400;

/**
 * An attack takes a card away, or else bounces off the shield that keeps it out.
 * @param {GameEvent} event
 * @param {boolean} isOwn
 * @param {Board} board
 */
export async function actOutAttack({ kind, piece, targets }, isOwn, board) {
  if (!piece) return;
  const attack = elementOf(piece.id);
  if (kind === "removed") {
    const victims = targets.flatMap(({ id }) => elementOf(id) ?? []);
    await strike(attack, victims, gettext("Poof!"), { breaks: true });
    await pause(LINGER_MS);
  } else if (kind === "unused-attack") {
    const shields = board[isOwn ? "theirs" : "mine"].stacks.flatMap(({ defense }) => defense ?? []);
    const match = shields.find(({ card }) => stoppedBy(card).includes(piece.card));
    const shield = elementOf((match ?? (board.matches_icons ? null : shields[0]))?.id ?? -1);
    if (attack && shield) await block(shield, [attack], gettext("Boing!"));
  }
}
