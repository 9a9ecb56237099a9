/** Cards that travel: whatever a redraw moves, adds or removes is seen to go there. */

import { cardFace, pieceElements, pieceIds } from "./cards.js";
import { byId, make } from "./dom.js";
import { animate } from "./pace.js";
import { sound } from "./sound.js";

/** @import { Piece } from "./types.js" */
/** @typedef {{rect: DOMRect, card: string, zone: Element | null}} Place */

const TRAVEL_MS = 450;
const DEAL_GAP_MS = 70;

/**
 * The transform that puts something at `home` over `there` instead.
 * @param {DOMRect} home
 * @param {DOMRect} there
 * @param {number} scale
 */
export function over(home, there, scale = there.width / home.width) {
  const x = there.left + there.width / 2 - (home.left + home.width / 2);
  const y = there.top + there.height / 2 - (home.top + home.height / 2);
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/**
 * Hold a card up over the table. The next `rearrange` carries it on to wherever it lands.
 * @param {Piece} piece
 * @param {DOMRect} from
 * @param {Element} stage
 */
export async function spotlight(piece, from, stage) {
  const shown = make("div", { className: "spotlight" }, cardFace(piece.card));
  shown.dataset.pieces = String(piece.id);
  shown.dataset.slug = piece.card;
  byId("effects").append(shown);
  const { left, top, width } = stage.getBoundingClientRect();
  shown.style.left = `${left + (width - shown.offsetWidth) / 2}px`;
  shown.style.top = `${Math.max(0, top - shown.offsetHeight - 6)}px`;
  await animate(
    shown,
    { transform: [over(shown.getBoundingClientRect(), from), "none"] },
    TRAVEL_MS,
  );
}

/**
 * @param {() => void} redraw
 * @param {{source: Element, sink: Element}} piles Where new cards come from, and old ones go.
 */
export async function rearrange(redraw, { source, sink }) {
  const before = places();
  for (const held of pieceElements(byId("effects"))) held.remove();
  redraw();
  for (const each of document.querySelectorAll(".gone")) each.classList.remove("gone");

  // Measure everything first: each read after an animation starts would lay the page out again.
  const homes = new Map(pieceElements().map((each) => [each, each.getBoundingClientRect()]));
  const [deck, bin] = [source.getBoundingClientRect(), sink.getBoundingClientRect()];
  const trips = [];
  let dealt = 0;
  let hasMoved = false;
  for (const [element, home] of homes) {
    const origins = pieceIds(element).map((id) => before.get(id));
    for (const id of pieceIds(element)) before.delete(id);

    const [first, ...others] = origins;
    const from = first?.rect ?? deck;
    if (first && first.zone !== zoneOf(element)) hasMoved = true;
    const delay = first ? 0 : DEAL_GAP_MS * dealt++;
    const frames = { transform: [over(home, from), "none"], opacity: [first ? 1 : 0, 1] };
    if (!first || !isSamePlace(home, from))
      trips.push(animate(element, frames, TRAVEL_MS, { delay }));
    for (const place of others) {
      if (place && place.zone !== zoneOf(element)) trips.push(sendGhost(place, home));
    }
  }
  for (const place of before.values()) trips.push(sendGhost(place, bin));
  if (dealt > 0) sound.play(dealt > 1 ? "deal" : "draw");
  if (hasMoved) sound.play("play");
  await Promise.all(trips);
}

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
const isSamePlace = (one, other) =>
  Math.hypot(one.x - other.x, one.y - other.y, one.width - other.width) < 1;

/** @param {Element} element */
const zoneOf = (element) => element.closest("[data-holds]");

function places() {
  /** @type {Map<number, Place>} */
  const found = new Map();
  for (const element of pieceElements()) {
    if (element.matches(".gone")) continue;
    const rect = element.getBoundingClientRect();
    const place = { rect, card: element.dataset.slug ?? "", zone: zoneOf(element) };
    for (const id of pieceIds(element)) found.set(id, place);
  }
  return found;
}

/**
 * @param {Place} place
 * @param {DOMRect} to
 */
async function sendGhost({ rect, card }, to) {
  const ghost = make("div", {}, cardFace(card));
  const { left, top, width } = rect;
  const transform = over(rect, to);
  Object.assign(ghost.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    transform,
  });
  byId("effects").append(ghost);
  await animate(ghost, { transform: ["none", transform] }, TRAVEL_MS);
  ghost.remove();
}
