/** The panel that shows one card large, with what it does and what it means. */

import { cardFace, cardText } from "./cards.js";
import { byId, make } from "./dom.js";
import { readsAloud } from "./voice.js";

export class Inspector {
  /** @type {((card: string) => Node)[]} Extensions add what they know about a card. */
  notes = [];
  /** The card that the speaker button reads. */
  card = "";

  constructor() {
    readsAloud(byId("read-card"), () => this.#inWords(this.card));
  }

  /**
   * @param {string} card
   * @param {{action: string, refusal: string | undefined}} state An empty action offers none.
   */
  show(card, { action, refusal }) {
    this.card = card;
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

  /** @param {string} card */
  #inWords(card) {
    const parts = make("div", {}, ...this.describe(card)).querySelectorAll("p, summary");
    const sentences = [cardText(card).name, ...[...parts].map((part) => part.textContent)];
    return sentences.map((each) => each.replace(/[^.!?]$/, "$&.")).join(" ");
  }
}
