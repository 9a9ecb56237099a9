/** The line to the server: a WebSocket while one works, and polling whenever it does not. */

import { api, Refused } from "./http.js";

/** @import { View } from "./types.js" */

const POLL_MS = 1000;
const REPLY_MS = 3000;
const SILENCE_MS = 35_000; // two missed heartbeats
const LONGEST_RETRY_MS = 30_000;

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {View} view All of it that can change while no move is made. */
const circumstances = (view) => JSON.stringify({ ...view, as_of: 0, steps: [], board: null });

export class Connection {
  /** @type {WebSocket | null} Set only once the server has spoken on it. */
  #socket = null;
  /** @type {((reply: {type: string, status: number, detail: string} | null) => void) | null} */
  #onReply = null;
  #retryMs = 1000;
  #view;
  #onView;
  #onReachable;

  /**
   * @param {View} view
   * @param {(view: View) => void} onView Gets each view that has news in it.
   * @param {(reachable: boolean) => void} onReachable
   */
  constructor(view, onView, onReachable) {
    this.#view = view;
    this.#onView = onView;
    this.#onReachable = onReachable;
  }

  open() {
    this.#connect();
    this.#poll();
  }

  /**
   * Keep sending a move until it is confirmed or refused; the server applies it only once.
   * @param {number} prompt
   * @param {string} move
   */
  async send(prompt, move) {
    if (await this.#sendBySocket({ prompt, move })) return;
    while (!(await this.#request("moves/", { prompt, move }))) await sleep(POLL_MS);
  }

  get #isOver() {
    return this.#view.status === "finished";
  }

  /** @param {View} view */
  take(view) {
    this.#onReachable(true);
    const { revision, as_of: asOf, seat } = this.#view;
    if (view.seat !== seat) return window.location.reload(); // the teacher has moved us
    const isNews = view.as_of >= asOf && circumstances(view) !== circumstances(this.#view);
    if (view.revision < revision || (view.revision === revision && !isNews)) return;
    this.#view = view;
    this.#onView({ ...view, steps: view.steps.filter((step) => step.revision > revision) });
  }

  #connect() {
    if (this.#isOver) return;
    const { id, revision } = this.#view;
    const origin = window.location.origin.replace("http", "ws");
    const socket = new WebSocket(`${origin}/ws/sessions/${id}/?since=${revision}`);
    let watchdog = setTimeout(() => this.#drop(socket), SILENCE_MS);

    socket.onmessage = ({ data }) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => this.#drop(socket), SILENCE_MS);
      this.#socket = socket;
      this.#retryMs = 1000;
      const message = JSON.parse(data);
      if (message.type === "view") this.take(message.view);
      else if (message.type !== "alive") this.#onReply?.(message);
    };
    socket.onclose = () => this.#drop(socket);
  }

  /** @param {WebSocket} socket */
  #drop(socket) {
    if (!socket.onclose) return;
    socket.onclose = null;
    socket.onmessage = null;
    socket.close();
    this.#socket = null;
    this.#onReply?.(null);
    setTimeout(() => this.#connect(), this.#retryMs * (1 + Math.random()));
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  /** @param {object} message */
  async #sendBySocket(message) {
    const socket = this.#socket;
    if (!socket) return false;
    const timer = setTimeout(() => this.#drop(socket), REPLY_MS);
    const reply = await new Promise((resolve) => {
      this.#onReply = resolve;
      socket.send(JSON.stringify(message));
    });
    clearTimeout(timer);
    if (reply?.type === "refused") throw new Refused(reply.status, reply.detail);
    return reply !== null;
  }

  async #poll() {
    while (!this.#isOver) {
      await sleep(POLL_MS);
      if (!this.#socket) await this.#request("");
    }
  }

  /**
   * @param {string} action
   * @param {object} [body]
   * @returns {Promise<boolean>} Whether the server answered.
   */
  async #request(action, body) {
    const { id, revision } = this.#view;
    try {
      this.take(await api(`sessions/${id}/${action}?since=${revision}`, body));
      return true;
    } catch (error) {
      if (error instanceof Refused && body) throw error;
      this.#onReachable(false);
      return false;
    }
  }
}
