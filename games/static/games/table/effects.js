/** Flourishes: shouts, flying points and sparks. */

import { byId, make } from "./dom.js";
import { over } from "./motion.js";
import { animate, isStill, pause } from "./pace.js";
import { sound } from "./sound.js";

/** @typedef {{x: number, y: number}} Point */

export const SHOUT_MS = 850;
const SPARK_COLOURS = ["#ffc53d", "#2f8fff", "#19b37a", "#f0476a", "#ffffff"];

/** @param {Element} element */
export function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/**
 * @template {HTMLElement | SVGElement} Effect
 * @param {Effect} effect
 * @param {Point} point
 */
export function place(effect, { x, y }) {
  effect.style.left = `${x}px`;
  effect.style.top = `${y}px`;
  byId("effects").append(effect);
  return effect;
}

/**
 * A word at the edge of the screen is moved in, so that all of it can be read.
 * @param {string} text
 * @param {string} tone
 * @param {Point} point
 */
function placeWord(text, tone, point) {
  const word = place(make("span", { className: `shout ${tone}` }, text), point);
  const [across, down] = [word.offsetWidth / 2, word.offsetHeight / 2];
  return place(word, {
    x: Math.max(across, Math.min(point.x, window.innerWidth - across)),
    y: Math.max(down, Math.min(point.y, window.innerHeight - down)),
  });
}

/** @param {Element} element */
export const shake = (element) =>
  animate(element, { rotate: ["0deg", "-7deg", "6deg", "-4deg", "3deg", "0deg"] }, 400);

/** @param {Element} element */
export const pulse = (element) => animate(element, { scale: [1, 1.35, 1] }, 400);

/**
 * @param {string} text
 * @param {"good" | "bad" | "banner"} tone
 * @param {Element | Point} anchor
 */
export async function shout(text, tone, anchor) {
  const word = placeWord(text, tone, anchor instanceof Element ? centreOf(anchor) : anchor);
  animate(word, { scale: [0.2, 1.2, 1] }, 250);
  await pause(SHOUT_MS);
  word.remove();
}

/**
 * @param {string} text
 * @param {"good" | "bad"} tone
 * @param {Element} from
 * @param {Element} to
 */
export async function sendPoints(text, tone, from, to) {
  const chip = placeWord(text, tone, centreOf(from));
  const there = over(chip.getBoundingClientRect(), to.getBoundingClientRect(), 0.6);
  await animate(chip, { scale: [0, 1.2, 1] }, 250);
  await pause(450);
  chip.style.transform = there;
  await animate(chip, { transform: ["none", there] }, 500, { easing: "ease-in" });
  sound.play(tone === "good" ? "points" : "loss");
  chip.remove();
}

/**
 * @param {Element} anchor
 * @param {number} count
 * @param {number} reach In pixels.
 */
export function sparks(anchor, count, reach) {
  if (isStill()) return;
  const centre = centreOf(anchor);
  for (let index = 0; index < count; index++) {
    const spark = place(make("span", { className: "spark" }), centre);
    spark.style.background = SPARK_COLOURS[index % SPARK_COLOURS.length];
    spark.style.opacity = "0";
    const angle = Math.random() * 2 * Math.PI;
    const distance = reach * (0.4 + 0.6 * Math.random());
    const end = `translate(${Math.cos(angle) * distance}px, ${Math.sin(angle) * distance}px)`;
    const frames = { transform: ["none", `${end} rotate(${angle * 3}rad)`], opacity: [1, 1, 0] };
    animate(spark, frames, 500 + 2 * reach, { easing: "ease-out" }).then(() => spark.remove());
  }
}
