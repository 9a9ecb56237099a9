/** Defender's table: how each move is acted out, and what the player is asked to do. */

import { cardText, elementOf } from "../table/cards.js";
import { textOption } from "../table/chooser.js";
import { strike } from "../table/combat.js";
import { byId, fill, find } from "../table/dom.js";
import { drawPlayer, partOf } from "../table/furniture.js";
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
import {
  anchor,
  drawCards,
  drawScores,
  drawTurn,
  fitNetworks,
  harmOf,
  panel,
  plate,
} from "./board.js";
import { LastCall } from "./last-call.js";

/** @import { GameEvent, Layout, Move, Prompt, Step, View } from "../table/types.js" */
/** @import { Stage } from "../table/stage.js" */
/** @import { Board } from "./board.js" */

const QUIET = ["drew", "turn-ended"];
const NOTED_IN_PASSING = ["discarded", "replaced", "expired"];

/** @implements {Layout} */
export class DefenderLayout {
  #endTurn = find("#end-turn", HTMLButtonElement);
  #wasMyTurn = false;
  #table;
  #picker;
  #lastCall;

  /** @param {Stage} table */
  constructor(table) {
    this.#table = table;
    this.#picker = new Picker(table);
    this.#picker.wordings.use = {
      tag: gettext("Tap again to use"),
      action: gettext("Use this card"),
    };
    this.#picker.wordings["give-up"] = this.#picker.wordings.discard;
    this.#lastCall = new LastCall(table);
    this.#picker.onSelect.push(() => this.#lastCall.hold());
    this.#endTurn.addEventListener("click", () => this.#endTheTurn());
    this.#picker.decide = (moves) =>
      table.chooser.pickPlayer(
        moves,
        table.view.players,
        (seat) => partOf(plate(seat), ".plate-score").textContent,
      );
    window.addEventListener("resize", fitNetworks);
  }

  suspend() {
    this.#picker.offer(null);
    this.#lastCall.suspend();
  }

  /** @param {View} view */
  show(view) {
    const board = /** @type {Board} */ (view.board);
    const [prompt = null] = view.prompts;
    this.#drawPlayers();
    drawCards(board);
    drawScores(board);
    drawTurn(board, view.round);
    this.#wasMyTurn = board.turn === view.seat;
    if (prompt?.kind === "last-call" && this.#lastCall.isPointless(prompt)) {
      this.#table.answer("pass");
      return;
    }
    this.#picker.offer(prompt, view.hints);
    this.#lastCall.show(prompt?.kind === "last-call" ? prompt : null);
    this.#drawEndTurn(prompt, board);
    byId("table").dataset.asking = prompt?.kind ?? "";
    const isOwed = view.waiting_for.includes(view.seat) && prompt !== null;
    this.#table.sayAtRest([this.#instruction(view, prompt, board), isOwed ? "prompt" : "news"]);
    if (isOwed) this.#picker.restoreFocus(prompt.kind === "play" ? this.#endTurn : byId("pass"));
    if (prompt) this.#askInDialog(prompt, board);
  }

  /** @param {Step} step */
  async play({ events, round, ...step }) {
    const board = /** @type {Board} */ (step.board);
    this.#drawPlayers();
    this.#lastCall.show(null);
    const scores = events.filter((event) => event.kind === "scored");
    for (const event of events) {
      if (event === scores[0]) await this.#score(scores, board);
      else if (!scores.includes(event))
        await this.#actOut(event, events.some(isClash) ? null : harmOf(event, board));
    }
    const deck = partOf(plate(board.seat), ".in-deck");
    await rearrange(() => drawCards(board), { source: deck, sink: byId("caption") });
    drawScores(board);
    drawTurn(board, round);

    const isMyTurn = board.turn === board.seat;
    const isNewTurn = !this.#wasMyTurn || scores.length > 0;
    if (isMyTurn && isNewTurn && !events.some(isEnding)) {
      announceTurn(this.#table);
    }
    this.#wasMyTurn = isMyTurn;
  }

  /** @param {Step} step */
  startsWait({ events }) {
    const { seat } = this.#table.view;
    const isOwnEnd = (/** @type {GameEvent} */ e) => e.kind === "turn-ended" && e.seat === seat;
    return events.some(isOwnEnd) && !events.some(isEnding);
  }

  /** @param {GameEvent} event */
  isWorthLogging({ kind }) {
    return !QUIET.includes(kind);
  }

  #drawPlayers() {
    for (const player of this.#table.view.players) drawPlayer(plate(player.seat), player);
  }

  /** Ending a turn cannot be undone, and may force discards, so an untouched one is confirmed. */
  async #endTheTurn() {
    const { board, prompts } = this.#table.view;
    const { plays, plays_left: left, hand, hand_limit: limit } = /** @type {Board} */ (board);
    if (left === plays && hand.length > limit && prompts[0].moves.length > 1) {
      const question = gettext("End your turn without playing? You will have to discard.");
      const yes = textOption(gettext("End turn"), "primary");
      if (!(await this.#table.chooser.ask(question, [[yes, true]]))) return;
    }
    this.#table.answer("end-turn");
  }

  /**
   * @param {GameEvent} event
   * @param {ReturnType<typeof harmOf>} harm
   */
  async #actOut(event, harm) {
    const { kind, seat } = event;
    const hand = seat === null ? byId("hand") : partOf(plate(seat), ".in-hand");
    if (harm) await land(this.#table, event, hand, harm);
    else if (kind === "drained")
      await clash(this.#table, event, partOf(plate(seat ?? 0), ".in-deck"));
    else if (kind === "played" || kind === "played-on") await reveal(this.#table, event, hand);
    else if (isClash(event)) await clash(this.#table, event, hand);
    else if (NOTED_IN_PASSING.includes(kind)) this.#table.log(event);
    else if (!QUIET.includes(kind)) {
      this.#table.tell(event);
      if (kind === "skipped" && seat !== null) {
        panel(seat).classList.add("dark");
        await strike(elementOf(event.piece?.id ?? -1), [plate(seat)], gettext("Lights out!"));
      }
      await pause(READING_MS);
    }
  }

  /**
   * @param {GameEvent[]} events
   * @param {Board} board
   */
  #score(events, board) {
    return countPoints(
      this.#table,
      events,
      () => drawScores(board),
      (seat) => ({
        plate: plate(seat),
        gains: anchor(seat, "assets"),
        losses: anchor(seat, "attacks"),
      }),
    );
  }

  /**
   * @param {Prompt | null} prompt
   * @param {Board} board
   */
  #drawEndTurn(prompt, { hand, hand_limit: limit }) {
    const isPlaying = prompt?.moves.some((move) => move.verb === "end-turn") ?? false;
    const extra = isPlaying ? hand.length - limit : 0;
    this.#endTurn.disabled = !isPlaying;
    this.#endTurn.classList.toggle("nudge", isPlaying && prompt?.moves.length === 1);
    byId("must-discard").textContent =
      extra > 0 ? fill(gettext("and discard %(extra)s"), { extra }) : "";
  }

  /**
   * @param {Prompt} prompt
   * @param {Board} board
   */
  async #askInDialog(prompt, { hit, players, seat }) {
    const { chooser } = this.#table;
    /** @type {Move | null} */
    let move = null;
    if (prompt.kind === "choose-system") {
      move = await chooser.pickCard(gettext("Pick the System that you start with"), prompt.moves);
    } else if (prompt.kind === "react" && hit) {
      const [use, accept] = prompt.moves;
      const pieces = players[seat].network.placed.map(({ piece }) => piece);
      const guard = pieces.find(({ id }) => id === use.piece)?.card ?? "";
      const atStake = pieces.filter(({ id }) => id === hit.target).map(({ card }) => card);
      const names = { threat: cardText(hit.piece.card).name, guard: cardText(guard).name };
      move = await chooser.ask(
        fill(gettext("%(threat)s! Use your %(guard)s?"), names),
        [
          [textOption(gettext("Use it"), "go"), use],
          [textOption(gettext("Save it for later")), accept],
        ],
        { cards: [hit.piece.card, ...atStake, guard], mayGoBack: false },
      );
    }
    if (move) this.#table.send(prompt, move);
  }

  /**
   * @param {View} view
   * @param {Prompt | null} prompt
   * @param {Board} board
   */
  #instruction(view, prompt, { plays_left: left, hand, hand_limit: limit, players }) {
    if (view.outcome) return gettext("The game is over.");
    if (players[view.seat].network.is_out) {
      return gettext("You are out, and your game counts. Watch the rest, or press Home.");
    }
    const hasPlays = (prompt?.moves.length ?? 0) > 1;
    switch (prompt?.kind) {
      case "play":
        if (!hasPlays) return gettext("Nothing more to play. Press End turn.");
        if (left === 0) return gettext("No plays left, but Events are free.");
        return fill(
          ngettext(
            "Your turn! Play %(left)s more card, and any Events.",
            "Your turn! Play up to %(left)s cards, and any Events.",
            left,
          ),
          { left },
        );
      case "discard":
        return fill(gettext("Too many cards. Pick %(extra)s to discard."), {
          extra: hand.length - limit,
        });
      case "give-up":
        return gettext("Budget Cuts! Give up one asset. With no ISP you earn nothing.");
      case "last-call":
        return hasPlays
          ? gettext("Scoring is next. Last chance to play an Event!")
          : gettext("Scoring is next. You have no Event to play.");
      case "react":
      case "choose-system":
        return gettext("It is your choice.");
      default: {
        const waiting = this.#table.waitingFor(view.waiting_for);
        return hasPlays ? `${waiting} ${gettext("You may play an Event.")}` : waiting;
      }
    }
  }
}
