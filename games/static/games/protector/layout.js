/** Protector's table: how each move is acted out, and what the player is asked to do. */

import { elementOf } from "../table/cards.js";
import { byId, fill, find } from "../table/dom.js";
import { pulse, sendPoints, shout, strike } from "../table/effects.js";
import { rearrange, spotlight } from "../table/motion.js";
import { pause } from "../table/pace.js";
import { drawCards, drawPlayer, drawScores, drawTurn, onPlate, SIDES, zone } from "./board.js";

/** @import { GameEvent, Layout, Prompt, Step, View } from "../table/types.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Board, Side } from "./board.js" */

const READING_MS = 1100;
const STRIKES = ["stopped", "knocked-out", "raided"];

/** @implements {Layout} */
export class ProtectorLayout {
  #endTurn = find("#end-turn", HTMLButtonElement);
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#endTurn.addEventListener("click", () => {
      const [prompt] = table.view.prompts;
      const move = prompt?.moves.find((each) => each.verb === "end-turn");
      if (move) table.send(prompt, move);
    });
  }

  /** @param {View} view */
  show(view) {
    const board = /** @type {Board} */ (view.board);
    const [prompt = null] = view.prompts;
    this.#drawPlayers();
    drawCards(board);
    drawScores(board);
    drawTurn(board, view.round, view.outcome ? null : this.#side(board.turn));
    this.#table.picker.offer(prompt, view.hints);
    this.#endTurn.disabled = !prompt;
    this.#endTurn.classList.toggle("nudge", prompt?.moves.length === 1);
    this.#table.sayAtRest([this.#instruction(view, prompt, board), prompt ? "prompt" : "news"]);
    if (prompt) this.#table.picker.restoreFocus(this.#endTurn);
  }

  /** @param {Step} step */
  async play({ events, round, seat, ...step }) {
    const board = /** @type {Board} */ (step.board);
    this.#drawPlayers();
    if (seat === null) drawScores(board);
    for (const event of events) {
      if (event.kind === "played") await this.#reveal(event);
      if (STRIKES.includes(event.kind)) await this.#strike(event);
    }
    await rearrange(() => drawCards(board), { source: byId("deck"), sink: byId("discards") });

    const scores = events.filter((event) => event.kind === "scored");
    if (scores.length) await this.#score(scores, board);
    const isOver = events.some(isEnding);
    drawTurn(board, round, isOver ? null : this.#side(board.turn));
    for (const event of events) {
      if (event.kind === "started" || isEnding(event)) this.#tell(event);
    }
    if (!isOver && board.turn !== seat && this.#side(board.turn) === "mine") {
      shout(gettext("Your turn!"), "banner", byId("caption"));
    } else if (seat === null) await pause(READING_MS);
  }

  /** @param {Step} step */
  startsWait({ events, seat }) {
    const turnEnded = events.some((event) => event.kind === "turn-ended");
    return turnEnded && this.#side(seat) === "mine" && !events.some(isEnding);
  }

  /** @param {GameEvent} event */
  isWorthLogging({ kind }) {
    return !["drew", "turn-ended", "reshuffled"].includes(kind);
  }

  /**
   * @param {number | null} seat
   * @returns {Side}
   */
  #side(seat) {
    return seat === this.#table.view.seat ? "mine" : "theirs";
  }

  /** A bot may take a seat in mid-game. */
  #drawPlayers() {
    for (const player of this.#table.view.players) drawPlayer(this.#side(player.seat), player);
  }

  /** @param {GameEvent} event */
  #tell(event) {
    this.#table.say(event.text);
    this.#table.log(event);
  }

  /** @param {GameEvent} event */
  async #reveal(event) {
    this.#tell(event);
    if (!event.piece || this.#side(event.seat) === "mine") return;
    const from = byId("their-hand").lastElementChild ?? byId("their-hand");
    await spotlight(event.piece, from.getBoundingClientRect(), byId("caption"));
    await pause(READING_MS);
  }

  /** @param {GameEvent} event */
  async #strike(event) {
    this.#tell(event);
    const attacker = elementOf(event.piece?.id ?? -1);
    // Cards taken from the opponent's hand were never on show.
    const victims = new Set(event.targets.map(({ id }) => elementOf(id) ?? byId("their-hand")));
    if (!attacker) return;
    if (event.kind === "stopped") await strike(attacker, [...victims], gettext("Stopped!"), "good");
    else await strike(attacker, [...victims], gettext("Ouch!"), "bad");
    if (!byId("hand").contains(attacker)) await pause(READING_MS / 2);
  }

  /**
   * @param {GameEvent[]} events
   * @param {Board} board
   */
  async #score(events, board) {
    this.#table.say(gettext("The round is over. Let’s count the points!"));
    const flights = events.flatMap(({ seat, numbers: { gained, lost } }) => {
      const side = this.#side(seat);
      const total = onPlate(side, ".plate-score b");
      return [
        gained && sendPoints(`+${gained}`, "good", zone(side, "assets"), total),
        lost && sendPoints(`−${lost}`, "bad", zone(side, "attacks"), total),
      ];
    });
    await Promise.all(flights);
    drawScores(board);
    for (const event of events) this.#table.log(event);
    await Promise.all([pause(600), ...SIDES.map((side) => pulse(onPlate(side, ".plate-score b")))]);
  }

  /**
   * @param {View} view
   * @param {Prompt | null} prompt
   * @param {Board} board
   */
  #instruction(view, prompt, { plays, plays_left: left }) {
    if (view.outcome) return gettext("The game is over.");
    if (!prompt) {
      const name = view.players.find((player) => player.seat !== view.seat)?.name ?? "";
      return fill(gettext("%(name)s is thinking…"), { name });
    }
    if (prompt.moves.length === 1) return gettext("Nothing more to play. Press End turn.");
    if (left === plays) return fill(gettext("Your turn! Play up to %(left)s cards."), { left });
    const more = ngettext(
      "You can play %(left)s more card.",
      "You can play %(left)s more cards.",
      left,
    );
    return fill(more, { left });
  }
}

/** @param {GameEvent} event */
const isEnding = ({ kind }) => kind === "won" || kind === "tied";
