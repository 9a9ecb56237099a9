/** The signs that a fight leaves on the table. They tell its story even when nothing may move. */

import { make, svg } from "./dom.js";
import { place, SHOUT_MS } from "./effects.js";
import { pause } from "./pace.js";

/** @import { Point } from "./effects.js" */

/** Each is a few paths, back to front, which `effects.css` colours. */
const SHAPES = {
  burst: [
    "M0-48 10-26 30-40 27-16 49-12 31 3 44 24 20 22 17 46 0 29-19 45-20 21-45 22-30 2-48-14-25-17-28-39-9-27Z",
    "M0-28 7-13 22-19 15-3 27 8 11 10 9 27-1 14-14 24-13 8-28 4-15-5-19-21-6-14Z",
  ],
  shield: [
    "M0-47Q18-35 39-35 43 24 0 48-43 24-39-35-18-35 0-47Z",
    "M0-38Q15-29 32-28 33 19 0 39-33 19-32-28-15-29 0-38Z",
    "M-14-2-4 9 15-14",
  ],
  cross: ["M-42-24-24-42 0-18 24-42 42-24 18 0 42 24 24 42 0 18-24 42-42 24-18 0Z"],
  ring: ["M0-48a48 48 0 1 0 0 96 48 48 0 1 0 0-96"],
};

/**
 * @template {HTMLElement | SVGElement} Mark
 * @param {Mark} mark
 * @param {Point} point
 */
function showBriefly(mark, point) {
  pause(SHOUT_MS).then(() => mark.remove());
  return place(mark, point);
}

/**
 * @param {keyof typeof SHAPES} shape
 * @param {Point} point
 */
export function showMark(shape, point) {
  const mark = svg("svg", { class: `mark ${shape}`, viewBox: "-50 -50 100 100" });
  mark.append(...SHAPES[shape].map((d) => svg("path", { d })));
  return showBriefly(mark, point);
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export function showArrow(from, to) {
  const arrow = make("div", { className: "arrow" });
  arrow.style.width = `${0.85 * Math.hypot(to.x - from.x, to.y - from.y)}px`;
  arrow.style.rotate = `${Math.atan2(to.y - from.y, to.x - from.x)}rad`;
  showBriefly(arrow, from);
}
