/** The last screen of a game. */

import { byId, fill, find, make } from "./dom.js";
import { sparks } from "./effects.js";
import { pause } from "./pace.js";
import { sound } from "./sound.js";

/** @import { Outcome, Player, View } from "./types.js" */

export class Ending {
  dialog = find("#ending", HTMLDialogElement);
  actions = byId("ending-actions");
  extras = byId("ending-extras");

  constructor() {
    byId("open-ending").addEventListener("click", () => this.dialog.showModal());
  }

  /**
   * @param {View} view
   * @param {Outcome} outcome
   */
  async show({ seat, players }, { winners, scores, bytes_earned: earned, text }) {
    const won = winners.includes(seat);
    const sides = [...new Set(players.map((player) => player.side))].map((side) =>
      players.filter((player) => player.side === side),
    );
    const winning = sides.filter(([first]) => winners.includes(first.seat));
    byId("ending-title").textContent = text || title(won, winning);
    find("[data-for=winner]", HTMLElement).hidden = !won;
    find("[data-for=other]", HTMLElement).hidden = won;
    byId("final-scores").replaceChildren(
      ...sides.map((side) =>
        make(
          "li",
          { className: winning.includes(side) ? "winner" : "" },
          ...side.map(({ avatar }) => make("img", { className: "avatar", src: avatar, alt: "" })),
          make("bdi", {}, side.map((player) => player.name).join(", ")),
          make("b", {}, String(scores[side[0].seat])),
        ),
      ),
    );
    const earnings = document.querySelector("#bytes-earned");
    if (earnings) {
      earnings.textContent = fill(gettext("You earned %(amount)s bytes"), { amount: earned[seat] });
    }
    if (won) sound.play("win");
    if (won) sparks(byId("table"), 140, window.innerWidth * 0.6);
    await pause(700);
    byId("open-ending").hidden = false;
    this.dialog.showModal();
    byId("ending-title").focus();
    delete this.dialog.dataset.doNotDisturb;
  }

  focusActions() {
    const buttons = [...this.actions.querySelectorAll("button")];
    buttons.find((button) => !button.closest("[hidden]"))?.focus();
  }

  /** Bring the result back for a player who has put it away, unless they are busy. */
  reopen() {
    if (document.querySelector("[data-do-not-disturb], dialog[open]")) return;
    this.dialog.showModal();
    byId("ending-title").focus();
  }
}

/**
 * @param {boolean} won
 * @param {Player[][]} winning The sides that won.
 */
function title(won, winning) {
  if (winning.length === 0) return gettext("It’s a tie!");
  if (winning.length > 1) return gettext("You both win!");
  const [[{ name }, teammate]] = winning;
  if (won) return teammate ? gettext("Your team wins!") : gettext("You win!");
  const sentence = teammate
    ? gettext("Good game! %(name)s’s team wins.")
    : gettext("Good game! %(name)s wins.");
  return fill(sentence, { name });
}
