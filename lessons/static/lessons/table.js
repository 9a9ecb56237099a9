/** Adds glossary terms to each card's description, and ties the table to its assignment. */

import { byId, find, make } from "../games/table/dom.js";

/** @import { Table } from "../games/table/table.js" */

const PARTNER_GONE_MS = 75_000;

/** @param {Table} table */
export function install(table) {
  const termsOf = JSON.parse(byId("terms-of").textContent);
  table.inspector.notes.push((card) => drawTerms(termsOf[card]));
  const onwards = document.querySelector("#back-to-lesson");
  if (onwards) {
    // A child who cannot read follows the yellow button, so only one may be yellow.
    table.ending.actions.querySelector(".go")?.classList.remove("go");
    table.ending.actions.prepend(onwards);
    byId("after-saving").setAttribute("href", onwards.getAttribute("href") ?? "");
  }
  const leave = document.querySelector("#leave-partner");
  if (leave instanceof HTMLFormElement) {
    find("#again", HTMLFormElement).action = leave.dataset.again ?? "";
    if (!leave.hasAttribute("data-teacher-decides")) offerWayOut(table, leave);
  }
}

/** @param {string[]} terms The first is the card's own, and is shown open. */
function drawTerms(terms) {
  const entries = terms.map((term) => find(`[data-term="${term}"]`, HTMLTemplateElement).content);
  const list = make("div", { className: "terms" }, ...entries.map((each) => each.cloneNode(true)));
  list.firstElementChild?.toggleAttribute("open", true);
  return list;
}

/**
 * @param {Table} table
 * @param {HTMLFormElement} form
 */
function offerWayOut(table, form) {
  let timer = 0;
  (document.querySelector(".story") ?? byId("tools")).prepend(form);
  table.atRest.push(({ status, seat, absent, waiting_for: owing }) => {
    clearTimeout(timer);
    form.hidden = true;
    if (status !== "active" || owing.includes(seat) || absent.length > 0) return;
    const patience = PARTNER_GONE_MS * Number(form.dataset.patience);
    timer = setTimeout(() => form.removeAttribute("hidden"), patience);
  });
}
