/** The buttons, keys and slider under a replay. */

import { byId, fill, find, isCovered } from "../table/dom.js";

/** @import { Replay } from "./replay.js" */
/** @import { Timeline } from "./timeline.js" */

/** @type {Record<string, string>} */
const KEYS = {
  Home: "first",
  PageUp: "previous-round",
  ArrowLeft: "previous",
  ArrowRight: "next",
  PageDown: "next-round",
  End: "last",
};

export class Controls {
  #slider = find("#position", HTMLInputElement);
  #replay;
  #timeline;

  /**
   * @param {Replay} replay
   * @param {Timeline} timeline
   */
  constructor(replay, timeline) {
    this.#replay = replay;
    this.#timeline = timeline;
    for (const [control, button] of buttons()) {
      button.addEventListener("click", () => replay.follow(control));
    }
    byId("autoplay").addEventListener("click", () => replay.togglePlaying());
    this.#slider.addEventListener("input", () => replay.jumpTo(this.#slider.valueAsNumber));
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  /**
   * @param {number} revision
   * @param {boolean} isPlaying
   */
  draw(revision, isPlaying) {
    const { last } = this.#timeline;
    const place = fill(gettext("Move %(revision)s of %(last)s"), { revision, last });
    Object.assign(this.#slider, { max: last, value: revision, ariaValueText: place });
    byId("track").style.setProperty("--at", String(revision / (last || 1)));
    byId("place").textContent = place;
    byId("autoplay").ariaPressed = String(isPlaying);
    // Not `disabled`, which would drop the keyboard's focus at either end.
    for (const [control, button] of buttons()) {
      button.ariaDisabled = String(this.#timeline.destination(control, revision) === undefined);
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, altKey, ctrlKey, metaKey, target } = event;
    if (altKey || ctrlKey || metaKey || isCovered()) return;
    const isScrolling = target instanceof Element && target.closest(".side-panel");
    if (key === " " && (target === document.body || target === this.#slider)) {
      this.#replay.togglePlaying();
    } else if (key in KEYS && (key.startsWith("Arrow") || !isScrolling)) {
      this.#replay.follow(KEYS[key]);
    } else return;
    event.preventDefault();
  }
}

/** @returns {[string, Element][]} */
const buttons = () =>
  [...document.querySelectorAll("[data-go]")].map((each) => [
    each.getAttribute("data-go") ?? "",
    each,
  ]);
