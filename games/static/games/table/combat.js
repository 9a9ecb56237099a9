/** An attack strikes, or a defense stops it. With reduced motion, an arrow stands for the flight. */

import { make } from "./dom.js";
import { centreOf, place, SHOUT_MS, shout, sparks } from "./effects.js";
import { showArrow, showMark } from "./marks.js";
import { animate, isStill, pause } from "./pace.js";
import { sound } from "./sound.js";

/** @import { Point } from "./effects.js" */

const FLIGHT_MS = 320;
const RECOIL_MS = 260;
export const STRIKE_MS = FLIGHT_MS + RECOIL_MS;
const SHATTER_MS = 600;
const STEADY = { easing: "linear" }; // for keyframes that carry their own timing
/** A card that attacks from one of these is on its way elsewhere, so it does not fly back. */
const IN_PASSING = "#hand, #effects, .incoming, .drawn";
/** Where the cracks meet a card's edge, in percent, going round it. */
const CRACKS = [
  [0, 0],
  [60, 0],
  [100, 0],
  [100, 55],
  [100, 100],
  [35, 100],
  [0, 100],
  [0, 40],
];

// Still marks appear together, and hold up the table for as long as they are to be read.
const inFlight = async () => isStill() || pause(FLIGHT_MS);
const inRecoil = () => pause(isStill() ? SHOUT_MS : RECOIL_MS);

/**
 * A card flies at its victims, which reel from the blow.
 * @param {Element | undefined} attacker
 * @param {Element[]} victims
 * @param {string} harm
 * @param {{breaks?: boolean}} outcome Whether the victims are lost.
 */
export async function strike(attacker, victims, harm, { breaks = false } = {}) {
  if (victims.length === 0) return;
  const target = centreOf(victims[0]);
  const origin = attacker ? centreOf(attacker) : target;
  const flight = attacker && fly(attacker, target, attacker.closest(IN_PASSING) ? "there" : "home");
  await inFlight();

  sound.play("strike");
  for (const victim of victims) {
    const burst = showMark("burst", centreOf(victim));
    const frames = { scale: [0.3, 1.15, 1, 1, 0.8], opacity: [1, 1, 1, 1, 0] };
    animate(burst, { ...frames, offset: [0, 0.1, 0.22, 0.6, 1] }, SHOUT_MS, STEADY);
    sparks(victim, 8, 120);
    if (breaks) shatter(victim);
    jolt(victim, origin);
  }
  shout(harm, "bad", target);
  await Promise.all([flight, inRecoil()]);
}

/**
 * Attacks fly at a defense, and a shield flares up in front of it.
 * @param {Element} defense
 * @param {Element[]} attacks
 * @param {string} verdict
 * @param {{breaks?: boolean}} outcome Whether they shatter, rather than bounce off.
 */
export async function block(defense, attacks, verdict, { breaks = false } = {}) {
  const home = centreOf(defense);
  const { height } = defense.getBoundingClientRect();
  const front = towards(home, attacks[0] ? centreOf(attacks[0]) : home, 0.6 * height);
  const shield = showMark("shield", front);
  const frames = { scale: [0, 1.2, 1, 0.88, 1.08, 1, 1], opacity: [0, 1, 1, 1, 1, 1, 0] };
  animate(shield, { ...frames, offset: [0, 0.18, 0.36, 0.42, 0.55, 0.85, 1] }, SHOUT_MS, STEADY);
  const reach = shield.clientWidth;
  const flights = attacks.map((attack) =>
    fly(attack, towards(front, centreOf(attack), 0.4 * reach), breaks ? "shatters" : "home"),
  );
  await inFlight();

  sound.play("block");
  animate(showMark("ring", front), { scale: [0.4, 1], opacity: [0.9, 0] }, 450);
  shout(verdict, "good", { x: front.x, y: front.y + 0.55 * reach });
  await Promise.all([...flights, inRecoil()]);
}

/**
 * A card breaks into pieces. With reduced motion it is crossed out instead.
 * @param {Element} element
 */
