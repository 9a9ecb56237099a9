/** Presses a button for the player when a bar on it runs out. */

const TICK_MS = 50;

export class Countdown {
  #timer = 0;
  /** @type {HTMLElement | null} */
  #bar = null;

  /**
   * Time stands still while a dialog covers the table.
   * @param {HTMLElement} bar
   * @param {number} ms
   * @param {() => void} onLapse
   */
  start(bar, ms, onLapse) {
    this.stop();
    this.#bar = bar;
    let [left, last] = [ms, performance.now()];
    const tick = () => {
      const now = performance.now();
      if (!document.querySelector("dialog[open]")) left -= now - last;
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
