/** Guardian's table, for children who cannot read: one thing to tap at a time, and all of it spoken. */

import {
  cardFace,
  cardText,
  elementOf,
  pieceElements,
  pieceIds,
  stoppedBy,
} from "../table/cards.js";
import { block } from "../table/combat.js";
import { byId, fill, find, make } from "../table/dom.js";
import { pulse, sparks } from "../table/effects.js";
import { drawPlayer } from "../table/furniture.js";
import { rearrange, spotlight } from "../table/motion.js";
import { narrate } from "../table/narrator.js";
import { isHurried, pause } from "../table/pace.js";
import { Picker } from "../table/picker.js";
import { actOutAttack } from "./attacks.js";
import { drawBoard } from "./board.js";
import { Pointer } from "./pointer.js";

/** @import { GameEvent, Layout, Move, Prompt, Step, View } from "../table/types.js" */
/** @import { Stage } from "../table/stage.js" */
/** @import { Board } from "./board.js" */

const LOOKING_MS = 700;
const PATIENCE_MS = 5000; // a shorter wait for the partner is not worth saying
const ROUNDS_BETWEEN_CHECKS = 8;
const TOLD_ALOUD = ["protected", "removed", "unused-attack"];

/** @implements {Layout} */
export class GuardianLayout {
  #pointer = new Pointer((element) => this.#tapCard(element));
  /** @type {Picker | null} A watcher reads a card, where a player hears it. */
  #reader = null;
  /** @type {Prompt | undefined} */
  #prompt;
  #instruction = "";
  #spokenFor = "";
  #patience = 0;
  #lastCheckRound = 1;
  #table;

