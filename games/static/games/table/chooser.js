/** A question over the table: which player, which color, which card. */

import { cardFace, cardText } from "./cards.js";
import { byId, closing, find, make, stepFocus } from "./dom.js";

/** @import { Move, Player } from "./types.js" */

const SETTLE_MS = 400;

export class Chooser {
  #dialog = find("#chooser", HTMLDialogElement);
  #mayGoBack = true;
  #isCancelled = false;
  #settledAt = 0;

  constructor() {
    const options = byId("chooser-options");
    this.#dialog.addEventListener("keydown", ({ key }) =>
      stepFocus(key, [...options.querySelectorAll("button")]),
    );
    // It opens under a finger that may be halfway through a double tap.
    options.addEventListener(
      "click",
      (event) => {
        if (event.detail > 0 && performance.now() < this.#settledAt) event.stopPropagation();
      },
      true,
    );
  }

  /**
   * @template T
   * @param {string} title
   * @param {[HTMLButtonElement, T][]} options
   * @param {{cards?: string[], mayGoBack?: boolean}} extras `cards` are shown above the options.
   * @returns {Promise<T | null>} Null if the player goes back, or the game moves on.
   */
  async ask(title, options, { cards = [], mayGoBack = true } = {}) {
    if (this.#dialog.open) await this.cancel();
    /** @type {T | null} */
    let chosen = null;
    for (const [button, value] of options) {
      button.addEventListener("click", () => {
        chosen = value;
        this.#dialog.close();
      });
    }
    byId("chooser-title").textContent = title;
    byId("chooser-cards").replaceChildren(...cards.map(labelledFace));
    byId("chooser-cards").hidden = cards.length === 0;
    byId("chooser-options").replaceChildren(...options.map(([button]) => button));
    byId("chooser-back").hidden = !mayGoBack;
    this.#mayGoBack = mayGoBack;
    this.#isCancelled = false;
    do {
      this.#settledAt = performance.now() + SETTLE_MS;
      this.#dialog.showModal();
      byId("chooser-title").focus();
      await closing(this.#dialog);
    } while (chosen === null && !this.#mayGoBack && !this.#isCancelled);
    return chosen;
  }

  /**
   * Show some cards until the player has seen enough.
   * @param {string} title
   * @param {string[]} cards
   */
  async show(title, cards) {
    const options = /** @type {[HTMLButtonElement, boolean][]} */ ([
      [textOption(gettext("Keep going"), "go"), true],
    ]);
    await this.ask(title, options, { cards, mayGoBack: false });
  }

  /**
   * @param {Move[]} moves They differ only in their seat.
   * @param {Player[]} players
   * @param {(seat: number) => string} standing What there is to choose by.
   */
  pickPlayer(moves, players, standing) {
    /** @type {[HTMLButtonElement, Move][]} */
    const options = moves.flatMap((move) =>
      players
        .filter((player) => player.seat === move.seat)
        .map(({ seat, name, avatar }) => {
          const button = textOption(`${name}: ${standing(seat)}`);
          button.prepend(make("img", { className: "avatar", src: avatar, alt: "" }));
          return /** @type {[HTMLButtonElement, Move]} */ ([button, move]);
        }),
    );
    return this.ask(gettext("Play it on whom?"), options);
  }

  /**
   * @param {string} title
   * @param {Move[]} moves Each has a card as its choice.
   */
  pickCard(title, moves) {
    /** @type {[HTMLButtonElement, Move][]} */
    const options = moves.map((move) => [cardOption(move.choice ?? ""), move]);
    return this.ask(title, options, { mayGoBack: false });
  }

  async cancel() {
    if (!this.#dialog.open) return;
    this.#isCancelled = true;
    this.#dialog.close();
    await closing(this.#dialog);
  }
}

/**
 * @param {string} label
 * @param {string} style
 */
export const textOption = (label, style = "") =>
  make("button", { type: "button", className: `button ${style}` }, label);

/** @param {string} card */
function cardOption(card) {
  const ariaLabel = cardText(card).name;
  return make("button", { type: "button", className: "piece", ariaLabel }, cardFace(card));
}

/** @param {string} card */
function labelledFace(card) {
  return Object.assign(cardFace(card), { role: "img", ariaLabel: cardText(card).name });
}
