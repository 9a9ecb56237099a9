/** A second try at a position: the coach's point before it, and a comparison after. */

import { byId, closing, fill, find, make } from "../table/dom.js";
import { readsAloud } from "../table/voice.js";

/** @import { Table } from "../table/table.js" */
/** @import { Outcome, View } from "../table/types.js" */

/** @param {Table} table */
export function install(table) {
  const dialog = find("#second-try", HTMLDialogElement);
  const point = () => byId("second-try-point").textContent ?? "";
  const recall = () => {
    dialog.showModal();
    table.voice.say(point());
  };
  byId("tools").prepend(byId("open-second-try"));
  byId("open-second-try").addEventListener("click", recall);
  readsAloud(byId("read-second-try"), point);

  table.help.removeAttribute("data-opens");
  table.beforePlay.push(async () => {
    if (table.view.outcome) return;
    recall();
    await closing(dialog);
  });
  table.beforeEnding.push(async () => {
    const { view, ending } = table;
    const first = JSON.parse(byId("first-outcome").textContent ?? "");
    if (view.outcome) ending.extras.prepend(compare(view, first, view.outcome));
  });
}

/**
 * @param {View} view
 * @param {Outcome} first
 * @param {Outcome} second
 */
function compare(view, first, second) {
  const [before, now] = [standing(view, first), standing(view, second)];
  const gain = now.rank - before.rank || now.lead - before.lead;
  let verdict = gettext("Much the same as the first time.");
  if (gain > 0) verdict = gettext("Better than the first time!");
  if (gain < 0) verdict = gettext("The first time went better. Now you have tried both ways!");
  return make(
    "div",
    { className: "comparison" },
    make("p", { id: "verdict" }, verdict),
    make(
      "dl",
      {},
      make("div", {}, make("dt", {}, gettext("First time")), make("dd", {}, before.text)),
      make("div", {}, make("dt", {}, gettext("This time")), make("dd", {}, now.text)),
    ),
  );
}

/**
 * A win beats a tie, and a tie a loss. After that, it goes by the lead over the best opponent.
 * @param {View} view
 * @param {Outcome} outcome
 */
function standing({ seat, players }, { winners, scores, text }) {
  const side = players.find((each) => each.seat === seat)?.side;
  const rivals = players.filter((each) => each.side !== side).map((each) => each.seat);
  const [own, theirs] = [scores[seat], Math.max(...rivals.map((each) => scores[each]))];
  const rank = Number(winners.includes(seat)) - Number(rivals.some((e) => winners.includes(e)));
  const sentences = [
    gettext("Lost, %(own)s to %(theirs)s"),
    gettext("Tied, %(own)s to %(theirs)s"),
    gettext("Won, %(own)s to %(theirs)s"),
  ];
  // A game that names its endings is not won by outscoring the other side.
  const sentence = text ? gettext("%(text)s Your score: %(own)s.") : sentences[rank + 1];
  return { rank, lead: own - theirs, text: fill(sentence, { text, own, theirs }) };
}
