/** The whole table in words: to be heard, or read where the screen has no room for the story. */

import { pieceElements, zoneName } from "./cards.js";
import { byId, find, isCovered, make } from "./dom.js";
import { describePlate } from "./furniture.js";
import { readsAloud, stopSpeaking } from "./voice.js";

const RECENT_LINES = 20;

export function offerSummary() {
  const dialog = find("#summary", HTMLDialogElement);
  const open = () => {
    const story = [...document.querySelectorAll("#log li")].slice(0, RECENT_LINES);
    byId("summary-lines").replaceChildren(...standing().map((line) => make("li", {}, line)));
    byId("summary-story").replaceChildren(...story.map((line) => line.cloneNode(true)));
    dialog.showModal();
    byId("summary-title").focus();
  };
  byId("open-summary").addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    if (!event.altKey || event.ctrlKey || event.code !== "KeyS" || isCovered()) return;
    event.preventDefault();
    open();
  });
  readsAloud(byId("read-summary"), () => standing().join("\n"));
  dialog.addEventListener("close", stopSpeaking);
}

/** It reads the screen, not the newest view, so it never runs ahead of the acting. */
function standing() {
  const parts = byId("table").querySelectorAll("[data-summed], [role=meter], .plate, [data-holds]");
  return [byId("caption").textContent, ...[...parts].map(describe)].filter(Boolean);
}

/** @param {Element} part */
function describe(part) {
  if (part.matches(".plate")) return describePlate(part);
  if (part.matches("[role=meter]")) return `${part.ariaLabel}: ${part.ariaValueText}`;
  if (!part.matches("[data-holds]")) return part.textContent;
  const cards = pieceElements(part).map((piece) => piece.dataset.label);
  return cards.length ? `${zoneName(part)}: ${cards.join("; ")}` : "";
}
