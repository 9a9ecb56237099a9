/** CyberUno's table: how each move is acted out, and what the player is asked to do. */

import { cardText } from "../table/cards.js";
import { textOption } from "../table/chooser.js";
import { byId, fill, find } from "../table/dom.js";
import { shout } from "../table/effects.js";
import { drawPlayer, partOf } from "../table/furniture.js";
import { rearrange } from "../table/motion.js";
import { pause } from "../table/pace.js";
import { Picker } from "../table/picker.js";
import { isEnding, READING_MS } from "../table/scenes.js";
import { sound } from "../table/sound.js";
import { actOutAttack } from "./attacks.js";
import { colourName, drawCards, drawLastCard, drawStanding, plate } from "./board.js";
import { Calls } from "./calls.js";

/** @import { GameEvent, Layout, Move, Prompt, Step, View } from "../table/types.js" */
/** @import { Stage } from "../table/stage.js" */
/** @import { Board } from "./board.js" */

const QUIET = ["drew", "reshuffled", "shown"];
const GLANCE_MS = 450;
const ROUNDS_BETWEEN_CHECKS = 5;

/** @implements {Layout} */
export class UnoLayout {
  #draw = find("#draw", HTMLButtonElement);
  #decline = find("#decline", HTMLButtonElement);
  /** @type {Prompt | undefined} The prompt that the cards answer. */
  #prompt;
  #lastCheckRound = 0;
  #table;
  #picker;
  #calls;

