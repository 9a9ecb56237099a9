/** A guided first game. The server offers one move at a time; this shows the way to it. */

import { elementOf } from "../table/cards.js";
import { byId, closing, find } from "../table/dom.js";
import { readsAloud } from "../table/voice.js";

/** @import { Table } from "../table/table.js" */
/** @import { View } from "../table/types.js" */

/** @param {Table} table */
export function install(table) {
  byId("table").dataset.guided = "";
  byId("tools").prepend(byId("guide-tools"));
  if (!table.voice.isWanted) readsAloud(byId("read-cue"), () => table.view.cue?.text ?? "");
  table.help.removeAttribute("data-opens");
  table.beforePlay.push(() => welcome(table));
  table.atRest.push((view) => {
    showProgress(view);
    point(view);
  });
  // After the table's own listeners, which may have armed a call or picked a card up.
  document.addEventListener(
    "click",
    () => "restingAt" in byId("table").dataset && point(table.view),
  );
}

/**
 * It opens on every visit, because speech may start only from a tap.
 * @param {Table} table
 */
async function welcome(table) {
  if (table.view.outcome) return;
  const dialog = find("#guide-welcome", HTMLDialogElement);
  dialog.showModal();
  table.voice.say(byId("guide-goal").textContent ?? "");
  await closing(dialog);
}

/** @param {View} view */
function showProgress({ cue }) {
  const progress = find("#guide-progress", HTMLProgressElement);
  progress.value = cue ? (cue.step - 1) / cue.steps : 1;
}

/** @param {View} view */
function point({ cue, prompts }) {
  document.querySelector(".cued")?.classList.remove("cued");
  if (!cue || document.querySelector(".pointed-at")) return;
  const [move] = prompts[0].moves;
  const card = elementOf(move.piece ?? -1);
  const button = document.querySelector(".turn-controls button:enabled:not([hidden], [hidden] *)");
  (card?.dataset.state === "playable" ? card.parentElement : button)?.classList.add("cued");
}
