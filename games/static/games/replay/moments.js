/** The strip in which the coach speaks, the marks on the slider, and the cards that it points at. */

import { elementOf, redrawZone } from "../table/cards.js";
import { byId, fill, find, isCovered, make } from "../table/dom.js";
import { readsAloud } from "../table/voice.js";
import { cardArt } from "./hands.js";

/** @import { Replay } from "./replay.js" */
/** @import { Timeline } from "./timeline.js" */
/** @import { Moment } from "./types.js" */

/**
 * @param {Moment} moment
 * @param {number} revision
 */
const spans = (moment, revision) => moment.revision <= revision && revision <= moment.until;

export class Moments {
  /** @type {Moment | undefined} Several may share a position, so the one asked for is kept. */
  #chosen;
  /** @type {Moment | undefined} */
  #spoken;
  #wantedRevision = 0;
  /** @type {number | null} */
  #shownRevision = null;
  #replay;
  #timeline;

  /**
   * @param {Replay} replay
   * @param {Timeline} timeline
   */
  constructor(replay, timeline) {
    this.#replay = replay;
    this.#timeline = timeline;
    byId("previous-moment").addEventListener("click", () => this.visit(this.#neighbour(-1)));
    byId("next-moment").addEventListener("click", () => this.visit(this.#neighbour(1)));
    readsAloud(byId("read-moment"), () => byId("moment-text").textContent ?? "");
  }

  /** @param {Moment | undefined} moment */
  visit(moment) {
    if (!moment) return;
    this.#chosen = moment;
    this.#replay.jumpTo(moment.revision);
    if (moment.revision !== this.#shownRevision) return;
    this.draw(moment.revision);
    this.point();
  }

  /** @param {number} revision Where the viewer wants to be. */
  drawControls(revision) {
    this.#wantedRevision = revision;
    byId("previous-moment").ariaDisabled = String(!this.#neighbour(-1));
    byId("next-moment").ariaDisabled = String(!this.#neighbour(1));
    const { notes, remarks, last } = this.#timeline;
    const all = [...notes, ...remarks];
    redrawZone(byId("marks"), [all, last], () => all.map((moment) => this.#mark(moment)));
  }

  /** @param {number | null} revision Null while the table is between two positions. */
  draw(revision) {
    this.#shownRevision = revision;
    const { tour, notes, hasCoach } = this.#timeline;
    const note = notes.find((each) => each.revision === revision);
    const moment = this.#momentAt(revision) ?? note;
    const number = moment ? tour.indexOf(moment) + 1 : 0;
    // A report may link to a note that shares its position with a remark.
    const aside = moment === note || moment === this.#chosen ? "" : note?.text;
    const text = [moment?.text, aside].filter(Boolean).join(" ");
    byId("moments").hidden = tour.length === 0 && !hasCoach;
    byId("moment").dataset.tone = moment?.tone ?? "";
    byId("moment-mark").textContent = number ? String(number) : "";
    // A live region repeats whatever is put in it.
    redrawZone(byId("moment-title"), moment?.title ?? "", () => [new Text(moment?.title ?? "")]);
    const words = text || invitation(tour.length);
    redrawZone(byId("moment-text"), words, () => [new Text(words)]);
    const cards = moment?.cards ?? [];
    redrawZone(byId("moment-cards"), cards, () => cards.map(cardArt));
    offerRetry(moment);
  }

  /** Once the board is drawn. */
  point() {
    const moment = this.#momentAt(this.#shownRevision);
    for (const each of document.querySelectorAll(".coached")) each.classList.remove("coached");
    for (const piece of moment?.pieces ?? []) pointAt(elementOf(piece));
    if (isCovered()) return;
    if (moment && moment !== this.#spoken) this.#replay.voice.say(moment.text);
    this.#spoken = moment;
  }

  /** @param {number | null} revision */
  #momentAt(revision) {
    if (revision === null) return undefined;
    const here = this.#timeline.tour.filter((each) => spans(each, revision));
    return (
      here.find((each) => each === this.#chosen) ??
      here.find((each) => each.revision === revision) ??
      here[0]
    );
  }

  /** @param {1 | -1} way */
  #neighbour(way) {
    const [{ tour }, at] = [this.#timeline, this.#wantedRevision];
    const current = this.#momentAt(at);
    if (current) return tour[tour.indexOf(current) + way];
    return way > 0
      ? tour.find(({ revision }) => revision > at)
      : tour.findLast(({ revision }) => revision < at);
  }

  /** @param {Moment} moment */
  #mark(moment) {
    const mark = make("span", { className: "mark", title: moment.text });
    mark.dataset.tone = moment.tone;
    mark.style.setProperty("--at", String(moment.revision / (this.#timeline.last || 1)));
    mark.addEventListener("click", () => this.visit(moment));
    return mark;
  }
}

/**
 * A hand that scrolls is brought round to the card. The page stays put, with the coach in view.
 * @param {HTMLElement | undefined} card
 */
function pointAt(card) {
  card?.classList.add("coached");
  const hand = card?.closest(".hand");
  if (!card || !hand) return;
  const [inner, outer] = [card.getBoundingClientRect(), hand.getBoundingClientRect()];
  hand.scrollBy(
    inner.x - outer.x - (outer.width - inner.width) / 2,
    inner.y - outer.y - (outer.height - inner.height) / 2,
  );
}

/** @param {number} count */
function invitation(count) {
  if (count === 0) return gettext("No single moment stood out in this game.");
  const sentence = ngettext(
    "%(count)s moment in this game is worth a second look.",
    "%(count)s moments in this game are worth a second look.",
    count,
  );
  return fill(sentence, { count });
}

/** @param {Moment | undefined} moment */
function offerRetry(moment) {
  const revision = moment?.retry_at ?? null;
  byId("try-again").hidden = revision === null;
  find("#try-again [name=at]", HTMLButtonElement).value = String(revision);
  byId("try-again-label").textContent =
    moment?.tone === "tip" ? gettext("Try again") : gettext("Play from here");
}
