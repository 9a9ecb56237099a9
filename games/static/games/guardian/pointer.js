/** Lights up where the child may tap, and points a hand at it: the game needs no words. */

import { byId, isCovered, stepFocus } from "../table/dom.js";

/** A second tap this soon is the same tap, whatever is under the finger by then. */
const SETTLE_MS = 450;

export class Pointer {
  /** @type {Map<HTMLElement, () => void>} */
  #actions = new Map();
  #lastTapAt = Number.NEGATIVE_INFINITY;

  /** @param {(element: HTMLElement) => void} onOtherCard A tap on a card that is not lit. */
  constructor(onOtherCard) {
    byId("table").addEventListener("click", ({ target, detail, timeStamp }) => {
      const button = target instanceof Element ? target.closest("main button") : null;
      const isEcho = detail > 0 && timeStamp - this.#lastTapAt < SETTLE_MS;
      if (!(button instanceof HTMLElement) || isEcho) return;
      const action = this.#actions.get(button);
      if (action) {
        this.#lastTapAt = timeStamp;
        action();
      } else if (button.matches(".piece")) onOtherCard(button);
    });
    byId("table").addEventListener("keydown", ({ key }) =>
      stepFocus(key, [...this.#actions.keys()]),
    );
  }

  /** @param {[HTMLElement, () => void][]} choices */
  offer(choices) {
    this.clear();
    this.#actions = new Map(choices);
    for (const [element] of choices) {
      element.classList.add("lit");
      element.ariaDescription = gettext("Tap here");
    }
    const [first] = choices[0] ?? [];
    first?.classList.add("pointed-at");
    if (!isCovered()) first?.focus({ preventScroll: true });
  }

  clear() {
    for (const element of this.#actions.keys()) {
      element.classList.remove("lit", "pointed-at");
      element.ariaDescription = null;
    }
    this.#actions.clear();
  }
}
