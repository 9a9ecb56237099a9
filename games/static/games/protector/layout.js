/** Protector's table: how each move is acted out, and what the player is asked to do. */

import { byId, fill, find } from "../table/dom.js";
import { drawPlayer } from "../table/furniture.js";
import { rearrange } from "../table/motion.js";
import { pause } from "../table/pace.js";
import { Picker } from "../table/picker.js";
import {
  announceTurn,
  clash,
  countPoints,
  isClash,
  isEnding,
  land,
  READING_MS,
  reveal,
} from "../table/scenes.js";
import { drawCards, drawScores, drawTurn, fitZones, plate, zone } from "./board.js";

/** @import { GameEvent, Layout, Prompt, Step, View } from "../table/types.js" */
/** @import { Stage } from "../table/stage.js" */
/** @import { Board, Side } from "./board.js" */

/** @implements {Layout} */
export class ProtectorLayout {
  #endTurn = find("#end-turn", HTMLButtonElement);
  #table;
  #picker;

  /** @param {Stage} table */
  constructor(table) {
    this.#table = table;
    this.#picker = new Picker(table);
    this.#endTurn.addEventListener("click", () => table.answer("end-turn"));
    window.addEventListener("resize", fitZones);
  }

  suspend() {
    this.#picker.offer(null);
  }

  /** @param {View} view */
  show(view) {
    const board = /** @type {Board} */ (view.board);
    const [prompt = null] = view.prompts;
    this.#drawPlayers();
    drawCards(board);
    drawScores(board);
    drawTurn(board, view.round, view.outcome ? null : this.#side(board.turn));
    this.#picker.offer(prompt, view.hints);
    this.#endTurn.disabled = !prompt?.moves.some((move) => move.verb === "end-turn");
    this.#endTurn.classList.toggle("nudge", !this.#endTurn.disabled && prompt?.moves.length === 1);
    this.#table.sayAtRest([this.#instruction(view, prompt, board), prompt ? "prompt" : "news"]);
    if (prompt) this.#picker.restoreFocus(this.#endTurn);
  }

  /** @param {Step} step */
  async play({ events, round, seat, ...step }) {
    const board = /** @type {Board} */ (step.board);
    this.#drawPlayers();
    if (seat === null) drawScores(board);
    for (const event of events) {
      if (event.kind === "played") await this.#playCard(event, events, board);
      if (isClash(event)) await clash(this.#table, event, byId("their-hand"));
    }
    await rearrange(() => drawCards(board), { source: byId("deck"), sink: byId("discards") });

    const scores = events.filter((event) => event.kind === "scored");
    if (scores.length) await this.#score(scores, board);
    const isOver = events.some(isEnding);
    drawTurn(board, round, isOver ? null : this.#side(board.turn));
    for (const event of events) {
      if (event.kind === "started" || isEnding(event)) this.#table.tell(event);
    }
    if (!isOver && board.turn !== seat && this.#side(board.turn) === "mine") {
      announceTurn(this.#table);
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

  /**
   * @param {GameEvent} event
   * @param {GameEvent[]} events All that its move did.
   * @param {Board} board
   */
  #playCard(event, events, board) {
    const victim = this.#side(event.seat) === "mine" ? "theirs" : "mine";
    const isAttack = board[victim].attacks.some(({ id }) => id === event.piece?.id);
    return isAttack && !events.some(isClash)
      ? land(this.#table, event, byId("their-hand"), { victim: plate(victim), points: -1 })
      : reveal(this.#table, event, byId("their-hand"));
  }

  /** A bot may take a seat in mid-game. */
  #drawPlayers() {
    for (const player of this.#table.view.players)
      drawPlayer(plate(this.#side(player.seat)), player);
  }

  /**
   * @param {GameEvent[]} events
   * @param {Board} board
   */
  async #score(events, board) {
    await countPoints(
      this.#table,
      events,
      () => drawScores(board),
      (seat) => {
        const side = this.#side(seat);
        return { plate: plate(side), gains: zone(side, "assets"), losses: zone(side, "attacks") };
      },
    );
  }

  /**
   * @param {View} view
   * @param {Prompt | null} prompt
   * @param {Board} board
   */
  #instruction(view, prompt, { plays, plays_left: left }) {
    if (view.outcome) return gettext("The game is over.");
    if (!prompt) return this.#table.waitingFor(view.waiting_for);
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
