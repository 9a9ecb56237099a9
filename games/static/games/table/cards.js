/** Cards as elements. The page carries each face in a template, rendered by the server. */

import { find, make } from "./dom.js";

/** @import { Piece } from "./types.js" */

/** @param {string} card */
const template = (card) => find(`[data-face="${card}"]`, HTMLTemplateElement);

/** @param {string} card */
export function cardFace(card) {
  return document.importNode(find(".card", HTMLElement, template(card).content), true);
}

/**
 * `name` includes the card's color, if it comes in several; `design` does not.
 * @param {string} card
 */
export function cardText(card) {
  const { name = "", design = "", kind = "", rules = "", tagline = "" } = template(card).dataset;
  return { name, design, kind, rules, tagline };
}

/** @param {string} card */
export const stoppedBy = (card) => template(card).dataset.stops?.split(" ").filter(Boolean) ?? [];

/** @param {Set<string>} cards */
export function preloadArt(cards) {
  for (const each of [...cards].map(template)) {
    const art = each.content.querySelector("img")?.getAttribute("src");
    if (art) new Image().src = art;
  }
}

/**
 * One button for one or more copies of a card.
 * @param {Piece[]} copies
 */
export function pieceButton(copies) {
  const [{ card }] = copies;
  const { name, kind } = cardText(card);
  const button = make("button", { type: "button", className: "piece" }, cardFace(card));
  button.dataset.label = `${name}${copies.length > 1 ? ` × ${copies.length}` : ""}, ${kind}`;
  button.ariaPressed = "false";
  button.dataset.slug = card;
  button.dataset.pieces = copies.map((piece) => piece.id).join(" ");
  if (copies.length > 1) button.dataset.copies = String(copies.length);
  return button;
}

/**
 * Add to a card's name what its face shows of its state.
 * @param {HTMLElement} button
 * @param {string[]} notes
 */
export function noteOn(button, ...notes) {
  button.dataset.label = [button.dataset.label, ...notes].join(", ");
}

/** @param {Element} zone */
export const zoneName = (zone) => zone.closest("[aria-label]")?.ariaLabel ?? "";

/**
 * @param {HTMLElement} zone
 * @param {Piece[]} pieces
 * @param {{stacked: boolean}} style Whether copies of a card share a place.
 */
export function fillZone(zone, pieces, { stacked }) {
  /** @type {Map<string | number, Piece[]>} */
  const stacks = new Map();
  for (const piece of pieces) {
    const key = stacked ? piece.card : piece.id;
    stacks.set(key, [...(stacks.get(key) ?? []), piece]);
  }
  redrawZone(zone, pieces, () =>
    [...stacks.values()].map((copies) => make("div", { className: "slot" }, pieceButton(copies))),
  );
}

/**
 * An unchanged zone is left alone, and focus stays with its card. A card's name says where it is.
 * @param {HTMLElement} zone
 * @param {unknown} contents All that the drawing depends on.
 * @param {() => Node[]} draw
 */
export function redrawZone(zone, contents, draw) {
  const holds = JSON.stringify(contents);
  if (zone.dataset.holds === holds) return;
  zone.dataset.holds = holds;
  const focused = zone.querySelector(":focus");
  zone.replaceChildren(...draw());
  for (const each of pieceElements(zone)) {
    each.ariaLabel = `${each.dataset.label}. ${zoneName(zone)}`;
  }
  if (focused instanceof HTMLElement) elementOf(pieceIds(focused)[0])?.focus();
}

/** @param {HTMLElement} element */
export const pieceIds = (element) => (element.dataset.pieces ?? "").split(" ").map(Number);

/** @param {ParentNode} root */
export const pieceElements = (root = document) =>
  [...root.querySelectorAll("[data-pieces]")].filter((each) => each instanceof HTMLElement);

/** @param {number} piece */
export const elementOf = (piece) =>
  pieceElements().findLast((each) => pieceIds(each).includes(piece));
