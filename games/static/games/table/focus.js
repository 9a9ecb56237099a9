/** Keeps the focus on the table when the card or button that had it is taken away. */

import { byId, find, isCovered } from "./dom.js";

const HOME = "[data-focus-home]";

let hasBegun = false;

const isLost = () =>
  document.activeElement?.matches("body, :disabled, [hidden], [hidden] *, dialog:not([open]) *");

/** A browser is content with a sliver of a card, and a new deal can push even that out of sight. */
function slideHandToFocus() {
  const card = document.querySelector(".hand .piece:focus-visible");
  const hand = card?.closest(".hand");
  if (!card || !hand) return;
  const [inner, outer] = [card.getBoundingClientRect(), hand.getBoundingClientRect()];
  hand.scrollLeft += Math.min(inner.left - outer.left, 0) + Math.max(inner.right - outer.right, 0);
}

/** Until there is something to do, the focus waits on the player's own cards. */
export function guardFocus() {
  const begin = () => {
    hasBegun = true;
  };
  const rescue = () => {
    if (hasBegun && isLost() && !isCovered())
      find(HOME, HTMLElement).focus({ preventScroll: true });
    slideHandToFocus();
  };
  byId("table").addEventListener("focusin", begin);
  byId("table").addEventListener("focusin", slideHandToFocus);
  document.addEventListener("keydown", begin);
  new MutationObserver(rescue).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "hidden", "open"],
  });
}

/**
 * Move the focus to the next thing to do, unless the player has put it somewhere themselves.
 * @param {HTMLElement} element
 */
export function offerFocus(element) {
  const isAdrift = isLost() || document.activeElement?.matches(HOME);
  if (hasBegun && isAdrift && !isCovered()) element.focus();
}
