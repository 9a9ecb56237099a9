/** How Cyber Realm's harm, blocks and repairs are acted out. */

import { elementOf } from "../table/cards.js";
import { block, STRIKE_MS, shatter, strike } from "../table/combat.js";
import { byId, fill } from "../table/dom.js";
import { sendPoints, shout } from "../table/effects.js";
import { partOf } from "../table/furniture.js";
import { pause } from "../table/pace.js";
import { READING_MS } from "../table/scenes.js";
import { bar, drawGauge } from "./board.js";

/** @import { GameEvent } from "../table/types.js" */
/** @import { Stage } from "../table/stage.js" */
/** @typedef {(card: Element, targets: Element[], event: GameEvent) => Promise<unknown>} Scene */

/** @param {number} scp */
const gaugeMark = (scp) => partOf(byId("gauge"), `[value="${scp}"]`);

/** @type {Record<string, Scene>} By the kind of event. */
const SCENES = {
  damaged: (card, targets, { numbers }) => strike(card, targets, `−${numbers.amount}`),
  compromised: (card, targets) => strike(card, targets, gettext("Compromised")),
  disabled: (card, targets) => strike(card, targets, gettext("Disabled")),
  removed: (card, targets) => strike(card, targets, gettext("Removed"), { breaks: true }),
  raided: (card, targets, { seat }) => {
    const lost = targets.length ? targets : [partOf(bar(seat ?? 0), ".in-hand")];
    return strike(card, lost, gettext("Discarded"), { breaks: true });
  },
  "chain-broken": (card) =>
    strike(card, [byId("chain").querySelector(".marked") ?? bar(1)], gettext("Chain broken")),
  drained: async (card, _targets, { numbers: { amount, scp } }) => {
    await strike(card, [gaugeMark(scp)], fill(gettext("−%(amount)s SCP"), { amount }));
    drawGauge(scp);
  },
  destroyed: async (_card, [victim]) => {
    if (!victim) return;
    shout(gettext("Destroyed"), "bad", victim);
    shatter(victim);
  },
  // An Operator whose attack is cancelled stays in play.
  stopped: (card, targets) =>
    block(card, targets, gettext("Stopped!"), { breaks: !targets[0]?.closest(".place") }),
  blocked: (card, targets) => block(card, targets, gettext("Blocked!")),
  reduced: (card, targets, { numbers: { amount } }) =>
    block(card, targets, fill(gettext("%(amount)s less harm"), { amount })),
  repaired: (_card, targets) =>
    Promise.all(targets.map((each) => shout(gettext("Repaired"), "good", each))),
  restored: async (card, _targets, { numbers: { amount, scp } }) => {
    await sendPoints(`+${amount}`, "good", card, gaugeMark(scp));
    drawGauge(scp);
  },
};

/** @param {GameEvent} event */
export const isCombat = ({ kind }) => kind in SCENES;

/**
 * @param {Stage} table
 * @param {GameEvent} event
 */
export async function actOutCombat(table, event) {
  table.tell(event);
  const card = elementOf(event.piece?.id ?? -1) ?? byId("caption");
  const targets = event.targets.flatMap(({ id }) => elementOf(id) ?? []);
  const reading = event.seat === table.view.seat ? READING_MS - STRIKE_MS / 2 : READING_MS;
  await Promise.all([SCENES[event.kind](card, targets, event), pause(reading)]);
}
