/** Events that several games act out alike. */

import { cardText, elementOf, pieceElements, stoppedBy } from "./cards.js";
import { block, STRIKE_MS, strike } from "./combat.js";
import { byId, fill } from "./dom.js";
import { pulse, sendPoints, shake, shout } from "./effects.js";
import { partOf } from "./furniture.js";
import { spotlight } from "./motion.js";
import { pause } from "./pace.js";
import { sound } from "./sound.js";

/** @import { GameEvent, Unplayable } from "./types.js" */
/** @import { Stage } from "./stage.js" */

export const READING_MS = 1100;

/** @param {GameEvent} event */
export const isClash = ({ kind }) => ["stopped", "knocked-out", "raided"].includes(kind);

/** @param {GameEvent} event */
export const isEnding = ({ kind }) => kind === "won" || kind === "tied";

/** @param {Stage} table */
export function announceTurn(table) {
  if (!table.isPlayed || table.view.cue) return;
  sound.play("turn");
  shout(gettext("Your turn!"), "banner", byId("caption"));
}

/**
 * Somebody plays a card. If it is not ours, it is held up long enough to read.
 * @param {Stage} table
 * @param {GameEvent} event
 * @param {Element} hand Where it comes from.
 * @param {number} readingMs
 */
export async function reveal(table, event, hand, readingMs = READING_MS) {
  table.tell(event);
  if (!event.piece || event.seat === table.view.seat) return;
  const from = hand.lastElementChild ?? hand;
  await spotlight(event.piece, from.getBoundingClientRect(), byId("caption"));
  const { players, seat } = table.view;
  const isRemote = new Set(players.map((each) => each.seat)).size > 2 && event.aimed_at !== seat;
  await pause(isRemote ? readingMs / 3 : readingMs);
}

/**
 * Somebody plays an attack that nothing stops. It is still on show while it strikes.
 * @param {Stage} table
 * @param {GameEvent} event
 * @param {Element} hand Where it comes from.
 * @param {{victim: Element, points: number}} harm What it hits, and its points in each round.
 */
export async function land(table, event, hand, { victim, points }) {
  await reveal(table, event, hand, READING_MS - STRIKE_MS);
  const text = points ? fill(gettext("%(net)s a round"), { net: `−${-points}` }) : gettext("Ouch!");
  await strike(elementOf(event.piece?.id ?? -1), [victim], text);
}

/**
 * One card stops others, knocks them out, or takes them from a hand or a deck.
 * @param {Stage} table
 * @param {GameEvent} event
 * @param {Element} pile Stands in for targets that were never on show.
 */
export async function clash(table, event, pile) {
  table.tell(event);
  const card = elementOf(event.piece?.id ?? -1);
  const isOwnPlay = byId("hand").contains(card ?? null);
  const targets = [...new Set(event.targets.map(({ id }) => elementOf(id) ?? pile))];
  if (event.kind === "stopped") {
    await block(card ?? pile, targets, gettext("Stopped!"), { breaks: true });
  } else if (event.kind === "knocked-out") {
    await strike(card, targets, gettext("Knocked out!"), { breaks: true });
  } else {
    const count = event.targets.length;
    const text = fill(ngettext("−%(count)s card", "−%(count)s cards", count), { count });
    await strike(card, targets, text, { breaks: true });
  }
  await pause(isOwnPlay ? READING_MS / 3 : READING_MS / 1.5);
}

/**
 * A card that cannot be played shakes, or bounces off the defense that keeps it out.
 * @param {HTMLElement} card
 * @param {Unplayable} refusal
 */
export function showRefusal(card, { code, text }) {
  const defense = pieceElements(byId("mat")).find((each) => {
    const { slug = "" } = each.dataset;
    const stopsIt = stoppedBy(slug).includes(card.dataset.slug ?? "");
    return stopsIt && !each.closest(".mine") && text.includes(cardText(slug).name);
  });
  if (code === "barred" && defense) block(defense, [card], gettext("Blocked!"));
  else shake(card);
}

/**
 * Points fly from the cards to the plates, and then the totals change.
 * @param {Stage} table
 * @param {GameEvent[]} events Those of kind "scored".
 * @param {() => void} drawTotals
 * @param {(seat: number) => {plate: HTMLElement, gains: Element, losses: Element}} placesOf
 */
export async function countPoints(table, events, drawTotals, placesOf) {
  table.say(gettext("The round is over. Let’s count the points!"));
  const scorers = events.map(({ seat, numbers }) => {
    const { plate, gains, losses } = placesOf(seat ?? 0);
    return { total: partOf(plate, ".plate-score b"), gains, losses, numbers };
  });
  await Promise.all(
    scorers.flatMap(({ total, gains, losses, numbers: { gained, lost } }) => [
      gained && sendPoints(`+${gained}`, "good", gains, total),
      lost && sendPoints(`−${lost}`, "bad", losses, total),
    ]),
  );
  drawTotals();
  for (const event of events) table.log(event);
  await Promise.all([pause(600), ...scorers.map(({ total }) => pulse(total))]);
}
