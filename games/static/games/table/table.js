/** Runs a table: takes the server's views, has the game's layout act them out, and sends moves. */

import { preloadArt } from "./cards.js";
import { Connection } from "./connection.js";
import { byId, closing } from "./dom.js";
import { Ending } from "./ending.js";
import { guardFocus } from "./focus.js";
import { describePlate } from "./furniture.js";
import { api, Refused } from "./http.js";
import { Notices } from "./notices.js";
import { Stage } from "./stage.js";

/** @import { GameEvent, Layout, Move, Outcome, Prompt, Step, View } from "./types.js" */

const MOST_STEPS_ACTED = 40;

/** @param {Step} step */
const isEventful = (step) => step.events.length > 0;

/** @param {Step[]} steps */
function cardsIn(steps) {
  const events = steps.flatMap((step) => step.events);
  const pieces = events.flatMap(({ piece, targets }) => (piece ? [piece, ...targets] : targets));
  return new Set(pieces.map(({ card }) => card));
}

/** @param {View} view */
const position = (view) =>
  JSON.stringify([view.revision, view.status, view.is_last_round, view.players, view.waiting_for]);

export class Table extends Stage {
  isPlayed = true;
  ending = new Ending();
  /** @type {((step: Step) => Promise<void>)[]} Run when the player starts to wait. The acting waits too. */
  whileWaiting = [];
  /** @type {((view: View) => void)[]} Run whenever the screen has caught up with the game. */
  atRest = [];
  /** @type {(() => Promise<void>)[]} Run once, after the help and before the first move. */
  beforePlay = [];
  /** @type {(() => Promise<void>)[]} Run once the game is over, before its result is shown. */
  beforeEnding = [];
  /** @type {(() => void)[]} Run while the player's turn timer is nearly out. */
  inAHurry = [];

  /** @type {Step[]} */
  #unseen = [];
  #acting = false;
  #sending = false;
  #hasEnded = false;
  /** @type {[string, "prompt" | "news"]} */
  #restingCaption = ["", "news"];
  #notices = new Notices(this);
  #layout;
  connection = new Connection(
    this.view,
    (view) => this.#receive(view),
    (reachable) => {
      byId("offline").hidden = reachable;
    },
  );

  /** @param {new (stage: Stage) => Layout} GameLayout */
  constructor(GameLayout) {
    super(JSON.parse(byId("view").textContent ?? ""));
    this.#layout = new GameLayout(this);
  }

  async start() {
    guardFocus();
    for (const element of document.querySelectorAll("[data-extension]")) {
      const extension = await import(element.getAttribute("data-extension") ?? "");
      extension.install(this);
    }
    const { steps, seat } = this.view;
    const justDealt = steps[0]?.revision === 0 && steps.every((step) => step.seat !== seat);
    if (justDealt) this.#unseen = steps.filter(isEventful);
    else this.#logAll(steps);
    // Reading the help is being at the table. Moves that arrive meanwhile wait to be acted.
    this.#acting = true;
    this.#notices.show(this.view);
    this.connection.open();
    if (this.help.hasAttribute("data-opens")) {
      this.help.showModal();
      await closing(this.help);
    }
    for (const interlude of this.beforePlay) await interlude();
    this.#notices.startGreeting();
    this.#acting = false;
    await this.#act();
  }

  /**
   * Ask for something other than a move. It is not tried again.
   * @param {string} route
   * @param {object} body
   */
  async post(route, body = {}) {
    const { id, revision, outcome } = this.view;
    if (outcome) return;
    try {
      this.connection.take(await api(`sessions/${id}/${route}/?since=${revision}`, body));
    } catch (error) {
      const reason = error instanceof Refused ? error.message : "";
      this.say(reason || gettext("That didn’t get through. Try again."), "refusal");
    }
  }

  /** @param {Step[]} steps */
  newsIn(steps) {
    return steps.flatMap((step) => step.events).filter((each) => this.#layout.isWorthLogging(each));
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
   * Say, or say again, what the table is waiting for.
   * @param {[string, "prompt" | "news"]} caption
   */
  sayAtRest(caption = this.#restingCaption) {
    this.#restingCaption = this.view.cue ? [this.view.cue.text, "prompt"] : caption;
    if (!this.#acting) this.say(...this.#restingCaption);
  }

  /** @param {GameEvent} event */
  log(event) {
    if (this.#layout.isWorthLogging(event)) super.log(event);
  }

  /** @param {Step[]} steps */
  #logAll(steps) {
    for (const event of steps.flatMap((step) => step.events)) this.log(event);
  }

  /** @param {View} view */
  #receive(view) {
    const [before, wasInControl] = [this.view, this.team?.inControl];
    this.view = view;
    this.#notices.show(view);
    // A teammate's vote must not put down the card that this player is holding.
    if (position(view) === position(before) && wasInControl === this.team?.inControl) {
      if (!this.#acting) this.team?.draw();
      return;
    }
    this.#unseen.push(...view.steps.filter(isEventful));
    if (this.#unseen.length > MOST_STEPS_ACTED) this.#logAll(this.#unseen.splice(0));
    preloadArt(cardsIn(this.#unseen));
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
      this.announce(step.events);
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
    for (const plate of document.querySelectorAll(".plate")) plate.ariaLabel = describePlate(plate);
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
    this.ending.extras.prepend(...(this.#layout.drawEnding?.() ?? []));
    for (const interlude of this.beforeEnding) await interlude();
    await this.ending.show(this.view, outcome);
    this.voice.say(byId("ending-title").textContent ?? "");
  }
}
