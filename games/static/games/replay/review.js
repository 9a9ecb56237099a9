/** The coach's summary of a finished game, from which each moment is a tap away. */

import { byId, find } from "../table/dom.js";
import { readsAloud, stopSpeaking } from "../table/voice.js";
import { drawChart } from "./chart.js";

/** @import { Moments } from "./moments.js" */
/** @import { Replay } from "./replay.js" */
/** @import { Entry, Review } from "./types.js" */

/** @returns {Review | null} */
export const readReview = () =>
  JSON.parse(document.querySelector("#review-data")?.textContent ?? "null");

/**
 * @param {Review} review
 * @param {Entry[]} entries
 * @param {Replay} replay
 * @param {Moments} moments
 */
export function offerReview({ headline, chart, remarks }, entries, replay, moments) {
  const dialog = find("#review", HTMLDialogElement);
  drawChart(byId("plot"), chart, entries, remarks);
  readsAloud(byId("read-review"), () => [headline, ...remarks.map(({ text }) => text)].join(" "));
  byId("open-review").addEventListener("click", () => {
    dialog.showModal();
    replay.voice.say(headline);
  });
  dialog.addEventListener("submit", stopSpeaking);
  dialog.addEventListener("cancel", stopSpeaking);
  // When it opened by itself, there is no opener for the focus to go back to.
  dialog.addEventListener("close", () => {
    const focused = document.activeElement;
    if (focused === document.body || dialog.contains(focused)) byId("open-review").focus();
  });
  dialog.addEventListener("click", ({ target }) => {
    const chosen = target instanceof Element && target.closest("[data-remark], [data-note]");
    if (!(chosen instanceof HTMLElement)) return;
    stopSpeaking();
    dialog.close();
    byId("next-moment").focus();
    const { remark, note } = chosen.dataset;
    if (note) replay.jumpTo(Number(note));
    else moments.visit(remarks[Number(remark)]);
  });
  if (dialog.hasAttribute("data-opens")) dialog.showModal();
}
