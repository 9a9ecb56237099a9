/** How CyberUno's attacks are acted out: from the pile, at a player. */

import { elementOf } from "../table/cards.js";
import { block, strike } from "../table/combat.js";
import { byId, fill } from "../table/dom.js";
import { spotlight } from "../table/motion.js";
import { pause } from "../table/pace.js";
import { READING_MS } from "../table/scenes.js";
import { plate } from "./board.js";

/** @import { GameEvent } from "../table/types.js" */
/** @import { Stage } from "../table/stage.js" */

/**
 * @param {Stage} table
 * @param {GameEvent} event Of kind "infected", "skipped", "phished" or "stopped".
 */
export async function actOutAttack(table, event) {
  const { kind, seat, aimed_at: other, piece, numbers } = event;
  const victim = plate(other ?? seat ?? 0);
  const attack = byId("pile").querySelector(".piece") ?? byId("pile");
  table.tell(event);
  if (kind === "stopped" && piece) {
    const held = elementOf(piece.id);
    held?.classList.add("gone");
    await spotlight(piece, (held ?? victim).getBoundingClientRect(), victim);
    await block(elementOf(piece.id) ?? victim, [attack], gettext("Stopped!"), { breaks: true });
  } else {
    /** @type {Record<string, string>} */
    const words = {
      infected: fill(gettext("+%(count)s cards"), { count: numbers.count ?? 0 }),
      skipped: gettext("Skipped!"),
      phished: gettext("Hooked!"),
    };
    await strike(attack, [victim], words[kind]);
  }
  await pause(READING_MS / 1.5);
}
