/** Keeps something up to date from the server, one request at a time, so answers come in order. */

const RETRY_MS = 4000;

export class Latest {
  #look;
  #queue = Promise.resolve();
  #timer = 0;

  /** @param {() => Promise<number | null>} look Gives the time until the next look, if any. */
  constructor(look) {
    this.#look = look;
  }

  /**
   * Look again, once whatever is under way has finished.
   * @param {() => Promise<number | null>} look Another way to do it, this once.
   */
  refresh(look = this.#look) {
    this.#queue = this.#queue.then(async () => {
      clearTimeout(this.#timer);
      const wait = await look().catch(() => RETRY_MS);
      if (wait !== null) this.#timer = setTimeout(() => this.refresh(), wait);
    });
    return this.#queue;
  }
}
