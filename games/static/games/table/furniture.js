/** Draws the parts that most tables share; `furniture.css` styles them. */

import { byId, fill, find, make } from "./dom.js";

/** @import { Player } from "./types.js" */

/**
 * @param {HTMLElement} plate
 * @param {string} selector
 */
export const partOf = (plate, selector) => find(selector, HTMLElement, plate);

/**
 * A bot may take a seat in mid-game, so call it at every redraw.
 * @param {HTMLElement} plate
 * @param {Player} player
 */
export function drawPlayer(plate, { name, avatar }) {
  if (partOf(plate, ".plate-name").textContent === name) return;
  plate.querySelector(".avatar")?.remove();
  plate.prepend(make("img", { className: "avatar", src: avatar, alt: "" }));
  partOf(plate, ".plate-name").textContent = name;
}

/**
 * All that a plate shows, in a line.
 * @param {Element} plate
 */
export function describePlate(plate) {
  const facts = [...plate.children]
    .filter((part) => !part.matches("[hidden], [role=group]"))
    .map((part) => part.textContent.replace(/\s+/g, " ").trim());
  const turn = plate.classList.contains("active") ? gettext("playing now") : "";
  return [...facts, turn].filter(Boolean).join(", ");
}

/**
 * @param {HTMLElement} plate
 * @param {number} score
 * @param {number} full The score that fills the track.
 */
export function drawScore(plate, score, full) {
  partOf(plate, ".plate-score b").textContent = String(score);
  const progress = Math.max(0, Math.min(100, (100 * score) / full));
  partOf(plate, ".plate-track").style.setProperty("--progress", `${progress}%`);
}

/**
 * @param {HTMLElement} plate
 * @param {number} net
 */
export function drawTrend(plate, net) {
  const trend = partOf(plate, ".plate-trend");
  trend.textContent = fill(gettext("%(net)s a round"), { net: net > 0 ? `+${net}` : net });
  trend.dataset.sign = String(Math.sign(net));
}

/**
 * @param {number} round
 * @param {number} last 0 if there is no limit.
 */
export function drawRound(round, last) {
  const label = last ? gettext("Round %(round)s of %(last)s") : gettext("Round %(round)s");
  byId("round").textContent = fill(label, { round, last });
}

/**
 * @param {number} plays 0 on somebody else's turn.
 * @param {number} left
 */
export function drawPlays(plays, left) {
  const count = ngettext("%(left)s play left", "%(left)s plays left", left);
  byId("plays-left").textContent = plays ? fill(count, { left }) : "";
  byId("pips").replaceChildren(
    ...Array.from({ length: plays }, (_, index) =>
      make("span", { className: index < left ? "left" : "" }),
    ),
  );
}
