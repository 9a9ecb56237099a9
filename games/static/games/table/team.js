/** The people who share our seat: who commits the moves, and what the others propose. */

import { byId, fill, make } from "./dom.js";

/** @import { Move, Prompt, Teammate } from "./types.js" */
/** @import { Stage } from "./stage.js" */

const IDLE_MS = 31_000;

export class Team {
  #idleTimer = 0;
  #occasion = "";
  #table;
  #describe;

  /**
   * @param {Stage} table
   * @param {(move: Move) => string} describe
   */
  constructor(table, describe) {
    this.#table = table;
    this.#describe = describe;
    byId("pass-control").addEventListener("click", () => table.post("control", { action: "pass" }));
    byId("take-control").addEventListener("click", () => table.post("control", { action: "take" }));
    const announce = (/** @type {string} */ action) => () => {
      if (table.view.team.length > 0) table.post("control", { action });
    };
    window.addEventListener("pagehide", announce("leave"));
    window.addEventListener("pageshow", announce("return"));
  }

  get #me() {
    return this.#table.view.team.find((each) => each.user === byId("team").dataset.user);
  }

  get inControl() {
    return this.#me?.in_control ?? true;
  }

  /**
   * @param {Prompt} prompt
   * @param {string} move Empty to withdraw.
   */
  vote(prompt, move) {
    return this.#table.post("votes", { prompt: prompt.id, move });
  }

  draw() {
    const { team, prompts, outcome, revision } = this.#table.view;
    byId("team").hidden = team.length === 0 || outcome !== null;
    if (team.length === 0) return;
    const name = team.find((each) => each.in_control)?.name ?? "";
    byId("teammates").replaceChildren(...team.map(teammate));
    byId("control").textContent = this.inControl
      ? gettext("You make the team’s moves this round.")
      : fill(gettext("%(name)s makes the moves. Play a card to propose it."), { name });
    byId("proposals").replaceChildren(...prompts.flatMap((prompt) => this.#proposals(prompt)));
    byId("pass-control").hidden = !this.inControl;

    const mayBeStuck = !this.inControl && prompts.length > 0;
    const occasion = mayBeStuck ? `${revision} ${name}` : "";
    const isDeserted = mayBeStuck && team.some((each) => each.in_control && each.is_away);
    if (isDeserted) byId("take-control").hidden = false;
    if (isDeserted || (mayBeStuck && occasion === this.#occasion)) return;
    this.#occasion = occasion;
    byId("take-control").hidden = true;
    clearTimeout(this.#idleTimer);
    if (mayBeStuck) {
      this.#idleTimer = setTimeout(() => byId("take-control").removeAttribute("hidden"), IDLE_MS);
    }
  }

  /** @param {Prompt} prompt */
  #proposals(prompt) {
    const backers = (/** @type {Move} */ move) =>
      this.#table.view.team.filter((each) => each.vote === move.id);
    const proposed = prompt.moves.filter((move) => backers(move).length > 0);
    return proposed
      .sort((a, b) => backers(b).length - backers(a).length)
      .map((move) => {
        const isBacked = this.#me?.vote === move.id;
        const voting = isBacked ? gettext("Unvote") : gettext("Vote");
        const label = this.inControl ? gettext("Do it") : voting;
        const button = make("button", { type: "button", className: "button small go" }, label);
        button.ariaDescription = this.#describe(move);
        button.addEventListener("click", () => {
          if (isBacked && !this.inControl) this.vote(prompt, "");
          else this.#table.send(prompt, move);
        });
        const names = backers(move).map((each) => each.name);
        const text = make("span", {}, this.#describe(move), make("small", {}, names.join(", ")));
        return make("li", {}, text, button);
      });
  }
}

/** @param {Teammate} mate */
function teammate({ name, avatar, in_control: inControl, is_away: isAway }) {
  const className = `${inControl ? "in-control" : ""} ${isAway ? "away" : ""}`;
  const face = make("img", { className: "avatar", src: avatar, alt: "" });
  const away = make("span", { className: "visually-hidden" }, isAway ? gettext("(away)") : "");
  return make("li", { className }, face, make("bdi", {}, name), away);
}
