/** The help, with the rules in full under it, so that looking one up never leaves the game. */

import { byId, find } from "./dom.js";

/** @param {HTMLDialogElement} dialog */
export function offerHelp(dialog) {
  byId("open-help").addEventListener("click", () => {
    dialog.showModal();
    if (byId("full-rules").childElementCount === 0) fetchRules();
  });
}

/** They come from the rules page, and only when asked for. If that fails, its link remains. */
async function fetchRules() {
  const response = await fetch(find("#rules-page", HTMLAnchorElement).href).catch(() => null);
  if (!response?.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  byId("full-rules").replaceChildren(...(page.querySelector(".rules-in-full")?.children ?? []));
}