  /** @param {Stage} table */
  constructor(table) {
    this.#table = table;
    this.#picker = new Picker(table);
    this.#calls = new Calls(table, () => this.#offerCards());
    this.#picker.decide = (moves) =>
      moves[0].choice
        ? this.#pickColour(moves)
        : table.chooser.pickPlayer(
            moves,
            table.view.players,
            (seat) => partOf(plate(seat), ".held").textContent,
          );
    for (const button of [this.#draw, this.#decline]) {
      button.addEventListener("click", () => table.answer(this.#cardless?.verb ?? ""));
    }
  }

  /** Drawing, keeping or suffering: whatever the prompt offers instead of a card. */
  get #cardless() {
    return this.#prompt?.moves.find((move) => move.piece === null);
  }

  suspend() {
    this.#picker.offer(null);
    this.#calls.suspend();
    this.#draw.disabled = true;
  }

  /** @param {View} view */
  show(view) {
    const board = /** @type {Board} */ (view.board);
    this.#drawPlayers();
    drawCards(board, view.seat);
    drawStanding(board);
    this.#prompt = view.prompts.find(({ kind }) => !["call", "catch", "challenge"].includes(kind));
    this.#offerCards();
    this.#drawButtons(board);
    if (this.#prompt) this.#picker.restoreFocus(this.#decline);
    this.#calls.show(board.is_timed);
    const tone = view.prompts.length ? "prompt" : "news";
    this.#table.sayAtRest([this.#instruction(view, board), tone]);

    const challenge = view.prompts.find(({ kind }) => kind === "challenge");
    if (challenge) this.#askAboutBluff(challenge, view, board);
  }

  /** @param {Step} step */
  async play({ events, seat, ...step }) {
    const board = /** @type {Board} */ (step.board);
    const own = this.#table.view.seat;
    this.#drawPlayers();
    const [first] = events;
    const played = first.kind.startsWith("played") ? first : null;
    const dealWon = events.find((event) => event.kind === "deal-won");
    const redraw = () => {
      if (dealWon && played?.piece) drawLastCard(played.piece, seat ?? own, seat === own);
      else drawCards(board, own);
    };
    const swap = events.find((event) => event.kind === "swapped" && event.seat === own);
    const from = played && seat !== own ? seat : (swap?.aimed_at ?? null);
    const source = from === null ? this.#draw : partOf(plate(from), ".held");

    if (played) this.#table.tell(played);
    // These need the pile and the hands as they were.
    const early = events.find(({ kind }) => kind === "stopped" || kind === "infected");
    if (early) await actOutAttack(this.#table, early);
    await rearrange(redraw, { source, sink: byId("pile") });
    if (played && !early && seat !== own) await pause(GLANCE_MS);
    for (const event of events) if (event !== played && event !== early) await this.#actOut(event);
    if (dealWon) {
      await rearrange(() => drawCards(board, own), { source: this.#draw, sink: this.#draw });
    }
    drawStanding(board);
    if (this.#table.isPlayed && board.turn === own && seat !== own) sound.play("turn");
  }

  /** @param {Step} step */
  startsWait({ events, seat, round, board }) {
    const own = this.#table.view.seat;
    const { turn, hand, pending_seat: pending } = /** @type {Board} */ (board);
    const isLull = seat === own && turn !== own && pending === null && hand.length !== 1;
    if (!isLull || events.some(isEnding) || round < this.#lastCheckRound + ROUNDS_BETWEEN_CHECKS) {
      return false;
    }
    this.#lastCheckRound = round;
    return true;
  }

  /** @param {GameEvent} event */
  isWorthLogging({ kind }) {
    return !QUIET.includes(kind) && kind !== "stuck" && kind !== "kept";
  }

  #drawPlayers() {
    const { players } = this.#table.view;
    for (const player of players) drawPlayer(plate(player.seat), player);
    if (players.length > 2) return;
    for (const { side, name } of players) {
      partOf(byId(`team-${side}`), ".plate-name").textContent = name;
    }
  }

  #offerCards() {
    const prompt = this.#prompt ? this.#calls.narrow(this.#prompt) : null;
    this.#picker.offer(prompt, this.#table.view.hints);
  }

  /** @param {GameEvent} event */
  async #actOut(event) {
    const { kind, seat, aimed_at: other, targets } = event;
    const cards = targets.map((piece) => piece.card);
    if (this.#table.isPlayed && (kind === "shown" || kind === "deal-won")) {
      this.#table.log(event);
      await this.#table.chooser.show(kind === "shown" ? this.#whoseHand(seat) : event.text, cards);
      return;
    }
    if (QUIET.includes(kind)) return;
    if (kind === "skipped" || kind === "phished") return actOutAttack(this.#table, event);
    this.#table.tell(event);
    /** @type {Record<string, [string, "good" | "bad" | "banner", number | null]>} */
    const shouts = {
      called: [gettext("UNO!"), "banner", seat],
      caught: [gettext("Caught!"), "bad", other],
      swapped: [gettext("Swap!"), "good", other],
      bluffed: [gettext("Bluff!"), "bad", seat],
    };
    const [text, tone, at] = shouts[kind] ?? [];
    if (text) await shout(text, tone, plate(at ?? 0));
    if (seat !== this.#table.view.seat || kind !== "picked-up") {
      await pause(["picked-up", "stuck", "kept"].includes(kind) ? GLANCE_MS : READING_MS / 1.5);
    }
  }

  /** @param {number | null} seat */
  #whoseHand(seat) {
    const name = this.#table.view.players.find((player) => player.seat === seat)?.name ?? "";
    return fill(gettext("%(name)s’s hand. Only you can see it."), { name });
  }

  /** @param {Move[]} moves */
  #pickColour(moves) {
    /** @type {[HTMLButtonElement, Move][]} */
    const options = moves.map((move) => {
      const button = textOption(colourName(move.choice ?? ""), "swatch");
      button.dataset.suit = move.choice ?? "";
      return [button, move];
    });
    const { hand } = /** @type {Board} */ (this.#table.view.board);
    const cards = hand.filter(({ id }) => id !== moves[0].piece).map(({ card }) => card);
    return this.#table.chooser.ask(gettext("Pick a color"), options, { cards: cards.sort() });
  }

  /**
   * @param {Prompt} prompt
   * @param {View} view
   * @param {Board} board
   */
  async #askAboutBluff(prompt, view, { pending_seat: suspect, to_match: toMatch }) {
    const name = view.players.find((player) => player.seat === suspect)?.name ?? "";
    const [challenge, pass] = prompt.moves;
    const mayCatch = view.prompts.find(({ kind }) => kind === "catch");
    /** @type {[HTMLButtonElement, [Prompt, Move]][]} */
    const options = [
      [textOption(gettext("It’s a bluff!"), "primary"), [prompt, challenge]],
      [textOption(gettext("Let it go (safe)"), "go"), [prompt, pass]],
    ];
    if (mayCatch) options.push([textOption(gettext("Catch!")), [mayCatch, mayCatch.moves[0]]]);
    const question = gettext(
      "%(name)s claims to have no match for this, and nothing %(colour)s. If you call it a bluff, whoever is wrong draws 4.",
    );
    const [card, colour] = toMatch ?? [];
    const answer = await this.#table.chooser.ask(
      fill(question, { name, colour: colourName(colour ?? "") }),
      options,
      {
        cards: card ? [card] : [],
        mayGoBack: false,
      },
    );
    if (answer) this.#table.send(...answer);
  }

  /** @param {Board} board */
  #drawButtons({ penalty }) {
    /** @type {Record<string, string>} */
    const labels = {
      drawn: gettext("Keep it"),
      penalty: fill(gettext("Draw %(penalty)s"), { penalty }),
      phished: gettext("Show my hand"),
    };
    const kind = this.#prompt?.kind ?? "";
    this.#decline.textContent = labels[kind] ?? gettext("Draw a card");
    this.#decline.disabled = !this.#cardless;
    this.#decline.classList.toggle(
      "nudge",
      this.#prompt?.moves.every((m) => m.piece === null) ?? false,
    );
    this.#draw.disabled = !this.#cardless || !["turn", "penalty"].includes(kind);
  }

  /**
   * @param {View} view
   * @param {Board} board
   */
  #instruction(view, { top, colour, penalty }) {
    const kinds = view.prompts.map(({ kind }) => kind);
    const hasPlays = this.#prompt?.moves.some((move) => move.piece !== null);
    const fields = { card: cardText(top.card).design, colour: colourName(colour), penalty };
    if (view.outcome) return gettext("The match is over.");
    if (kinds.includes("call")) return gettext("One card left. Quick, press UNO!");
    switch (this.#prompt?.kind) {
      case "turn":
        if (!hasPlays) return gettext("Nothing matches. Draw a card.");
        return fill(gettext("Your turn! The color is %(colour)s."), fields);
      case "drawn":
        return hasPlays
          ? gettext("You can play the card that you drew, or keep it.")
          : gettext("No luck. Press Keep it.");
      case "penalty":
        return hasPlays
          ? fill(gettext("%(card)s! Answer it with a card, or draw %(penalty)s."), fields)
          : fill(gettext("%(card)s! You must draw %(penalty)s."), fields);
      case "phished":
        return hasPlays
          ? gettext("Phishing! Stop it with a card, or show your hand.")
          : gettext("Phishing! You must show your hand.");
    }
    if (kinds.includes("catch")) return gettext("Did somebody forget to call UNO?");
    return kinds.length ? gettext("It is your choice.") : this.#table.waitingFor(view.waiting_for);
  }
}
