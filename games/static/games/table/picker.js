/** Turns taps and keys into a move: pick a card, confirm it, and pick its target if it needs one. */

import { cardText, elementOf, pieceElements, pieceIds } from "./cards.js";
import { byId, isCovered, stepFocus } from "./dom.js";
import { offerFocus } from "./focus.js";
import { narrate } from "./narrator.js";
import { showRefusal } from "./scenes.js";

/** @import { Move, Prompt } from "./types.js" */
/** @import { Stage } from "./stage.js" */

export class Picker {
  /** @type {Record<string, {tag: string, action: string}>} By verb: on the card, and on its button. */
  wordings = {
    play: { tag: gettext("Tap again to play"), action: gettext("Play this card") },
    discard: { tag: gettext("Tap again to discard"), action: gettext("Discard this card") },
  };
  /** @type {(() => void)[]} Run when the player picks a card up. */
  onSelect = [];
  /** @type {(moves: Move[]) => Promise<Move | null>} Settles what a card and its target leave open. */
  decide = async ([first]) => first;

  /** @type {Prompt | null} */
  #prompt = null;
  /** @type {number[]} */
  #hints = [];
  /** @type {number | null} */
  #selected = null;
  #aiming = false;
  #table;

  /** @param {Stage} table */
  constructor(table) {
    this.#table = table;
    byId("table").addEventListener("click", ({ target }) => {
      const piece = target instanceof Element ? target.closest(".piece") : null;
      if (piece instanceof HTMLElement) this.#tap(piece);
      else if (this.#selected !== null && isBareMat(target)) this.#select(null);
    });
    byId("table").addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && isUnderInspector(target)) this.#select(null);
    });
    byId("play-card").addEventListener("click", () => this.#confirm());
    byId("inspector-close").addEventListener("click", () => this.#putBack());
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  /**
   * Cards can be read at any time, and played only while there is a prompt.
   * @param {Prompt | null} prompt
   * @param {number[]} hints
   */
  offer(prompt, hints = []) {
    this.#prompt = prompt;
    this.#hints = hints;
    this.#aiming = false;
    if (this.#selected !== null && !elementOf(this.#selected)) this.#selected = null;
    this.#draw();
  }

  /**
   * A played card takes the focus with it, so give a keyboard player somewhere to go on from.
   * @param {HTMLElement} fallback
   */
  restoreFocus(fallback) {
    offerFocus(this.#withinReach().find((each) => each.dataset.state === "playable") ?? fallback);
  }

  /** What the arrow keys go round: the targets, or the hand and any card in play that can act. */
  #withinReach() {
    const inPlay = pieceElements(byId("mat"));
    if (this.#aiming) return pieceElements().filter((each) => each.dataset.state === "target");
    const ready = inPlay.filter((each) => each.dataset.state === "playable");
    return [...pieceElements(byId("hand")), ...ready];
  }

  /** @param {HTMLElement} element */
  #tap(element) {
    const ids = pieceIds(element);
    const aimed = this.#aiming && this.#moves().find((move) => ids.includes(move.target ?? -1));
    if (aimed) this.#play(this.#moves().filter((move) => move.target === aimed.target));
    else if (ids[0] !== this.#selected) this.#select(ids[0]);
    else if (this.#moves().length && !this.#aiming) this.#confirm();
    else if (!this.#refusal()) this.#select(null);
    const refusal = this.#prompt?.unplayable.find(({ piece }) => piece === this.#selected);
    if (refusal) showRefusal(element, refusal);
  }

  /** @param {number | null} piece */
  #select(piece) {
    this.#selected = piece;
    this.#aiming = false;
    this.#draw();
    if (piece !== null) for (const listener of this.onSelect) listener();
    const refusal = this.#refusal();
    if (refusal) this.#table.say(refusal, "refusal");
    else this.#table.sayAtRest();
    const { slug, tag = "" } = elementOf(piece ?? -1)?.dataset ?? {};
    if (slug) narrate(cardText(slug).rules, this.#moves().length ? tag : "");
  }

  #putBack() {
    const held = elementOf(this.#selected ?? -1);
    this.#select(null);
    held?.focus();
  }

  #confirm() {
    const moves = this.#moves();
    const targets = [...new Set(moves.map((move) => elementOf(move.target ?? -1)))];
    if (targets.length === 1) {
      this.#play(moves.filter((move) => move.target === moves[0].target));
      return;
    }
    this.#aiming = true;
    this.#draw();
    this.#table.say(gettext("Now pick one of the glowing cards."), "prompt");
    targets[0]?.focus();
  }

  /** @param {Move[]} moves */
  async #play(moves) {
    const prompt = this.#prompt;
    const move = moves.length > 1 ? await this.decide(moves) : moves[0];
    if (!prompt || !move) return;
    this.#selected = null;
    this.#table.send(prompt, move);
  }

  /** @param {KeyboardEvent} event */
  #press({ key, altKey, target }) {
    if (altKey || isCovered()) return;
    if (key === "Escape") this.#putBack();
    if (!this.#table.isPlayed) return; // a watcher's arrows step through the game
    if (target instanceof Element && target.closest(".side-panel")) return;
    stepFocus(key, this.#withinReach());
  }

  /** @param {number | null} piece */
  #moves(piece = this.#selected) {
    return piece === null ? [] : (this.#prompt?.moves.filter((move) => move.piece === piece) ?? []);
  }

  /** @param {number | null} piece */
  #refusal(piece = this.#selected) {
    return this.#prompt?.unplayable.find((each) => each.piece === piece)?.text;
  }

  /** @param {Move} move */
  #wording({ verb }) {
    return this.wordings[verb] ?? this.wordings.play;
  }

  #draw() {
    for (const element of pieceElements(byId("table"))) this.#mark(element);
    const card = this.#selected === null ? undefined : elementOf(this.#selected)?.dataset.slug;
    if (!card) this.#table.inspector.hide();
    else {
      const [move] = this.#moves();
      const action = move && !this.#aiming ? this.#wording(move).action : "";
      byId("play-card").dataset.verb = move?.verb ?? "";
      this.#table.inspector.show(card, { action, refusal: this.#refusal() });
    }
  }

  /** @param {HTMLElement} element */
  #mark(element) {
    const ids = pieceIds(element);
    const isSelected = ids[0] === this.#selected;
    const [move] = this.#moves(ids[0]);
    const isPlayable = move !== undefined;
    const isHint = isPlayable && this.#hints.includes(ids[0]);
    const isTarget = this.#aiming && this.#moves().some((move) => ids.includes(move.target ?? -1));
    const refusal = this.#refusal(ids[0]);

    let [state, tag] = [isPlayable ? "playable" : "idle", isHint ? gettext("Try me!") : ""];
    if (isTarget) [state, tag] = ["target", gettext("Pick")];
    else if (refusal) [state, tag] = ["unplayable", gettext("Not now")];
    else if (isSelected && isPlayable && !this.#aiming) tag = this.#wording(move).tag;

    element.ariaPressed = String(isSelected);
    element.ariaDescription = refusal ?? (tag || (isPlayable ? gettext("Ready") : null));
    element.dataset.state = state;
    element.toggleAttribute("data-hint", isHint);
    if (tag) element.dataset.tag = tag;
    else delete element.dataset.tag;
  }
}

/** @param {EventTarget | null} target */
const isBareMat = (target) =>
  target instanceof Element && target.closest(".mat") && !target.closest("button");

/**
 * On a small screen the inspector lies over the table, and must not hide the keyboard's focus.
 * @param {Element} element
 */
function isUnderInspector(element) {
  if (!element.matches(":focus-visible") || byId("inspector").hidden) return false;
  const { left, top, width, height } = element.getBoundingClientRect();
  const over = document.elementFromPoint(left + width / 2, top + height / 2);
  return byId("inspector").contains(over) && !byId("inspector").contains(element);
}
