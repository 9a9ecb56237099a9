/** All that a game's layout works with. By itself it only shows a game: `Table` adds the playing. */

import { Chooser } from "./chooser.js";
import { byId, fill, find, make } from "./dom.js";
import { offerHelp } from "./help.js";
import { Inspector } from "./inspector.js";
import { narrate } from "./narrator.js";
import { offerSummary } from "./summary.js";
import { Voice } from "./voice.js";

/** @import { GameEvent, Move, Prompt, View } from "./types.js" */

export class Stage {
  /** Whether somebody is playing here, rather than watching. */
  isPlayed = false;
  isForNonReaders = false;
  inspector = new Inspector();
  chooser = new Chooser();
  voice = new Voice();
  help = find("#help", HTMLDialogElement);
  /** @type {import("./team.js").Team | null} Set by a game whose seats can be shared. */
  team = null;
  #lastSaid = "";

  /** @param {View} view */
  constructor(view) {
    /** The newest view, which the screen may not have reached yet. */
    this.view = view;
    offerHelp(this.help);
    offerSummary();
  }

  /**
   * A watcher's moves go nowhere.
   * @param {Prompt} _prompt
   * @param {Move} _move
   */
  async send(_prompt, _move) {}

  /**
   * @param {string} _route
   * @param {object} [_body]
   */
  async post(_route, _body) {}

  /**
   * Send the first move on offer that has this verb.
   * @param {string} verb
   */
  answer(verb) {
    for (const prompt of this.view.prompts) {
      const move = prompt.moves.find((each) => each.verb === verb);
      if (move) return this.send(prompt, move);
    }
  }

  /**
   * A screen reader hears all of a move's events, however few of them the layout shows.
   * @param {GameEvent[]} events
   */
  announce(events) {
    narrate(...events.map((event) => event.text));
    this.#lastSaid = "";
  }

  /** @param {GameEvent} event */
  tell(event) {
    drawCaption(event.text, "news");
    this.log(event);
  }

  /** @param {number[]} seats */
  waitingFor(seats) {
    const names = this.view.players.filter(({ seat }) => seats.includes(seat));
    const list = new Intl.ListFormat(document.documentElement.lang);
    return fill(gettext("Waiting for %(names)s…"), {
      names: list.format(names.map((p) => p.name)),
    });
  }

  /**
   * @param {string} text
   * @param {"news" | "prompt" | "refusal"} tone
   */
  say(text, tone = "news") {
    drawCaption(text, tone);
    if (text !== this.#lastSaid) narrate(text);
    this.#lastSaid = text;
  }

  /**
   * Say, or say again, what the table is waiting for. A watcher is asked for nothing.
   * @param {[string, "prompt" | "news"]} [_caption]
   */
  sayAtRest(_caption) {}

  /** @param {GameEvent} event */
  log(event) {
    const className = event.seat === this.view.seat ? "own" : "";
    document.querySelector("#log")?.prepend(make("li", { className }, event.text));
  }
}

/**
 * @param {string} text
 * @param {string} tone
 */
function drawCaption(text, tone) {
  const caption = byId("caption");
  caption.textContent = text;
  caption.dataset.tone = tone;
}
