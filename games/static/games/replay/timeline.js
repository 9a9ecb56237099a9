/** Every move of a game, and where each of the replay's controls leads from a position. */

/** @import { Entry, Frame, Moment, Review } from "./types.js" */

export class Timeline {
  /** @type {Entry[]} By revision. */
  entries = [];
  /** @type {Moment[]} What reports have noted, one to a position. */
  notes = [];
  #review;

  /** @param {Review | null} review */
  constructor(review) {
    this.#review = review;
  }

  get hasCoach() {
    return this.#review !== null;
  }

  get remarks() {
    return this.#review?.remarks ?? [];
  }

  /** The moments that the arrows lead through. */
  get tour() {
    return this.remarks.length > 0 ? this.remarks : this.notes;
  }

  get last() {
    return this.entries.length - 1;
  }

  /** A pass shows nothing, so it is stepped over. */
  get steps() {
    const eventful = this.entries.filter(({ events }) => events.length > 0);
    const revisions = [...eventful, ...this.remarks, ...this.notes].map(({ revision }) => revision);
    return [0, ...revisions.sort((a, b) => a - b), this.last];
  }

  get roundStarts() {
    const starts = this.entries.filter(({ round }, at) => round !== this.entries[at - 1]?.round);
    return [...starts.map(({ revision }) => revision), this.last];
  }

  get momentStops() {
    return this.tour.map(({ revision }) => revision);
  }

  /** @param {Frame} frame A game that goes on may have grown since the last one. */
  take({ timeline, moments }) {
    for (const entry of timeline) this.entries[entry.revision] = entry;
    const noted = this.#review?.notes ?? moments;
    this.notes = [...new Set(noted.map(({ revision }) => revision))].map((revision) => {
      const texts = noted.filter((each) => each.revision === revision).map(({ text }) => text);
      return { revision, until: revision, tone: "note", text: texts.join(" ") };
    });
  }

  /** @param {number} revision */
  eventsUpTo(revision) {
    return this.entries.slice(0, revision + 1).flatMap(({ events }) => events);
  }

  /**
   * @param {string} control
   * @param {number} from
   * @returns {number | undefined} Nothing, if there is no going further that way.
   */
  destination(control, from) {
    /** @type {Record<string, [() => number[], "back" | "on"]>} */
    const routes = {
      first: [() => [0], "back"],
      "previous-round": [() => this.roundStarts, "back"],
      previous: [() => this.steps, "back"],
      next: [() => this.steps, "on"],
      "next-round": [() => this.roundStarts, "on"],
      last: [() => [this.last], "on"],
    };
    const [stops, way] = routes[control];
    return way === "on" ? stops().find((at) => at > from) : stops().findLast((at) => at < from);
  }
}
