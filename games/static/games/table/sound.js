/** Sound effects, on a page that has their switch. They are off until somebody asks for them. */

import { TUNES } from "./tunes.js";
import { isHushed, whenHushed } from "./voice.js";

/** @import { Note } from "./tunes.js" */

const LOUDNESS = 0.35;
const SILENCE = 0.001; // an exponential fade cannot reach 0
const ONSET_SECONDS = 0.008; // any quicker clicks
const ECHO_SECONDS = 0.06;

class Sound {
  /** Set while a replay runs to the end of a move. */
  isSkipping = false;
  #button = document.getElementById("sounds");
  /** A school's devices are shared, and the next child has not asked for sound. */
  #key = `sounds:${this.#button?.dataset.listener}`;
  /** @type {AudioContext | null} */
  #context = null;
  /** @type {Set<AudioScheduledSourceNode>} */
  #sounding = new Set();
  /** @type {Map<string, number>} */
  #lastPlayed = new Map();

  constructor() {
    const button = this.#button;
    if (!button) return;
    button.ariaPressed = String(localStorage.getItem(this.#key) === "on");
    button.addEventListener("click", () => this.#switch(!this.#isOn));
    // A child who presses Mute expects silence, so it turns the bell off too.
    const mute = document.getElementById("mute");
    const willMute = () => mute?.ariaPressed === "false";
    mute?.addEventListener("click", () => willMute() && this.#switch(false), { capture: true });
    // Browsers start audio only from a tap or a key.
    for (const type of ["click", "keydown"]) document.addEventListener(type, () => this.#wake());
    whenHushed.push(() => this.#stop());
  }

  get #isOn() {
    return this.#button?.ariaPressed === "true";
  }

  /** @param {keyof typeof TUNES} name */
  play(name) {
    const context = this.#context;
    if (context?.state !== "running" || !this.#isOn) return;
    if (isHushed || this.isSkipping || document.hidden) return;
    // Several seats score at once, and their sounds must not add up.
    if (context.currentTime < (this.#lastPlayed.get(name) ?? -1) + ECHO_SECONDS) return;
    this.#lastPlayed.set(name, context.currentTime);
    for (const note of TUNES[name]) {
      const source = synthesise(context, note);
      this.#sounding.add(source);
      source.onended = () => this.#sounding.delete(source);
    }
  }

  /** @param {boolean} isOn */
  async #switch(isOn) {
    this.#button?.setAttribute("aria-pressed", String(isOn));
    if (isOn) {
      localStorage.setItem(this.#key, "on");
      await this.#wake();
      this.play("turn"); // which tells a child who cannot read what the button is for
    } else {
      localStorage.removeItem(this.#key);
      this.#stop();
      await this.#context?.suspend();
    }
  }

  async #wake() {
    if (!this.#isOn) return;
    this.#context ??= new AudioContext();
    await this.#context.resume();
  }

  #stop() {
    for (const source of this.#sounding) source.stop();
    this.#sounding.clear();
  }
}

/**
 * @param {BaseAudioContext} context
 * @param {Note} note
 */
function synthesise(context, { hertz, seconds, at = 0, slidesTo, volume = 0.5, wave = "sine" }) {
  const [start, end] = [context.currentTime + at, context.currentTime + at + seconds];
  const pitched =
    wave === "noise"
      ? new BiquadFilterNode(context, { type: "bandpass" })
      : new OscillatorNode(context, { type: wave });
  pitched.frequency.setValueAtTime(hertz, start);
  if (slidesTo) pitched.frequency.exponentialRampToValueAtTime(slidesTo, end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume * LOUDNESS, start + ONSET_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  pitched.connect(envelope).connect(context.destination);

  const source = pitched instanceof OscillatorNode ? pitched : noise(context, seconds);
  if (source !== pitched) source.connect(pitched);
  source.start(start);
  source.stop(end);
  return source;
}

/**
 * @param {BaseAudioContext} context
 * @param {number} seconds
 */
function noise(context, seconds) {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}

export const sound = new Sound();
