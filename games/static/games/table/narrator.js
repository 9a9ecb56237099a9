/** Tells a screen reader what happens. Lines are added, never replaced, so none cuts another off. */

import { byId, isCovered, make } from "./dom.js";

const KEPT_LINES = 60;
const UNCOVERING_MS = 150;

/** @type {string[]} */
const waiting = [];

/** @param {string[]} lines */
export function narrate(...lines) {
  waiting.push(...lines.filter(Boolean));
  catchUp();
}

/** Nothing behind a dialog is announced, so the lines wait until it has closed. */
function catchUp() {
  if (isCovered()) return;
  const region = byId("narration");
  region.append(...waiting.splice(0).map((line) => make("p", {}, line)));
  while (region.childElementCount > KEPT_LINES) region.firstElementChild?.remove();
}

document.addEventListener("close", () => setTimeout(catchUp, UNCOVERING_MS), true);
