/** Asks quick checks while the opponent plays and after the game, and counts the stars they earn. */

import { byId, fill, find } from "../games/table/dom.js";
import { pulse } from "../games/table/effects.js";
import { api } from "../games/table/http.js";
import { CheckPanel } from "../lessons/check-panel.js";

/** @param {import("../games/table/table.js").Table} table */
export function install(table) {
  // It covers the table, so that the answer cannot be read off a card.
  const dialog = find("#check", HTMLDialogElement);
  const panel = new CheckPanel(table.voice, { lookUp: !table.isForNonReaders, skip: true });
  let stars = Number(byId("star-count").textContent);

  function showStars() {
    byId("star-count").textContent = String(stars);
    const earned = ngettext("You earned %(stars)s star", "You earned %(stars)s stars", stars);
    byId("stars-earned").textContent = fill(earned, { stars });
    byId("bonus").classList.toggle("none-yet", stars === 0);
  }

  /** A check that cannot be fetched is simply not asked: the game matters more. */
  async function askNext(revision = table.view.revision) {
    const check = await api(`sessions/${table.view.id}/checks/`, { revision }).catch(() => null);
    if (!check) return "none";
    dialog.showModal();
    const result = await panel.ask(check);
    dialog.close();
    if (check.number >= Number(byId("bonus-checks").dataset.most))
      byId("bonus-checks").hidden = true;
    if (result === "star") {
      stars += 1;
      showStars();
      pulse(byId("stars"));
    }
    return result;
  }

  async function askBonus() {
    byId("bonus-checks").hidden = true;
    let result;
    do result = await askNext();
    while (result === "star" || result === "answered");
    byId("bonus-checks").hidden = result === "none";
    table.ending.focusActions();
  }

  dialog.addEventListener("close", () => dialog.open || panel.leave());
  byId("tools").prepend(byId("stars"));
  table.ending.extras.append(byId("bonus"));
  showStars();
  table.inAHurry.push(() => dialog.close()); // a question must not cost a turn
  table.whileWaiting.push(async (step) => void (await askNext(step.revision)));
  byId("bonus-checks").addEventListener("click", askBonus);
  // A child who cannot read would never find the button.
  if (table.isForNonReaders) table.beforeEnding.push(askBonus);
  if (byId("stars").hasAttribute("data-resume") && !table.view.outcome) {
    table.beforePlay.push(async () => void (await askNext()));
  }
}
