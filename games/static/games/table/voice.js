/** Speech, in the browser's own voices. Everything that is said is also shown. */

const RATE = 0.95;
const LONGEST_MS_A_LETTER = 130; // some browsers never report the end of speech

export const canSpeak = "speechSynthesis" in window;

export let isHushed = false;
/** @type {(() => void)[]} Run when the page is silenced. */
export const whenHushed = [];

/**
 * Silence every voice on the page, or let them speak again.
 * @param {boolean} hushed
 */
export function setHushed(hushed) {
  if (hushed && !isHushed) stopSpeaking();
  if (hushed) for (const listener of whenHushed) listener();
  isHushed = hushed;
}

export function stopSpeaking() {
  if (canSpeak) speechSynthesis.cancel();
}

/**
 * Say something that was asked for, on any page, muted or not. It cuts short what was being said.
 * @param {string} text
 * @returns {Promise<boolean>} Whether it was spoken to its end.
 */
export function speak(text) {
  stopSpeaking();
  return utter(text);
}

/**
 * Make a button read something aloud, and stop if it is pressed again meanwhile.
 * @param {HTMLElement} button
 * @param {() => string} text
 */
export function readsAloud(button, text) {
  let reading = "";
  button.hidden = !canSpeak;
  button.addEventListener("click", async () => {
    const words = text();
    if (words === reading) return stopSpeaking();
    reading = words;
    await speak(words);
    if (reading === words) reading = "";
  });
}

/** Speaks unasked, on a page that has a mute button. */
export class Voice {
  #muteButton = document.querySelector("#mute");
  #lastSaid = "";

  constructor() {
    const button = this.#muteButton;
    if (!button) return;
    button.ariaPressed = sessionStorage.getItem("muted") ?? "false";
    button.addEventListener("click", () => {
      button.ariaPressed = String(button.ariaPressed !== "true");
      sessionStorage.setItem("muted", button.ariaPressed);
      this.repeat();
    });
    // Safari stays silent unless the first speech starts inside a tap.
    document.addEventListener("click", () => this.#isOn && utter(" "), {
      capture: true,
      once: true,
    });
  }

  get isWanted() {
    return this.#muteButton !== null;
  }

  get #isOn() {
    return this.#muteButton?.ariaPressed === "false";
  }

  /**
   * @param {string} text
   * @returns {Promise<boolean>} Whether it was spoken to its end.
   */
  async say(text) {
    this.#lastSaid = text;
    this.hush();
    return this.#isOn && utter(text);
  }

  repeat() {
    return this.say(this.#lastSaid);
  }

  hush() {
    if (this.isWanted) stopSpeaking();
  }
}

/**
 * @param {string} text
 * @returns {Promise<boolean>}
 */
async function utter(text) {
  if (isHushed || !canSpeak) return false;
  const { lang } = document.documentElement;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang, rate: RATE });
  // A voice on the device itself sends nobody's name to a speech service.
  const local = speechSynthesis.getVoices().filter((each) => each.localService);
  const fitting = local.filter((each) => each.lang.startsWith(lang.slice(0, 2)));
  utterance.voice = fitting.find((each) => each.default) ?? fitting[0] ?? null;
  return new Promise((resolve) => {
    utterance.onend = () => resolve(true);
    utterance.onerror = () => resolve(false);
    setTimeout(() => resolve(false), 1500 + LONGEST_MS_A_LETTER * text.length);
    speechSynthesis.speak(utterance);
  });
}
