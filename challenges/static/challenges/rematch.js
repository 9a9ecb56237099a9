/** Turns the ending's "Play again" into a rematch, when other people were at the table. */

import { byId, fill, make } from "../games/table/dom.js";
import { api, Refused } from "../games/table/http.js";
import { leaveFor } from "../games/table/leaving.js";
import { onNews } from "../liveboard/news.js";
import { Latest } from "./latest.js";

/** @import { Table } from "../games/table/table.js" */
/** @typedef {"deciding" | "ready" | "unavailable"} Stance */
/** @typedef {{name: string, avatar: string, stance: Stance}} Other */
/** @typedef {{is_open: boolean, stance: Stance, others: Other[], session: string | null}} Standing */
/** @typedef {{text: string, faces: Other[], buttons: string[]}} Scene The first button leads. */

// Asking keeps this player at the table, and is the only way to learn that another has left it.
const IDLE_MS = 5000;
const EAGER_MS = 2000;
const REPLIES = { yes: "yes", no: "no", withdraw: "withdraw", start: "start", bot: "start" };

/** @param {Table} table */
export function install(table) {
  table.beforeEnding.push(async () => {
    if (table.view.players.filter((player) => !player.bot).length > 1) {
      await new Rematch(table).open();
    }
  });
}

class Rematch {
  #table;
  #panel = byId("rematch");
  #again = byId("again");
  #latest = new Latest(() => this.#ask());
  #shown = "";

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  async open() {
    this.#again.after(this.#panel);
    for (const [button, reply] of Object.entries(REPLIES)) {
      byId(`rematch-${button}`).addEventListener("click", () => {
        this.#latest.refresh(() => this.#ask({ reply }));
      });
    }
    await this.#latest.refresh();
    onNews(() => this.#latest.refresh());
  }

  /**
   * @param {{reply: string}} [body]
   * @returns {Promise<number | null>}
   */
  async #ask(body) {
    /** @type {Standing} */
    let standing;
    try {
      standing = await api(`sessions/${this.#table.view.id}/rematch/`, body);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return body ? this.#ask() : null;
    }
    if (standing.session) {
      if (body) leaveFor(`/tables/${standing.session}/`);
      this.#draw({ text: "", faces: [], buttons: ["yes"] });
      return null;
    }
    // The last one who was deciding has left, so nobody else's yes will start the game.
    if (!body && isAgreed(standing)) return this.#ask({ reply: "yes" });
    this.#draw(standing.is_open ? sceneOf(standing) : null);
    if (!standing.is_open) return null;
    const stances = [standing, ...standing.others].map(({ stance }) => stance);
    return stances.includes("ready") ? EAGER_MS : IDLE_MS;
  }

  /** @param {Scene | null} scene With none, the ending's own button is back. */
  #draw(scene) {
    if (JSON.stringify(scene) === this.#shown) return;
    this.#shown = JSON.stringify(scene);
    const focused = this.#panel.querySelector(":focus");
    this.#panel.hidden = scene === null;
    this.#again.hidden = scene !== null;
    if (scene === null) return;

    const { text, faces, buttons } = scene;
    // In a lesson, the one yellow button leads on with it.
    const stress = this.#again.querySelector(".go") ? "go" : "primary";
    for (const button of this.#panel.querySelectorAll("button")) {
      const name = button.id.replace("rematch-", "");
      button.hidden = !buttons.includes(name);
      button.classList.toggle(stress, name === buttons[0] && name !== "withdraw");
    }
    this.#panel.classList.toggle("has-news", text !== "");
    byId("rematch-text").textContent = text;
    byId("rematch-faces").replaceChildren(
      ...faces.map(({ avatar, stance }) =>
        make("img", { className: `avatar ${stance}`, src: avatar, alt: "" }),
      ),
    );
    if (focused?.matches("[hidden]")) byId(text ? "rematch-news" : "rematch-yes").focus();
    if (buttons.includes("no")) this.#table.ending.reopen();
    if (text && this.#table.ending.dialog.open) this.#table.voice.say(text);
  }
}

/**
 * @param {Standing} standing
 * @param {Stance} stance
 */
const whoIs = ({ others }, stance) => others.filter((other) => other.stance === stance);

/** @param {Standing} standing */
const isAgreed = (standing) =>
  standing.stance === "ready" &&
  whoIs(standing, "ready").length > 0 &&
  whoIs(standing, "deciding").length === 0;

/**
 * @param {Standing} standing
 * @returns {Scene}
 */
function sceneOf(standing) {
  const [ready, deciding] = [whoIs(standing, "ready"), whoIs(standing, "deciding")];
  if (ready.length + deciding.length === 0) {
    return about(standing.others, gettext("%(names)s can’t play just now."), ["bot", "queue"]);
  }
  if (standing.stance === "ready") {
    const buttons = ready.length > 0 ? ["start", "withdraw"] : ["withdraw", "bot", "queue"];
    return about(deciding, gettext("Asking %(names)s…"), buttons);
  }
  if (standing.stance === "deciding" && ready.length > 0) {
    const sentence = ngettext(
      "%(names)s wants a rematch!",
      "%(names)s want a rematch!",
      ready.length,
    );
    return about(ready, sentence, ["yes", "no"]);
  }
  const hasDeclined = standing.stance === "unavailable";
  return { text: "", faces: [], buttons: hasDeclined ? ["yes", "queue"] : ["yes"] };
}

/**
 * @param {Other[]} faces
 * @param {string} sentence
 * @param {string[]} buttons
 * @returns {Scene}
 */
function about(faces, sentence, buttons) {
  const names = new Intl.ListFormat(document.documentElement.lang).format(
    faces.map(({ name }) => name),
  );
  return { text: fill(sentence, { names }), faces, buttons };
}
