/** Each speaker button reads aloud the headings and paragraphs of the passage that it is in. */

import { readsAloud } from "../games/table/voice.js";

/** @param {Element} passage */
function textOf(passage) {
  const lines = [...passage.querySelectorAll("h1, h2, h3, p, li:not(:has(p))")]
    .filter((line) => line instanceof HTMLElement)
    .filter((line) => line.offsetParent && line.closest("[data-passage]") === passage)
    // biome-ignore lint/performance/useDomNodeTextContent: it must break lines as the page does
    .flatMap((line) => line.innerText.split("\n").map((part) => part.trim()))
    .filter(Boolean);
  // A voice pauses only at a full stop, and a heading has none.
  return lines.map((line) => (/[.!?…]$/.test(line) ? line : `${line}.`)).join(" ");
}

for (const button of document.querySelectorAll("button.speaker")) {
  const passage = button.closest("[data-passage]");
  if (passage && button instanceof HTMLElement) readsAloud(button, () => textOf(passage));
}
