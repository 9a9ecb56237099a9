/** On every student's page: shows that they are here, and obeys the teacher's pause and calls. */

import { find } from "../games/table/dom.js";
import { leaveFor } from "../games/table/leaving.js";
import { setHushed } from "../games/table/voice.js";
import { hear } from "./news.js";

/** @typedef {{id: string, url: string}} Call */
/** @typedef {{student: string, paused_for: number, call: Call | null, news: string | null}} Orders */

const POLL_MS = 2000;
const SILENCE_MS = 70_000; // two missed repeats
const RETRY_MS = 10_000;

const curtain = find("#curtain", HTMLDialogElement);
let isPaused = false;
let pauseTimer = 0;
let heardAt = 0;

/** @param {boolean} paused */
function setPaused(paused) {
  isPaused = paused;
  setHushed(paused);
  if (paused && !curtain.open) curtain.showModal();
  if (!paused) curtain.close();
}

/** @param {Orders} orders */
function obey({ student, paused_for: seconds, call, news }) {
  if (student !== curtain.dataset.student) return void leave();
  clearTimeout(pauseTimer);
  setPaused(seconds > 0);
  if (seconds > 0) pauseTimer = setTimeout(() => setPaused(false), 1000 * seconds);
  if (call && call.id !== sessionStorage.getItem("call")) {
    // If the page is already on its way elsewhere, the next one follows the call.
    if (window.location.pathname === call.url || leaveFor(call.url)) {
      sessionStorage.setItem("call", call.id);
    }
  }
  hear(news);
}

/** Not a reload, or whoever signs in next would be sent on to this student's page. */
const leave = () => leaveFor("/");

async function ask() {
  const signal = AbortSignal.timeout(4 * POLL_MS);
  const response = await fetch("/api/v1/room/", { signal }).catch(() => null);
  if (response?.ok) obey(await response.json());
  else if (response && response.status < 429) leave();
}

async function poll() {
  if (Date.now() - heardAt > SILENCE_MS) await ask().catch(() => {});
  setTimeout(poll, POLL_MS);
}

function connect() {
  const socket = new WebSocket(`${window.location.origin.replace("http", "ws")}/ws/room/`);
  socket.onmessage = ({ data }) => {
    heardAt = Date.now();
    obey(JSON.parse(data));
  };
  socket.onclose = () => {
    if (heardAt) ask().catch(() => {});
    heardAt = 0;
    setTimeout(connect, RETRY_MS * (1 + Math.random()));
  };
}

curtain.addEventListener("close", () => setPaused(isPaused));
// A question that opens during the pause must not come out on top.
new MutationObserver((changes) => {
  if (isPaused && changes.some(({ target }) => target !== curtain)) curtain.close();
}).observe(document.body, { subtree: true, attributeFilter: ["open"] });
connect();
setTimeout(poll, POLL_MS);
