/** What the table says about the room: who is offline, the turn timer, and a saved game. */

import { byId, fill, find, make } from "./dom.js";
import { narrate } from "./narrator.js";

/** @import { Table } from "./table.js" */
/** @import { Step, View } from "./types.js" */

const HURRY_SECONDS = 20;
const RECAP_LINES = 12;
const RECENT_STEPS = 15;
const KEPT_STEPS = 60;
const TIMEOUT_SHOWN_MS = 10_000;

export class Notices {
  #table;
  #clockTimer = 0;
  #timeoutTimer = 0;
  #isReturning = false;
  #isGreeting = false;
  /** @type {Step[]} The latest, in case they were played while we were away. */
  #steps = [];

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    byId("stand-in").addEventListener("click", () => table.post("stand-in"));
    const saved = find("#saved", HTMLDialogElement);
    saved.addEventListener("close", () => this.#showSaved(table.view));
  }

  /** @param {View} view */
  show(view) {
    this.#steps = [...this.#steps, ...view.steps].slice(-KEPT_STEPS);
    showChip("last-round", view.is_last_round && view.outcome === null);
    this.#showAbsent(view);
    this.#showClock(view);
    this.#showSaved(view);
    this.#showTimeout(view);
    this.#comeBack();
  }

  /** From now on, take back a seat that was kept. Any sooner, and the help would be in the way. */
  startGreeting() {
    this.#isGreeting = true;
    this.#comeBack();
  }

  /** @param {View} view */
  #showAbsent({ absent, players, status }) {
    const sentences = absent.map(({ seat, absence }) => {
      const names = players.filter((each) => each.seat === seat).map((each) => each.name);
      const sentence =
        absence === "stood-in-for"
          ? gettext("A bot is playing for %(name)s")
          : gettext("%(name)s: offline");
      return fill(sentence, { name: names.join(", ") });
    });
    byId("absent").hidden = absent.length === 0 || status !== "active";
    const text = sentences.join(" · ");
    if (text !== byId("absent-text").textContent && status === "active") narrate(text);
    byId("absent-text").textContent = text;
    byId("stand-in").hidden = !absent.some(({ absence }) => absence === "gone");
  }

  /** @param {View} view */
  #showClock({ deadline, as_of: now }) {
    clearInterval(this.#clockTimer);
    const clock = byId("clock");
    clock.hidden = deadline === null;
    if (deadline === null) return;
    const endsAt = performance.now() + 1000 * (deadline - now); // this device's clock may be wrong
    const tick = () => {
      const left = Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
      const seconds = String(left % 60).padStart(2, "0");
      byId("clock-text").textContent = `${Math.floor(left / 60)}:${seconds}`;
      if (left <= HURRY_SECONDS && !clock.classList.contains("alert")) {
        narrate(fill(ngettext("%(left)s second left", "%(left)s seconds left", left), { left }));
      }
      clock.classList.toggle("alert", left <= HURRY_SECONDS);
      if (left <= HURRY_SECONDS && byId("offline").hidden)
        for (const listener of this.#table.inAHurry) listener();
    };
    this.#clockTimer = setInterval(tick, 250);
    tick();
  }

  /** @param {View} view */
  #showTimeout({ steps, seat, revision }) {
    const late = steps.findLast(
      (step) => step.timed_out && revision - step.revision < RECENT_STEPS,
    );
    if (!late) return;
    const chip = byId("timed-out");
    chip.textContent =
      late.seat === seat ? gettext("Your time ran out") : gettext("Their time ran out");
    showChip("timed-out", true);
    clearTimeout(this.#timeoutTimer);
    this.#timeoutTimer = setTimeout(() => chip.toggleAttribute("hidden", true), TIMEOUT_SHOWN_MS);
  }

  /** @param {View} view */
  #showSaved(view) {
    const dialog = find("#saved", HTMLDialogElement);
    if (view.is_saved === dialog.open) return;
    if (view.is_saved) dialog.showModal();
    else dialog.close();
  }

  async #comeBack() {
    const { held_since: since, outcome } = this.#table.view;
    if (since === null || outcome || this.#isReturning || !this.#isGreeting) return;
    this.#isReturning = true;
    const missed = this.#steps.filter((step) => step.revision > since);
    if (missed.some((step) => step.seat === this.#table.view.seat)) this.#recap(missed);
    await this.#table.post("return");
    this.#isReturning = false;
  }

  /** @param {Step[]} missed */
  #recap(missed) {
    const dialog = find("#recap", HTMLDialogElement);
    const lines = this.#table.newsIn(missed).slice(-RECAP_LINES);
    byId("recap-lines").replaceChildren(...lines.map(({ text }) => make("li", {}, text)));
    dialog.showModal();
  }
}

/**
 * @param {string} id
 * @param {boolean} isShown
 */
function showChip(id, isShown) {
  if (isShown && byId(id).hidden) narrate(byId(id).textContent.trim());
  byId(id).hidden = !isShown;
}
