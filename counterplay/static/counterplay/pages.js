/** Small behaviours for the pages, each switched on by a data attribute. */

import { keepLive } from "./live.js";
import { announceNews } from "./news.js";

document.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement)) return;
  const form = event.target;
  if (form.dataset.sent || (form.dataset.confirm && !window.confirm(form.dataset.confirm))) {
    event.preventDefault();
    return;
  }
  // A double click must not make two classes, or two games.
  form.dataset.sent = "yes";
  setTimeout(() => delete form.dataset.sent, 1500);
});

document.querySelector("[data-print]")?.addEventListener("click", () => window.print());

const toCopy = document.querySelector("[data-copy]");
if (toCopy instanceof HTMLInputElement) {
  toCopy.addEventListener("focus", () => toCopy.select());
  toCopy.focus();
}

const zones = document.querySelector("[data-suggest-time-zone]");
if (zones instanceof HTMLSelectElement && !zones.value) {
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...zones.options].some((option) => option.value === here)) zones.value = here;
}

const farewell = document.querySelector("[data-on-leaving]");
if (farewell instanceof HTMLFormElement) {
  window.addEventListener("pagehide", () => {
    navigator.sendBeacon(farewell.dataset.onLeaving ?? "", new FormData(farewell));
  });
}

// A preset fills in fields, and shows as pressed for as long as they agree with it.
for (const preset of document.querySelectorAll("[data-preset]")) {
  const form = /** @type {HTMLFormElement} */ (preset.closest("form"));
  const values = Object.entries(JSON.parse(preset.getAttribute("data-preset") ?? ""));
  const mark = () => {
    preset.ariaPressed = String(values.every(([name, value]) => form[name].value === `${value}`));
  };
  preset.addEventListener("click", () => {
    for (const [name, value] of values) form[name].value = value;
    form.dispatchEvent(new Event("input"));
  });
  form.addEventListener("input", mark);
  mark();
}

const mistake = document.querySelector("[aria-invalid=true]");
if (mistake instanceof HTMLElement) mistake.focus();

document.addEventListener("click", ({ target }) => {
  const opener = target instanceof Element ? target.closest("button[data-opens]") : null;
  const dialog = document.getElementById(opener?.getAttribute("data-opens") ?? "");
  if (dialog instanceof HTMLDialogElement) dialog.showModal();
});

const live = document.querySelector("[data-live]");
if (live instanceof HTMLElement) keepLive(live);

// A screen reader would say a status again each time that it was put back unchanged.
for (const status of document.querySelectorAll("[role=status]")) {
  let shown = "";
  status.addEventListener("htmx:beforeSwap", (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    if (detail.serverResponse === shown) detail.shouldSwap = false;
    shown = detail.serverResponse;
  });
}

// htmx keeps the focus on a control that comes back. One that will not names who is to have it.
document.addEventListener("htmx:beforeSwap", () => {
  const heir = document.activeElement?.getAttribute("data-then-focus");
  if (!heir) return;
  const focus = () => document.getElementById(heir)?.focus();
  document.addEventListener("htmx:afterSettle", focus, { once: true });
});
document.addEventListener("htmx:afterSettle", announceNews);
