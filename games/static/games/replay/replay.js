/** Steps through a stored game on its own table. It only ever reads from the server. */

import { preloadArt } from "../table/cards.js";
import { byId, find } from "../table/dom.js";
import { api } from "../table/http.js";
import { pause, setSkipping } from "../table/pace.js";
import { Stage } from "../table/stage.js";
import { Controls } from "./controls.js";
import { drawHands, placeHands } from "./hands.js";
import { Moments } from "./moments.js";
import { offerReview, readReview } from "./review.js";
import { Timeline } from "./timeline.js";

/** @import { Layout, View } from "../table/types.js" */
/** @import { Frame } from "./types.js" */

const BETWEEN_MOVES_MS = 700;
const FOLLOW_MS = 1000;
const ADDRESS_DELAY_MS = 400; // Safari refuses to rewrite the address many times a second

/**
 * With no prompts, a layout offers nothing and has no formality to answer.
 * @param {Frame} frame
 * @returns {View}
 */
const viewOf = (frame) => ({
  ...frame,
  is_saved: false,
  as_of: 0,
  is_last_round: false,
  deadline: null,
  held_since: null,
  absent: [],
  team: [],
  prompts: [],
  waiting_for: [],
  hints: [],
  steps: [],
});

export class Replay extends Stage {
  #review = readReview();
  #timeline = new Timeline(this.#review);
  #controls = new Controls(this, this.#timeline);
  #moments = new Moments(this, this.#timeline);
  /** Where the viewer wants to be. The screen follows. */
  #wanted = { revision: 0, isActed: false };
  #isPlaying = false;
  #isTravelling = false;
  #addressTimer = 0;
  #frame;
  #layout;

  /** @param {new (stage: Stage) => Layout} GameLayout */
  constructor(GameLayout) {
    /** @type {Frame} */
    const frame = JSON.parse(byId("view").textContent ?? "");
    super(viewOf(frame));
    this.#frame = frame;
    this.#wanted.revision = frame.revision;
    this.#timeline.take(frame);
    this.#layout = new GameLayout(this);
  }

  start() {
    placeHands();
    if (this.#review) offerReview(this.#review, this.#timeline.entries, this, this.#moments);
    this.#rest();
    const events = this.#timeline.eventsUpTo(this.#timeline.last);
    preloadArt(new Set(events.flatMap(({ piece }) => piece?.card ?? [])));
    if (new URLSearchParams(window.location.search).has("follow")) this.#keepUp();
  }

  /** Watch a game as it is played, except while the viewer has gone back in it. */
  async #keepUp() {
    const { last } = this.#timeline;
    const frame = await this.#fetch(last);
    const isAtTheEnd = this.#wanted.revision === last && !this.#isTravelling;
    if (frame) this.#timeline.take(frame);
    if (isAtTheEnd && this.#timeline.last > last) this.jumpTo(this.#timeline.last);
    if (frame?.status !== "finished") setTimeout(() => this.#keepUp(), FOLLOW_MS);
  }

  /** @param {string} control */
  follow(control) {
    const revision = this.#timeline.destination(control, this.#wanted.revision);
    if (revision !== undefined) this.jumpTo(revision, control === "next" && !this.#isTravelling);
  }

  /**
   * Whatever is being acted out is cut short.
   * @param {number} revision
   * @param {boolean} isActed
   */
  jumpTo(revision, isActed = false) {
    this.#isPlaying = false;
    this.#wanted = { revision, isActed };
    setSkipping(this.#isTravelling);
    this.#travel();
  }

  togglePlaying() {
    this.#isPlaying = !this.#isPlaying;
    if (this.#isPlaying && !this.#isTravelling) {
      this.#wanted = { revision: this.#nextStep() ?? 0, isActed: this.#nextStep() !== undefined };
    }
    this.#travel();
  }

  #nextStep() {
    return this.#timeline.destination("next", this.#wanted.revision);
  }

  async #travel() {
    this.#drawControls();
    if (this.#isTravelling) return;
    this.#isTravelling = true;
    while (this.#wanted.revision !== this.#frame.revision) {
      await this.#move(this.#wanted);
      if (this.#isPlaying) await this.#playOn();
    }
    this.#isTravelling = false;
    this.#isPlaying = false;
    setSkipping(false);
    this.#drawControls();
  }

  #drawControls() {
    this.#controls.draw(this.#wanted.revision, this.#isPlaying);
    this.#moments.drawControls(this.#wanted.revision);
  }

  /** Playing stops at a moment, so that it can be read. */
  async #playOn() {
    if (this.#timeline.momentStops.includes(this.#wanted.revision)) return;
    await pause(BETWEEN_MOVES_MS);
    const revision = this.#nextStep();
    if (!this.#isPlaying || revision === undefined) return;
    this.#wanted = { revision, isActed: true };
    this.#drawControls();
  }

  /** @param {{revision: number, isActed: boolean}} wanted */
  async #move({ revision, isActed }) {
    const frame = await this.#fetch(revision);
    if (frame?.revision !== revision) {
      this.#wanted = { revision: this.#frame.revision, isActed: false };
      this.#isPlaying = false;
      this.say(gettext("That didn’t get through. Try again."), "refusal");
      return;
    }
    this.#frame = frame;
    this.view = viewOf(frame);
    this.#timeline.take(frame);
    const entry = this.#timeline.entries[revision];
    if (isActed && entry.events.length > 0) {
      delete byId("table").dataset.restingAt;
      this.#moments.draw(null);
      this.#moments.point();
      await this.#layout.play({ ...entry, board: frame.board });
    }
    setSkipping(false);
    this.#rest();
  }

  /**
   * @param {number} revision
   * @returns {Promise<Frame | null>}
   */
  #fetch(revision) {
    const { id, seat } = this.#frame;
    const query = new URLSearchParams(window.location.search);
    const asked = { at: revision, seat, since: this.#timeline.last };
    for (const [key, value] of Object.entries(asked)) query.set(key, String(value));
    return api(`sessions/${id}/replay/?${query}`).catch(() => null);
  }

  #rest() {
    const { revision } = this.#frame;
    this.#drawControls();
    this.#moments.draw(revision); // first, as its strip takes room from the table
    drawHands(this.#frame, this.inspector);
    this.#layout.show(this.view);
    byId("log").replaceChildren();
    for (const event of this.#timeline.eventsUpTo(revision)) {
      if (this.#layout.isWorthLogging(event)) this.log(event);
    }
    this.say(this.#caption());
    this.#moments.point();
    this.#keepPlace(revision);
    byId("table").dataset.restingAt = String(revision);
  }

  /** What the latest move was, or how the game ended. */
  #caption() {
    const { revision, outcome } = this.#frame;
    const moves = this.#timeline.entries.slice(0, revision + 1);
    const events = moves.findLast((move) => move.events.length > 0)?.events ?? [];
    const notable = events.filter((event) => this.#layout.isWorthLogging(event));
    const headline = outcome ? events.at(-1) : (notable[0] ?? events[0]);
    return revision === 0 || !headline ? gettext("The game begins.") : headline.text;
  }

  /**
   * So that a reload, a copied link or a change of seat opens here.
   * @param {number} revision
   */
  #keepPlace(revision) {
    find("#vantage [name=at]", HTMLInputElement).value = String(revision);
    const address = new URL(window.location.href);
    address.searchParams.set("at", String(revision));
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(
      () => window.history.replaceState(null, "", address),
      ADDRESS_DELAY_MS,
    );
  }
}
