/** One question on screen, at a table or in a quiz. `_check.html` is its markup. */

import { byId, fill, make, stepFocus } from "../games/table/dom.js";
import { api } from "../games/table/http.js";
import { sound } from "../games/table/sound.js";
import { canSpeak, speak, stopSpeaking } from "../games/table/voice.js";

/**
 * @typedef {{text: string, caption: string, picture: string, kind: string}} Tile
 * @typedef {{id: string, number: number, kind: string, level: string, story: string, prompt: string, subject: Tile | null, options: Tile[]}} Check
 * @typedef {Check & {choice: number | null, answer: number, correct: boolean, hinted: boolean, explanation: string}} Verdict
 * @typedef {"star" | "answered" | "skipped"} Result
 */

const SETTLE_MS = 700;
const LONGEST_SETTLE_MS = 1500;

export class CheckPanel {
  #panel = byId("check");
  /** @type {Result} */
  #result = "skipped";
  #answerSent = false;
  #openedAt = 0;
  #settledAt = 0;
  #leave = () => {};
  #voice;
  #offers;

  /**
   * @param {import("../games/table/voice.js").Voice} voice
   * @param {{lookUp: boolean, skip: boolean}} offers
   */
  constructor(voice, offers) {
    this.#voice = voice;
    this.#offers = offers;
    byId("check-repeat").hidden = !canSpeak;
    for (const id of ["check-skip", "check-done"]) {
      byId(id).addEventListener("click", () => this.leave());
    }
    this.#panel.addEventListener("click", (event) => this.#ignoreStrayTap(event), true);
    this.#panel.addEventListener("keydown", ({ key }) => stepFocus(key, this.#options));
  }

  /**
   * @param {Check} check
   * @returns {Promise<Result>} Once the student moves on.
   */
  async ask(check) {
    this.#result = "skipped";
    this.#answerSent = false;
    this.#draw(check);
    this.#openedAt = performance.now();
    this.#settledAt = this.#openedAt + SETTLE_MS;
    byId("check-question").focus(); // not an option: a key pressed for the game must not answer
    this.#readAloud(check);
    await new Promise((resolve) => {
      this.#leave = () => resolve(null);
    });
    stopSpeaking();
    if (!this.#answerSent) api(`checks/${check.id}/answer/`, { choice: null }).catch(() => {});
    return this.#result;
  }

  leave() {
    this.#leave();
  }

  /**
   * A question can open under a finger that is still tapping. That is no answer.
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
    Object.assign(this.#panel.dataset, { kind: check.kind, level: check.level });
    byId("check-question").textContent = check.prompt;
    byId("check-story").textContent = check.story;
    byId("check-subject").replaceChildren(...(check.subject ? [tile("span", check.subject)] : []));
    byId("check-options").replaceChildren(
      ...check.options.map((option, place) => {
        const button = tile("button", option);
        button.addEventListener("click", () => this.#answer(check, place));
        return button;
      }),
    );
    byId("check-hint").onclick = () => this.#lookUp(check);
    byId("check-repeat").onclick = () => this.#readAloud(check, speak);
    this.#say("");
    this.#setAnswered(false);
  }

  /**
   * The question, and then each option as it lights up; or, once it is answered, the verdict.
   * @param {Check} check
   * @param {typeof speak} say By default it speaks only on a page that speaks unasked.
   */
  async #readAloud(check, say = (text) => this.#voice.say(text)) {
    if (this.#answerSent) {
      await say(byId("check-verdict").textContent ?? "");
      return;
    }
    let wasHeard = await say(`${check.story} ${check.prompt}`.trim());
    for (const [place, option] of this.#options.entries()) {
      if (!wasHeard) return;
      option.classList.add("spoken");
      wasHeard = await say(`${check.options[place].text}?`);
      option.classList.remove("spoken");
    }
  }

  get #options() {
    return [...byId("check-options").querySelectorAll("button")];
  }

  /** @param {Check} check */
  async #lookUp(check) {
    /** @type {{hints: string[]} | undefined} */
    const found = await this.#post(`checks/${check.id}/hint/`, {});
    if (!found) return;
    for (const [place, option] of this.#options.entries()) {
      option.append(make("span", { className: "tile-hint" }, found.hints[place]));
    }
    byId("check-hint").hidden = true;
    byId("check-question").focus();
  }

  /**
   * @param {Check} check
   * @param {number} choice
   */
  async #answer(check, choice) {
    for (const option of this.#options) option.disabled = true;
    this.#answerSent = true;
    stopSpeaking();
    /** @type {Verdict | undefined} */
    const verdict = await this.#post(`checks/${check.id}/answer/`, { choice });
    if (!verdict) {
      for (const option of this.#options) option.disabled = false;
      this.#options[choice].focus();
    } else if (verdict.choice === null) {
      this.leave(); // it was skipped on another device
    } else this.#showVerdict(verdict);
  }

  /** @param {Verdict} verdict */
  #showVerdict(verdict) {
    this.#result = verdict.correct && !verdict.hinted ? "star" : "answered";
    for (const [place, option] of this.#options.entries()) {
      option.querySelector(".tile-hint")?.remove();
      option.dataset.verdict = place === verdict.choice ? "mistake" : "other";
      if (place === verdict.answer) option.dataset.verdict = "answer";
    }
    this.#say(make("b", {}, opening(verdict)), " ", verdict.explanation);
    byId("check-verdict").dataset.result = verdict.correct ? "right" : "wrong";
    if (verdict.correct) sound.play("right");
    this.#setAnswered(true);
    byId("check-done").focus();
    this.#readAloud(verdict);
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
    byId("check-hint").hidden = answered || !this.#offers.lookUp;
    byId("check-skip").hidden = answered || !this.#offers.skip;
    byId("check-done").hidden = !answered;
  }
}

/**
 * @template {"button" | "span"} Tag
 * @param {Tag} tag
 * @param {Tile} shown
 */
function tile(tag, { text, caption, picture, kind }) {
  const element = make(tag);
  element.className = `tile ${kind}`;
  if (picture) element.append(make("img", { src: picture, alt: "", draggable: false }));
  element.append(make("span", { className: "tile-text" }, text));
  if (caption) element.append(make("small", {}, caption));
  return element;
}

/** @param {Verdict} verdict */
function opening({ correct, hinted, kind, options, answer }) {
  if (correct) {
    return hinted
      ? gettext("That’s it! Remember it next time for a star.")
      : gettext("Yes! You earned a star.");
  }
  const sentence =
    kind === "term-to-meaning"
      ? gettext("Not this time. It’s the one with the check mark.")
      : gettext("Not this time. It’s %(answer)s.");
  return fill(sentence, { answer: options[answer].text });
}
