/** How fast things happen. With reduced motion nothing moves, but there is still time to read. */

import { byId } from "./dom.js";
import { sound } from "./sound.js";

const FAST_SHARE = 0.3;
const stillness = window.matchMedia("(prefers-reduced-motion: reduce)");
const fastButton = byId("fast");

fastButton.ariaPressed = sessionStorage.getItem("fast") ?? "false";
fastButton.addEventListener("click", () => {
  fastButton.ariaPressed = String(fastButton.ariaPressed !== "true");
  sessionStorage.setItem("fast", fastButton.ariaPressed);
});

export const isHurried = () => fastButton.ariaPressed === "true";

/** @param {number} ms */
const paced = (ms) => (isHurried() ? ms * FAST_SHARE : ms);

/** @type {Set<() => void>} */
const sleepers = new Set();
let isSkipping = false;

/**
 * While skipping, whatever is being acted out runs to its end at once.
 * @param {boolean} skips
 */
export function setSkipping(skips) {
  isSkipping = skips;
  sound.isSkipping = skips;
  if (!skips) return;
  for (const animation of document.getAnimations()) animation.cancel();
  for (const wake of sleepers) wake();
}

/** @param {number} ms */
export async function pause(ms) {
  if (document.hidden || isSkipping) return;
  await new Promise((resolve) => {
    const wake = () => resolve(sleepers.delete(wake));
    sleepers.add(wake);
    setTimeout(wake, paced(ms));
  });
}

export const isStill = () => stillness.matches || document.hidden || isSkipping;

/**
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {number} ms
 * @param {{delay?: number, easing?: string}} timing
 */
export async function animate(element, frames, ms, { delay = 0, easing = "ease-in-out" } = {}) {
  if (isStill()) return;
  element.animate(frames, { duration: paced(ms), delay: paced(delay), easing, fill: "backwards" });
  await pause(ms + delay);
}
