/** The panel that shows one card large, with what it does and what it means. */

import { cardFace, cardText } from "./cards.js";
import { byId, make } from "./dom.js";

export class Inspector {
  /** @type {((card: string) => Node)[]} Extensions add what they know about a card. */
  notes = [];

  /**
   * @param {string} card
   * @param {{action: string, refusal: string | undefined}} state An empty action offers none.
   */
  show(card, { action, refusal }) {
    byId("inspector-card").replaceChildren(cardFace(card));
    byId("inspector-text").replaceChildren(
      refusal ? make("p", { className: "refusal" }, refusal) : "",
      ...this.describe(card),
    );
    byId("play-card").hidden = !action;
    byId("play-card-label").textContent = action;
    byId("inspector").hidden = false;
  }

  hide() {
    byId("inspector").hidden = true;
  }

  /** @param {string} card */
  describe(card) {
    const rules = make("p", { className: "rules" }, cardText(card).rules);
    return [rules, ...this.notes.map((note) => note(card))];
  }
}
