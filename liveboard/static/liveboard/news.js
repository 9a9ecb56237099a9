/** Passes on the room's word that something has changed for this student. */

/** @type {(() => void)[]} */
const listeners = [];
/** @type {string | null} */
let latest = null;

/** @param {() => void} listener Called at once too, if there has already been news. */
export function onNews(listener) {
  listeners.push(listener);
  if (latest) listener();
}

/** @param {string | null} stamp */
export function hear(stamp) {
  if (!stamp || stamp === latest) return;
  latest = stamp;
  for (const listener of listeners) listener();
}
