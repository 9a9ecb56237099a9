import { find } from "./dom.js";
import { leaveFor } from "./leaving.js";

const TIMEOUT_MS = 8000;
const CALL_MS = 2500;

const csrfToken = () => find("[name=csrfmiddlewaretoken]", HTMLInputElement).value;

/** The server answered, and said no. */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {string} detail
   */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/**
 * Call the API: a POST if there is a body. Any error but `Refused` is worth retrying.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function api(path, body) {
  const response = await fetch(`/api/v1/${path}`, {
    method: body ? "POST" : "GET",
    body: body ? JSON.stringify(body) : null,
    headers: body ? { "Content-Type": "application/json", "X-CSRFToken": csrfToken() } : {},
    keepalive: true, // so that a page can say goodbye as it closes
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.status >= 500 || response.status === 429) throw new Error(response.statusText);
  const answer = response.status === 204 ? null : await response.json();
  if (response.ok) return answer;
  // Signed out, replaced by another person, or taken out of the game: this page is no longer theirs.
  // The wait lets a teacher's call to another table come first.
  if ([401, 403, 404].includes(response.status)) setTimeout(() => leaveFor("/"), CALL_MS);
  throw new Refused(response.status, answer.detail);
}