export function shatter(element) {
  if (!faceOf(element)) return;
  if (isStill()) {
    const { right, top } = element.getBoundingClientRect();
    showMark("cross", { x: right, y: top });
    return;
  }
  for (const [index, [x, y]] of CRACKS.entries()) {
    const [nextX, nextY] = CRACKS[(index + 1) % CRACKS.length];
    const shard = copyOf(element, "shard");
    shard.style.clipPath = `polygon(50% 50%, ${x}% ${y}%, ${nextX}% ${nextY}%)`;
    const away = `translate(${x + nextX - 100}%, ${(y + nextY - 100) / 1.5 + 15}%)`;
    const frames = {
      transform: ["none", `${away} rotate(${index % 2 ? 35 : -35}deg)`],
      opacity: [1, 1, 0],
    };
    animate(shard, frames, SHATTER_MS, { easing: "ease-out" }).then(() => shard.remove());
  }
  if (!element.hasAttribute("data-copies")) element.classList.add("gone");
}

/**
 * A copy does the flying, over everything, since the card itself may be clipped by its zone.
 * @param {Element} card
 * @param {Point} target
 * @param {"home" | "there" | "shatters"} end `there` waits for the next `rearrange`.
 */
async function fly(card, target, end) {
  const origin = centreOf(card);
  if (isStill()) {
    showArrow(origin, target);
    if (end === "shatters") shatter(card);
    return;
  }
  if (!faceOf(card)) return;
  const missile = copyOf(card, "missile");
  const [x, y] = [target.x - origin.x, target.y - origin.y];
  const lean = Math.sign(x) * 12;
  /** @type {(share: number, more?: string) => string} */
  const along = (share, more = "") => `translate(${share * x}px, ${share * y}px) ${more}`;
  const hit = along(1, `rotate(${lean}deg) scale(0.85)`);
  const isAlone = !card.hasAttribute("data-copies");
  card.classList.toggle("gone", isAlone);
  missile.style.transform = hit;
  const windUp = along(-0.1, `rotate(${-lean}deg) scale(1.15)`);
  const frames = [
    { transform: "none", easing: "ease-out" },
    { transform: windUp, easing: "ease-in" },
    { transform: hit },
  ];
  await animate(missile, frames, FLIGHT_MS, STEADY);

  if (end === "shatters") {
    missile.style.transform = along(1);
    shatter(missile);
    missile.remove();
    return;
  }
  if (end === "there" && card instanceof HTMLElement) {
    const { slug, pieces } = card.dataset;
    Object.assign(missile.dataset, { slug, pieces });
  }
  const rebound = Math.min(1, (1.2 * missile.offsetWidth) / Math.hypot(x, y));
  missile.style.transform = along(end === "there" ? 1 - rebound : 0);
  const recoil = { transform: [hit, missile.style.transform] };
  await animate(missile, recoil, RECOIL_MS, { easing: "ease-out" });
  if (end === "there") return;
  missile.remove();
  card.classList.remove("gone");
}

/**
 * @param {Element} victim
 * @param {Point} origin Where the blow came from.
 */
function jolt(victim, origin) {
  const home = centreOf(victim);
  const { x, y } = towards(home, origin, 16);
  const transform = [0, -1, 0.5, -0.3, 0].map(
    (share) =>
      `translate(${share * (x - home.x)}px, ${share * (y - home.y)}px) rotate(${4 * share}deg)`,
  );
  animate(victim, { transform }, 400, { easing: "ease-out" });
}

/**
 * The point at some distance along a line, but never past the middle of it.
 * @param {Point} from
 * @param {Point} to
 * @param {number} distance
 */
function towards(from, to, distance) {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const share = Math.min(0.5, distance / (Math.hypot(x, y) || 1));
  return { x: from.x + share * x, y: from.y + share * y };
}

/** @param {Element} element */
const faceOf = (element) => element.querySelector(":scope > .card");

/**
 * @param {Element} card
 * @param {string} className
 */
function copyOf(card, className) {
  const { left, top, width } = card.getBoundingClientRect();
  const copy = make("div", { className }, faceOf(card)?.cloneNode(true) ?? "");
  copy.style.width = `${width}px`;
  return place(copy, { x: left, y: top });
}
