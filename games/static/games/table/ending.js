/** The last screen of a game. */

import { byId, fill, find, make } from "./dom.js";
import { sparks } from "./effects.js";
import { pause } from "./pace.js";

/** @import { Outcome, View } from "./types.js" */

export class Ending {
  dialog = find("#ending", HTMLDialogElement);
  againForm = find("#again", HTMLFormElement);
  extras = byId("ending-extras");

  constructor() {
    byId("open-ending").addEventListener("click", () => this.dialog.showModal());
  }

  /**
   * @param {View} view
   * @param {Outcome} outcome
   */
  async show({ seat, players }, { winners, scores }) {
    const won = winners.includes(seat);
    const winner = players.find((player) => winners.includes(player.seat));
    byId("ending-title").textContent = title(won, winner?.name);
    find("[data-for=winner]", HTMLElement).hidden = !won;
    find("[data-for=other]", HTMLElement).hidden = won;
    byId("final-scores").replaceChildren(
      ...players.map((player) =>
        make(
          "li",
          { className: winners.includes(player.seat) ? "winner" : "" },
          make("img", { className: "avatar", src: player.avatar, alt: "" }),
          make("bdi", {}, player.name),
          make("b", {}, String(scores[player.seat])),
        ),
      ),
    );
    if (won) sparks(byId("table"), 140, window.innerWidth * 0.6);
    await pause(700);
    byId("open-ending").hidden = false;
    this.dialog.showModal();
  }
}

/**
 * @param {boolean} won
 * @param {string | undefined} winner
 */
function title(won, winner) {
  if (won) return gettext("You win!");
  return winner ? fill(gettext("Good game! %(winner)s wins."), { winner }) : gettext("It’s a tie!");
}
