/** Keeps a polled region up to date by replacing only what changed, so focus and taps survive. */

import { announceNews } from "./news.js";

/**
 * @param {Node} shown On the page.
 * @param {Node} before What the server last sent for it.
 * @param {Node} after
 */
function patch(shown, before, after) {
  if (before.isEqualNode(after)) return;
  const [children, size] = [[...shown.childNodes], after.childNodes.length];
  const isSameShell = before.cloneNode().isEqualNode(after.cloneNode());
  if (isSameShell && before.childNodes.length === size && children.length === size) {
    children.forEach((child, i) => void patch(child, before.childNodes[i], after.childNodes[i]));
  } else {
    shown.parentNode?.replaceChild(document.importNode(after, true), shown);
  }
}

/**
 * What tells a control from its neighbours, and stays the same when it is drawn again.
 * @param {Element} control
 */
function purposeOf(control) {
  const own = ["id", "href", "formaction", "name", "aria-label", "aria-labelledby"];
  const action = control.closest("form")?.getAttribute("action");
  return [control.localName, action, ...own.map((name) => control.getAttribute(name))].join();
}

/**
 * Make a change, and if it replaces what had the focus, focus the new one, or else the region.
 * @param {HTMLElement} region
 * @param {() => void} change
 */
function keepingFocus(region, change) {
  const focused = document.activeElement;
  const purpose = focused && purposeOf(focused);
  change();
  if (!focused || focused.isConnected) return;
  const heir = [...region.querySelectorAll("*")].find((each) => purposeOf(each) === purpose);
  region.tabIndex = -1;
  (heir instanceof HTMLElement ? heir : region).focus({ preventScroll: true });
}

/** @param {Element} region */
function offerPause(region) {
  const button = document.getElementById("pause-updates");
  if (!button) return;
  button.hidden = false;
  button.addEventListener("click", () => {
    button.ariaPressed = String(button.ariaPressed !== "true");
  });
  region.addEventListener("htmx:beforeRequest", (event) => {
    if (button.ariaPressed === "true") event.preventDefault();
  });
}

/** @param {Element} region */
function warnWhenStale(region) {
  const warning = document.getElementById("stale");
  region.addEventListener("htmx:afterRequest", (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    if (warning && detail.elt === region) warning.hidden = detail.successful === true;
  });
}

const TOKEN = "[name=csrfmiddlewaretoken]";

/** @param {HTMLElement} region */
export function keepLive(region) {
  let before = region.cloneNode(true);
  offerPause(region);
  warnWhenStale(region);
  region.addEventListener("htmx:beforeSwap", (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    detail.shouldSwap = false;
    const page = new DOMParser().parseFromString(detail.serverResponse, "text/html");
    const after = page.querySelector("[data-live]");
    if (!after) return;
    // A token differs in every response, yet all of them stay valid.
    const token = region.querySelector(TOKEN)?.getAttribute("value");
    for (const input of token ? after.querySelectorAll(TOKEN) : []) {
      input.setAttribute("value", token ?? "");
    }
    keepingFocus(region, () => {
      if (before.childNodes.length === after.childNodes.length) {
        const shown = [...region.childNodes];
        shown.forEach((child, i) => void patch(child, before.childNodes[i], after.childNodes[i]));
      } else {
        region.replaceChildren(...document.importNode(after, true).childNodes);
      }
    });
    announceNews();
    before = after;
  });
}
