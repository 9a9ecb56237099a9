/** Adds a card's glossary terms to its description, and makes "Play again" stay in the assignment. */

import { find } from "../games/table/dom.js";

/** @param {import("../games/table/table.js").Table} table */
export function install(table) {
  table.inspector.notes.push((card) =>
    find(`[data-terms-of="${card}"]`, HTMLTemplateElement).content.cloneNode(true),
  );
  const again = document.querySelector("#assignment-again");
  if (again instanceof HTMLDataElement) table.ending.againForm.action = again.value;
}
