/** Runs a table: takes the server's views, has the game's layout act them out, and sends moves. */

import { preloadArt } from "./cards.js";
import { Chooser } from "./chooser.js";
import { Connection } from "./connection.js";
import { byId, closing, fill, find, make } from "./dom.js";
import { Ending } from "./ending.js";
import { Refused } from "./http.js";
import { Inspector } from "./inspector.js";
import { Voice } from "./voice.js";

/** @import { GameEvent, Layout, Move, Outcome, Prompt, Step, View } from "./types.js" */

const MOST_STEPS_ACTED = 40;

/** @param {Step} step */
const isEventful = (step) => step.events.length > 0;

export class Table {
  /** @type {View} The newest view, which the screen may not have reached yet. */
  view = JSON.parse(byId("view").textContent ?? "");
  inspector = new Inspector();
  ending = new Ending();
  chooser = new Chooser();
  voice = new Voice();
  isForNonReaders = false;
  /** @type {import("./team.js").Team | null} Set by a game whose seats can be shared. */
  team = null;
  /** @type {((step: Step) => Promise<void>)[]} Run when the player starts to wait. The acting waits too. */
  whileWaiting = [];
  /** @type {((view: View) => void)[]} Run whenever the screen has caught up with the game. */
  atRest = [];
  /** @type {(() => Promise<void>)[]} Run once, after the help and before the first move. */
  beforePlay = [];
  /** @type {(() => Promise<void>)[]} Run once the game is over, before its result is shown. */
  beforeEnding = [];

  /** @type {Step[]} */
  #unseen = [];
  #acting = false;
  #sending = false;
  #hasEnded = false;
  /** @type {[string, "prompt" | "news"]} */
  #restingCaption = ["", "news"];
  #help = find("#help", HTMLDialogElement);
  #layout;
  connection = new Connection(
    this.view,
    (view) => this.#receive(view),
    (reachable) => {
      byId("offline").hidden = reachable;
    },
  );

  /** @param {new (table: Table) => Layout} GameLayout */
  constructor(GameLayout) {
    this.#layout = new GameLayout(this);
    byId("open-help").addEventListener("click", () => this.#help.showModal());
  }

  async start() {
    preloadArt();
    for (const element of document.querySelectorAll("[data-extension]")) {
      const extension = await import(element.getAttribute("data-extension") ?? "");
      extension.install(this);
    }
    const { steps, seat } = this.view;
    const justDealt = steps[0]?.revision === 0 && steps.every((step) => step.seat !== seat);
    if (justDealt) this.#unseen = steps.filter(isEventful);
    else this.#logAll(steps);
    if (this.#help.hasAttribute("data-opens")) {
      this.#help.showModal();
      await closing(this.#help);
    }
    for (const interlude of this.beforePlay) await interlude();
    this.connection.open();
    await this.#act();
  }

  /**
   * @param {Prompt} prompt
   * @param {Move} move
   */
  async send(prompt, move) {
    if (this.#sending) return;
    if (this.team && !this.team.inControl) {
      this.#rest();
      await this.team.vote(prompt, move.id);
      return;
    }
    this.#sending = true;
    this.#setBusy();
    let refusal = "";
    try {
      await this.connection.send(prompt.id, move.id);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      refusal = error.message;
    }
    this.#sending = false;
    await this.#act();
    if (refusal) this.say(refusal, "refusal");
  }

  /**
   * Send the first move on offer that has this verb.
   * @param {string} verb
   */
  answer(verb) {
    for (const prompt of this.view.prompts) {
      const move = prompt.moves.find((each) => each.verb === verb);
      if (move) return this.send(prompt, move);
    }
  }

  /** @param {GameEvent} event */
  tell(event) {
    this.say(event.text);
    this.log(event);
  }

  /** @param {number[]} seats */
  waitingFor(seats) {
    const names = this.view.players.filter(({ seat }) => seats.includes(seat));
    const list = new Intl.ListFormat(document.documentElement.lang);
    return fill(gettext("Waiting for %(names)s…"), {
      names: list.format(names.map((p) => p.name)),
    });
  }

  /**
   * @param {string} text
   * @param {"news" | "prompt" | "refusal"} tone
   */
  say(text, tone = "news") {
    const caption = byId("caption");
    caption.textContent = text;
    caption.dataset.tone = tone;
  }

  /**
   * Say, or say again, what the table is waiting for.
   * @param {[string, "prompt" | "news"]} caption
   */
  sayAtRest(caption = this.#restingCaption) {
    this.#restingCaption = caption;
    if (!this.#acting) this.say(...caption);
  }

  /** @param {GameEvent} event */
  log(event) {
    if (!this.#layout.isWorthLogging(event)) return;
    const className = event.seat === this.view.seat ? "own" : "";
    byId("log").prepend(make("li", { className }, event.text));
  }

  /** @param {Step[]} steps */
  #logAll(steps) {
    for (const event of steps.flatMap((step) => step.events)) this.log(event);
  }

  /** @param {View} view */
  #receive(view) {
    const [before, wasInControl] = [this.view, this.team?.inControl];
    this.view = view;
    // A teammate's vote must not put down the card that this player is holding.
    const isSamePosition = view.revision === before.revision && view.status === before.status;
    if (isSamePosition && wasInControl === this.team?.inControl) {
      if (!this.#acting) this.team?.draw();
      return;
    }
    this.#unseen.push(...view.steps.filter(isEventful));
    if (this.#unseen.length > MOST_STEPS_ACTED) this.#logAll(this.#unseen.splice(0));
    this.#act();
  }

  #setBusy() {
    delete byId("table").dataset.restingAt;
    this.chooser.cancel();
    this.#layout.suspend();
    for (const button of document.querySelectorAll(".turn-controls button, .proposals button")) {
      button.toggleAttribute("disabled", true);
    }
  }

  async #act() {
    if (this.#acting) return;
    this.#acting = true;
    for (let step = this.#unseen.shift(); step; step = this.#unseen.shift()) {
      if (!this.#layout.isUndisturbedBy?.(step)) this.#setBusy();
      await this.#layout.play(step);
      if (this.#layout.startsWait(step))
        for (const pastime of this.whileWaiting) await pastime(step);
    }
    this.#acting = false;
    if (!this.#sending) this.#rest();
  }

  #rest() {
    const { view } = this;
    const isPaused = view.status === "paused";
    this.#layout.show(isPaused ? { ...view, prompts: [] } : view);
    this.team?.draw();
    if (this.#sending) return; // the layout has answered a formality
    if (isPaused) this.sayAtRest([gettext("The game is paused."), "news"]);
    if (isPaused) this.voice.hush();
    if (isPaused) this.chooser.cancel();
    byId("table").dataset.restingAt = String(view.revision);
    for (const listener of this.atRest) listener(view);
    if (view.outcome && !this.#hasEnded) this.#end(view.outcome);
  }

  /** @param {Outcome} outcome */
  async #end(outcome) {
    this.#hasEnded = true;
    for (const interlude of this.beforeEnding) await interlude();
    await this.ending.show(this.view, outcome);
    this.voice.say(byId("ending-title").textContent ?? "");
  }
}