  /** @param {Stage} table */
  constructor(table) {
    this.#table = table;
    table.isForNonReaders = true;
    if (table.isPlayed) {
      byId("repeat").addEventListener("click", () => table.voice.say(this.#instruction));
      byId("say-help").addEventListener("click", () => this.#readHelp());
    } else this.#reader = new Picker(table);
    table.inspector.notes.push((card) => make("p", {}, cardText(card).tagline));
    this.#draw(/** @type {Board} */ (table.view.board));
  }

  suspend() {
    this.#prompt = undefined;
    this.#pointer.clear();
    clearTimeout(this.#patience);
  }

  /**
   * Both children move at once, and a partner's move must not snatch a choice away.
   * @param {Step} step
   */
  isUndisturbedBy(step) {
    const { seat, prompts } = this.#table.view;
    return step.seat !== seat && this.#prompt !== undefined && prompts[0]?.id === this.#prompt.id;
  }

  /** @param {View} view */
  show(view) {
    this.#draw(/** @type {Board} */ (view.board));
    if (this.#reader) {
      this.#reader.offer(null);
      return;
    }
    const [prompt] = view.prompts;
    if (prompt?.kind === "choose-asset" && prompt.id === this.#prompt?.id) return;
    this.#prompt = prompt;
    if (view.outcome) this.#table.sayAtRest([gettext("All done!"), "news"]);
    else if (!prompt) this.#instruct(this.#table.waitingFor(view.waiting_for), "news");
    else if (prompt.kind === "choose-asset") this.#chooseAsset(prompt);
    else if (prompt.kind === "place") this.#offerPlaces(prompt, prompt.moves[0].piece);
    else {
      this.#instruct(gettext("Tap the cards."), "prompt");
      this.#pointer.offer([[byId("deck"), () => this.#table.answer("draw")]]);
    }
    byId("plate-theirs").classList.toggle("active", !prompt && !view.outcome);
  }

  /** @param {Step} step */
  async play({ events: [event], board }) {
    const isOwn = event.seat === this.#table.view.seat;
    const isTold = TOLD_ALOUD.includes(event.kind) && (isOwn || event.kind !== "protected");
    const isChoosing = this.#prompt !== undefined;
    if (event.kind !== "drew" && !isChoosing) this.#table.tell(event);
    const speech = isTold && !isChoosing ? this.#table.voice.say(event.text) : null;

    await actOutAttack(event, isOwn, /** @type {Board} */ (board));
    const piles = { source: byId("deck"), sink: byId("bin") };
    await rearrange(() => this.#draw(/** @type {Board} */ (board)), piles);
    const landed = elementOf(event.piece?.id ?? -1);
    if (event.kind === "protected" && landed) sparks(landed, 16, 120);
    if (!isOwn && event.kind !== "drew") await pause(LOOKING_MS);
    if (!isHurried()) await speech;
    const isLesson = event.kind === "protected" && isOwn && this.#table.isPlayed;
    if (isLesson && landed) await this.#showWhatItStops(landed);
  }

  /** @param {Step} step */
  startsWait({ round }) {
    const isBreak = round % ROUNDS_BETWEEN_CHECKS === 1 && round > this.#lastCheckRound;
    if (isBreak) this.#lastCheckRound = round;
    return isBreak;
  }

  /** @param {GameEvent} event */
  isWorthLogging({ kind }) {
    return kind !== "drew";
  }

  /**
   * The checks ask which shield stops which attack, so the game has to show it first.
   * @param {HTMLElement} shield
   */
  async #showWhatItStops(shield) {
    const attacks = stoppedBy(shield.dataset.slug ?? "");
    const card = attacks[pieceIds(shield)[0] % attacks.length];
    const text = fill(gettext("It stops %(name)s!"), { name: cardText(card).name });
    this.#table.say(text);
    const speech = this.#table.voice.say(text);
    await spotlight({ id: 0, card }, byId("deck").getBoundingClientRect(), byId("caption"));
    await pause(LOOKING_MS);
    const attack = find(".spotlight", HTMLElement);
    await block(shield, [attack], gettext("Boing!"), { breaks: true });
    await pause(LOOKING_MS);
    attack.remove();
    if (!isHurried()) await speech;
  }

  /** @param {Board} board */
  #draw(board) {
    const { players, seat } = this.#table.view;
    for (const player of players) {
      drawPlayer(byId(player.seat === seat ? "plate-mine" : "plate-theirs"), player);
    }
    drawBoard(board);
  }

  /**
   * The partner's move redraws the table, which is no reason to say the same thing again.
   * @param {string} usual What is said outside a tutorial.
   * @param {"prompt" | "news"} tone
   */
  #instruct(usual, tone) {
    const text = this.#table.view.cue?.text ?? usual;
    this.#instruction = text;
    this.#table.sayAtRest([text, tone]);
    const occasion = `${this.#prompt?.id} ${text}`;
    clearTimeout(this.#patience);
    if (tone === "news")
      this.#patience = setTimeout(() => this.#table.voice.say(text), PATIENCE_MS);
    else if (occasion !== this.#spokenFor) this.#table.voice.say(text);
    this.#spokenFor = occasion;
  }

  /** @param {Prompt} prompt */
  async #chooseAsset(prompt) {
    const title = gettext("Pick something to keep safe!");
    this.#instruct(title, "prompt");
    const move = await this.#table.chooser.pickCard(title, prompt.moves);
    if (move) this.#table.send(prompt, move);
  }

  /**
   * @param {Prompt} prompt
   * @param {number | null} piece The drawn card that is to be placed.
   */
  #offerPlaces(prompt, piece) {
    const moves = prompt.moves.filter((move) => move.piece === piece);
    for (const each of pieceElements(byId("drawn-mine"))) {
      each.ariaPressed = String(pieceIds(each)[0] === piece);
    }
    const byIcon = /** @type {Board} */ (this.#table.view.board).matches_icons;
    const card = elementOf(piece ?? -1)?.dataset.slug ?? "";
    const { name } = cardText(card);
    this.#offerToRead(card);
    this.#instruct(fill(placing(moves[0], byIcon), { name }), "prompt");
    this.#pointer.offer(moves.map((move) => [placeOf(move), () => this.#table.send(prompt, move)]));
  }

  /** @param {HTMLElement} element */
  #tapCard(element) {
    const [piece] = pieceIds(element);
    const isOtherChoice = element.ariaPressed !== "true";
    pulse(element);
    if (isOtherChoice && this.#prompt?.moves.some((move) => move.piece === piece)) {
      this.#offerPlaces(this.#prompt, piece);
      return;
    }
    const card = element.dataset.slug ?? "";
    const { name, tagline } = cardText(card);
    this.#offerToRead(card);
    narrate(tagline);
    this.#table.voice.say(`${name}. ${tagline}`);
  }

  /**
   * There is no inspector here, so the speaker button shows which card it would read.
   * @param {string} card
   */
  #offerToRead(card) {
    this.#table.inspector.card = card;
    document.querySelector("#card-to-read")?.replaceChildren(cardFace(card));
  }

  #readHelp() {
    const steps = [...byId("help").querySelectorAll("li > :is(b, p), .icon-rule")];
    this.#table.voice.say(steps.map((step) => step.textContent).join(" "));
  }

  drawEnding() {
    const { stacks } = /** @type {Board} */ (this.#table.view.board).mine;
    const faces = stacks.map(({ asset }) => cardFace(asset.card));
    if (faces.length === 0) return [];
    return [
      make("p", { className: "kept-title" }, gettext("Look what you kept safe!")),
      make("div", { className: "kept" }, ...faces),
    ];
  }
}

/** @param {Move} move */
function placeOf({ verb, target }) {
  if (verb === "discard") return byId("bin");
  return elementOf(target ?? -1) ?? byId("free-place");
}

/**
 * @param {Move} move
 * @param {boolean} byIcon
 */
function placing(move, byIcon) {
  if (move.verb === "discard") return gettext("%(name)s has nowhere to go. Tap the trash can.");
  if (move.target === null) return gettext("%(name)s! Tap the empty spot.");
  if (byIcon) return gettext("%(name)s! Find a card with the same icon.");
  return byId("stacks-mine").contains(placeOf(move))
    ? gettext("%(name)s! Tap something to keep it safe.")
    : gettext("%(name)s! Tap a shiny card to take it away.");
}
