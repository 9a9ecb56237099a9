/** The pause before scoring, in which Events may be played. The browser passes unless told not to. */

import { Countdown } from "../table/countdown.js";
import { byId, find } from "../table/dom.js";

/** @import { Prompt } from "../table/types.js" */
/** @import { Stage } from "../table/stage.js" */

const COUNTDOWN_MS = 4000;

export class LastCall {
  #countdown = new Countdown(() => this.hold());
  #pass = find("#pass", HTMLButtonElement);
  #hold = find("#hold", HTMLButtonElement);
  /** @type {number | undefined} */
  #prompt;
  /** @type {number | undefined} Another player's move must not restart a stopped countdown. */
  #heldPrompt;
  #table;

  /** @param {Stage} table */
  constructor(table) {
    this.#table = table;
    this.#pass.addEventListener("click", () => table.answer("pass"));
    this.#hold.addEventListener("click", () => this.hold());
  }

  /**
   * A quick pass would tell a person that the hand holds no Event. Bots do not notice.
   * @param {Prompt} prompt
   */
  isPointless(prompt) {
    const { players, seat } = this.#table.view;
    return prompt.moves.length === 1 && players.every((each) => each.bot || each.seat === seat);
  }

  /** @param {Prompt | null} prompt */
  show(prompt) {
    this.#prompt = prompt?.id;
    byId("last-call").hidden = !prompt;
    this.#pass.disabled = !prompt;
    this.suspend();
    if (!prompt || prompt.id === this.#heldPrompt || !this.#countdown.isOn) return;
    this.#hold.disabled = false;
    this.#countdown.start(this.#pass, COUNTDOWN_MS, () => this.#table.answer("pass"));
  }

  hold() {
    this.#heldPrompt = this.#prompt;
    this.suspend();
  }

  suspend() {
    this.#countdown.stop();
    this.#hold.disabled = true;
  }
}
