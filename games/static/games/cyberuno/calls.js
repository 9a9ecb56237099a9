/** The UNO and Catch buttons. */

import { Countdown } from "../table/countdown.js";
import { find } from "../table/dom.js";
import { offerFocus } from "../table/focus.js";

/** @import { Prompt } from "../table/types.js" */
/** @import { Stage } from "../table/stage.js" */

const CALL_MS = 3000;
const CATCH_MS = 3000;

export class Calls {
  #countdown = new Countdown(() => this.#offer());
  #uno = find("#uno", HTMLButtonElement);
  #catch = find("#catch", HTMLButtonElement);
  #letGo = find("#let-go", HTMLButtonElement);
  /** @type {Prompt | undefined} */
  #catching;
  #isTimed = false;
  #isSuspended = true;
  #table;

  /**
   * @param {Stage} table
   * @param {() => void} onArmed Runs when the player says, or unsays, that they will call.
   */
  constructor(table, onArmed) {
    this.#table = table;
    this.#uno.addEventListener("click", () => {
      if (table.view.prompts.some((prompt) => prompt.kind === "call")) table.answer("call");
      else {
        this.#uno.ariaPressed = String(!this.#isArmed);
        onArmed();
      }
    });
    this.#catch.addEventListener("click", () => table.answer("catch"));
    this.#letGo.addEventListener("click", () => this.#pass(this.#catching));
  }

  get #isArmed() {
    return this.#uno.ariaPressed === "true";
  }

  /**
   * Leaves one way to play each card: with the call if the button is down, or else without.
   * @param {Prompt} prompt
   * @returns {Prompt}
   */
  narrow(prompt) {
    const callable = prompt.moves.filter((move) => move.verb === "play-and-call");
    const unwanted = this.#isArmed ? "play" : "play-and-call";
    const moves = prompt.moves.filter(
      (move) => move.verb !== unwanted || !callable.some((each) => each.piece === move.piece),
    );
    return { ...prompt, moves };
  }

  /** @param {boolean} isTimed */
  show(isTimed) {
    this.#isTimed = isTimed;
    this.#isSuspended = false;
    this.#offer();
  }

  #offer() {
    if (this.#isSuspended) return;
    const { prompts, seat, waiting_for: owing } = this.#table.view;
    const calling = prompts.find((prompt) => prompt.kind === "call");
    const mayArm = prompts.some(({ moves }) => moves.some(({ verb }) => verb === "play-and-call"));
    this.#uno.disabled = !calling && !mayArm;
    if (!mayArm) this.#uno.ariaPressed = this.#isTimed ? null : "false";

    const catching = prompts.find((prompt) => prompt.kind === "catch");
    this.#catching = catching;
    this.#catch.disabled = !catching;
    const holdsUpBots = prompts.length === 1 && owing.includes(seat);
    this.#letGo.hidden = !catching || !holdsUpBots || (this.#isTimed && this.#countdown.isOn);
    this.#letGo.disabled = false;

    if (calling) this.#countdown.start(this.#uno, CALL_MS, () => this.#pass(calling));
    else if (catching && this.#isTimed) {
      this.#countdown.start(this.#catch, CATCH_MS, () => this.#pass(catching));
    }
    if (calling) this.#uno.focus();
    else if (catching) offerFocus(this.#catch);
  }

  suspend() {
    this.#isSuspended = true;
    this.#countdown.stop();
  }

  /** @param {Prompt | undefined} prompt */
  #pass(prompt) {
    const move = prompt?.moves.find((each) => each.verb === "pass");
    if (prompt && move) this.#table.send(prompt, move);
  }
}
