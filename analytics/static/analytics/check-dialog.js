/** One quick check on screen. It covers the table, so the answer cannot be read off a card. */

import { cardFace, cardText } from "../games/table/cards.js";
import { byId, closing, fill, find, make, stepFocus } from "../games/table/dom.js";
import { pulse, shake } from "../games/table/effects.js";
import { api } from "../games/table/http.js";

/**
 * @typedef {{id: string, attack_card: string | null, story: string | null, options: string[], was_under_attack: boolean}} Check
 * @typedef {{chosen_card: string, answer_card: string, correct: boolean, hinted: boolean, explanation: string}} Verdict
 * @typedef {"star" | "answered" | "skipped"} Result
 */

const SETTLE_MS = 700;
const LONGEST_SETTLE_MS = 1500;

export class CheckDialog {
  #dialog = find("#check", HTMLDialogElement);
  /** @type {Result} */
  #result = "skipped";
  #answerSent = false;
  #openedAt = 0;
  #settledAt = 0;
  #inspector;
  #voice;
  #offersLookUp;

  /** @param {import("../games/table/table.js").Table} table */
  constructor({ inspector, voice, isForNonReaders }) {
    this.#inspector = inspector;
    this.#voice = voice;
    this.#offersLookUp = !isForNonReaders;
    byId("check-repeat").hidden = !voice.isWanted;
    for (const id of ["check-skip", "check-done"]) {
      byId(id).addEventListener("click", () => this.#dialog.close());
    }
    this.#dialog.addEventListener("click", (event) => this.#ignoreStrayTap(event), true);
    this.#dialog.addEventListener("keydown", ({ key }) => stepFocus(key, this.#options));
  }

  /**
   * @param {Check} check
   * @returns {Promise<Result>}
   */
  async ask(check) {
    this.#result = "skipped";
    this.#answerSent = false;
    this.#draw(check);
    this.#openedAt = performance.now();
    this.#settledAt = this.#openedAt + SETTLE_MS;
    this.#dialog.showModal();
    byId("check-question").focus(); // not an option: a key pressed for the game must not answer
    byId("check-repeat").onclick = () => this.#readAloud(check);
    this.#readAloud(check);
    await closing(this.#dialog);
    this.#voice.hush();
    if (!this.#answerSent) api(`checks/${check.id}/answer/`, { card: "" }).catch(() => {});
    return this.#result;
  }

  /**
   * The check can open under a finger that is still tapping the table. That is no answer.
   * @param {MouseEvent} event
   */
  #ignoreStrayTap(event) {
    const byKeyboard = event.detail === 0;
    if (byKeyboard || performance.now() >= this.#settledAt) return;
    event.stopPropagation();
    this.#settledAt = Math.min(performance.now() + SETTLE_MS, this.#openedAt + LONGEST_SETTLE_MS);
  }

  /** @param {Check} check */
  #draw(check) {
    byId("check-question").textContent = question(check);
    byId("check-story").textContent = check.story;
    byId("check-attack").replaceChildren(
      ...(check.attack_card ? [cardFace(check.attack_card)] : []),
    );
    this.#dialog.toggleAttribute("data-story", check.story !== null);
    byId("check-lookup").replaceChildren();
    byId("check-options").replaceChildren(
      ...check.options.map((card) => this.#option(check, card)),
    );
    byId("check-hint").onclick = () => this.#lookUp(check);
    this.#say("");
    this.#setAnswered(false);
  }

  /**
   * The question, and then each option as it lights up; or, once it is answered, the verdict.
   * @param {Check} check
   */
  async #readAloud(check) {
    if (this.#answerSent) {
      await this.#voice.say(byId("check-verdict").textContent ?? "");
      return;
    }
    const { name = "", tagline = "" } = check.attack_card ? cardText(check.attack_card) : {};
    const asking = check.story ?? `${name}. ${tagline} ${gettext("What stops it?")}`;
    let wasHeard = await this.#voice.say(asking);
    for (const option of this.#options) {
      if (!wasHeard) return;
      option.classList.add("spoken");
      wasHeard = await this.#voice.say(`${cardText(option.value).design}?`);
      option.classList.remove("spoken");
    }
  }

  /**
   * @param {Check} check
   * @param {string} card
   */
  #option(check, card) {
    const button = make("button", { type: "button", className: "piece" }, cardFace(card));
    button.ariaLabel = cardText(card).design;
    button.value = card;
    button.addEventListener("click", () => this.#answer(check, card));
    return make("div", {}, button, make("div", { className: "check-rules" }));
  }

  get #options() {
    return [...byId("check-options").querySelectorAll("button")];
  }

  /** @param {Check} check */
  async #lookUp(check) {
    if ((await this.#post(`checks/${check.id}/hint/`, {})) === undefined) return;
    const { attack_card: attack } = check;
    /** @param {string} card */
    const notes = (card) => this.#inspector.notes.map((note) => note(card));
    if (attack) byId("check-lookup").replaceChildren(...notes(attack));
    for (const { value: card, nextElementSibling: caption } of this.#options) {
      caption?.replaceChildren(...(attack ? [cardText(card).rules] : notes(card)));
    }
    byId("check-hint").hidden = true;
    byId("check-question").focus();
  }

  /**
   * @param {Check} check
   * @param {string} card
   */
  async #answer(check, card) {
    for (const option of this.#options) option.disabled = true;
    this.#answerSent = true;
    /** @type {Verdict | undefined} */
    const verdict = await this.#post(`checks/${check.id}/answer/`, { card });
    if (verdict?.chosen_card === "") this.#dialog.close(); // it was skipped on another device
    if (!verdict?.chosen_card) {
      for (const option of this.#options) option.disabled = false;
      return;
    }
    this.#result = verdict.correct && !verdict.hinted ? "star" : "answered";
    for (const option of this.#options) {
      const isAnswer = option.value === verdict.answer_card;
      option.dataset.verdict = isAnswer ? "answer" : "other";
      option.nextElementSibling?.replaceChildren();
      if (isAnswer) {
        option.dataset.tag = `✓ ${gettext("This one!")}`;
        pulse(option);
      } else if (option.value === verdict.chosen_card) {
        option.dataset.tag = `✗ ${gettext("You picked")}`;
        shake(option);
      }
    }
    this.#say(make("b", {}, opening(verdict)), " ", verdict.explanation);
    byId("check-verdict").dataset.result = verdict.correct ? "right" : "wrong";
    this.#setAnswered(true);
    byId("check-done").focus();
    this.#readAloud(check);
  }

  /**
   * @param {string} path
   * @param {object} body
   */
  #post(path, body) {
    return api(path, body).catch(() => this.#say(gettext("That didn’t get through. Try again.")));
  }

  /** @param {(Node | string)[]} words */
  #say(...words) {
    byId("check-verdict").replaceChildren(...words);
    delete byId("check-verdict").dataset.result;
  }

  /** @param {boolean} answered */
  #setAnswered(answered) {
    byId("check-hint").hidden = answered || !this.#offersLookUp;
    byId("check-skip").hidden = answered;
    byId("check-done").hidden = !answered;
  }
}

/** @param {Check} check */
function question({ attack_card: attack, was_under_attack: isUrgent }) {
  if (!attack) return gettext("What is it?");
  const sentence = isUrgent
    ? gettext("%(attack)s is hitting you! Which card stops it?")
    : gettext("Which card stops %(attack)s?");
  return fill(sentence, { attack: cardText(attack).design });
}

/** @param {Verdict} verdict */
function opening({ correct, hinted, answer_card: answer }) {
  if (!correct)
    return fill(gettext("Not this time. It’s %(card)s."), { card: cardText(answer).design });
  return hinted
    ? gettext("That’s it! Remember it next time for a star.")
    : gettext("Yes! You earned a star.");
}
