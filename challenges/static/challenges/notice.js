/** On every student's page: shows a challenge, and waits for the answer to their own. */

import { find } from "../games/table/dom.js";
import { speak } from "../games/table/voice.js";
import { onNews } from "../liveboard/news.js";
import { Latest } from "./latest.js";

const POLL_MS = 2000; // a challenge lapses without a word from the server
const TIMEOUT_MS = 8000;
const BUSY = "[data-do-not-disturb], dialog[open]:not(#ending, #challenge)";

const dialog = find("#challenge", HTMLDialogElement);
const latest = new Latest(look);

const shown = () => dialog.querySelector("[data-notice]")?.getAttribute("data-notice");

/** @param {ParentNode} notice */
function turnDown(notice) {
  const form = find("[data-way-out]", HTMLFormElement, notice);
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return fetch(form.action, { method: "POST", body: new FormData(form), signal });
}

function putAway() {
  dialog.replaceChildren();
  dialog.close();
}

/** @param {HTMLElement} notice */
function show(notice) {
  dialog.replaceChildren(notice);
  if (!dialog.open) dialog.showModal();
  // Not on a button, which a key that was meant for the page would press.
  const title = find("h2", HTMLElement, notice);
  title.focus();
  const isMuted = sessionStorage.getItem("muted") === "true";
  if ("spoken" in notice.dataset && !isMuted) speak(title.textContent ?? "");
}

async function look() {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(dialog.dataset.source ?? "", { signal });
  if (response.status >= 500) return POLL_MS;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const notice = page.querySelector("[data-notice]");
  if (!(notice instanceof HTMLElement)) {
    putAway();
    return null;
  }
  if (document.querySelector(BUSY)) {
    putAway();
    // Whoever has gone on to something else has stopped asking. An invitation waits for them.
    if (!notice.matches(".invited") && !document.hidden) await turnDown(notice);
  } else if (notice.dataset.notice !== shown()) {
    show(notice);
  }
  return POLL_MS;
}

// The way out and Escape do the same.
dialog.addEventListener("submit", (event) => {
  if (!(event.target instanceof Element && event.target.matches("[data-way-out]"))) return;
  event.preventDefault();
  dialog.close();
});
dialog.addEventListener("close", () => {
  const notice = dialog.firstElementChild;
  if (!notice || dialog.open) return;
  latest.refresh(async () => {
    notice.remove();
    await turnDown(notice);
    return look();
  });
});
onNews(() => latest.refresh());
