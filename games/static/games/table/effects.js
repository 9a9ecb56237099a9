/** Flourishes: strikes, shouts, flying points and sparks. */

import { byId, make } from "./dom.js";
import { over } from "./motion.js";
import { animate, isStill, pause } from "./pace.js";

const SPARK_COLOURS = ["#ffc53d", "#2f8fff", "#19b37a", "#f0476a", "#ffffff"];

/**
 * @param {HTMLElement} effect
 * @param {Element} anchor
 */
function place(effect, anchor) {
  const { left, top, width, height } = anchor.getBoundingClientRect();
  effect.style.left = `${left + width / 2}px`;
  effect.style.top = `${top + height / 2}px`;
  byId("effects").append(effect);
  return effect;
}

/** @param {Element} element */
export const shake = (element) =>
  animate(element, { rotate: ["0deg", "-7deg", "6deg", "-4deg", "3deg", "0deg"] }, 400);

/** @param {Element} element */
export const pulse = (element) => animate(element, { scale: [1, 1.35, 1] }, 400);

/**
 * @param {string} text
 * @param {"good" | "bad" | "banner"} tone
 * @param {Element} anchor
 */
export async function shout(text, tone, anchor) {
  const word = place(make("span", { className: `shout ${tone}` }, text), anchor);
  await animate(word, { scale: [0.2, 1.2, 1] }, 250);
  await pause(600);
  word.remove();
}

/**
 * One card lunges at others, which reel.
 * @param {Element} attacker
 * @param {Element[]} victims
 * @param {string} text
 * @param {"good" | "bad"} tone
 */
export async function strike(attacker, victims, text, tone) {
  const hit = over(attacker.getBoundingClientRect(), victims[0].getBoundingClientRect());
  const lunge = animate(attacker, { transform: ["none", hit, "none"], zIndex: [5, 5] }, 600);
  await pause(300);
  for (const victim of victims) sparks(victim, 14, 110);
  await Promise.all([lunge, shout(text, tone, victims[0]), ...victims.map(shake)]);
}

/**
 * @param {string} text
 * @param {"good" | "bad"} tone
 * @param {Element} from
 * @param {Element} to
 */
export async function sendPoints(text, tone, from, to) {
  const chip = place(make("span", { className: `shout ${tone}` }, text), from);
  const there = over(chip.getBoundingClientRect(), to.getBoundingClientRect(), 0.6);
  await animate(chip, { scale: [0, 1.2, 1] }, 250);
  await pause(450);
  chip.style.transform = there;
  await animate(chip, { transform: ["none", there] }, 500, { easing: "ease-in" });
  chip.remove();
}

/**
 * @param {Element} anchor
 * @param {number} count
 * @param {number} reach In pixels.
 */
export function sparks(anchor, count, reach) {
  if (isStill()) return;
  for (let index = 0; index < count; index++) {
    const spark = place(make("span", { className: "spark" }), anchor);
    spark.style.background = SPARK_COLOURS[index % SPARK_COLOURS.length];
    spark.style.opacity = "0";
    const angle = Math.random() * 2 * Math.PI;
    const distance = reach * (0.4 + 0.6 * Math.random());
    const end = `translate(${Math.cos(angle) * distance}px, ${Math.sin(angle) * distance}px)`;
    const frames = { transform: ["none", `${end} rotate(${angle * 3}rad)`], opacity: [1, 1, 0] };
    animate(spark, frames, 500 + 2 * reach, { easing: "ease-out" }).then(() => spark.remove());
  }
}
