/** Presses a button for the player when a bar on it runs out, unless they have turned that off. */

import { isCovered } from "./dom.js";

const TICK_MS = 50;

export class Countdown {
  #timer = 0;
  /** @type {HTMLElement | null} */
  #bar = null;

  /** @param {() => void} onSwitched Runs when the player turns countdowns on or off. */
  constructor(onSwitched) {
    const switches = [...document.querySelectorAll("[name=countdowns]")].filter(
      (each) => each instanceof HTMLInputElement,
    );
    for (const box of switches) {
      box.checked = this.isOn;
      box.addEventListener("change", () => {
        localStorage.setItem("countdowns", box.checked ? "on" : "off");
        for (const other of switches) other.checked = box.checked;
        this.stop();
        onSwitched();
      });
    }
  }

  get isOn() {
    return localStorage.getItem("countdowns") !== "off";
  }

  /**
   * Time stands still while a dialog covers the table.
   * @param {HTMLElement} bar
   * @param {number} ms
   * @param {() => void} onLapse
   */
  start(bar, ms, onLapse) {
    this.stop();
    if (!this.isOn) return;
    this.#bar = bar;
    let [left, last] = [ms, performance.now()];
    const tick = () => {
      const now = performance.now();
      if (!isCovered()) left -= now - last;
      last = now;
      bar.style.setProperty("--left", `${(100 * left) / ms}%`);
      if (left > 0) return;
      this.stop();
      onLapse();
    };
    bar.toggleAttribute("data-counting", true);
    this.#timer = setInterval(tick, TICK_MS);
    tick();
  }

  stop() {
    clearInterval(this.#timer);
    this.#bar?.removeAttribute("data-counting");
    this.#bar = null;
  }
}
