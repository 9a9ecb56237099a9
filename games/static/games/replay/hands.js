/** What the other seats held, once the game is over; and until then, why it is not shown. */

import { cardFace, cardText, redrawZone } from "../table/cards.js";
import { byId, find, make } from "../table/dom.js";

/** @import { Inspector } from "../table/inspector.js" */
/** @import { Frame } from "./types.js" */

/**
 * @param {Frame} frame
 * @param {Inspector} inspector
 */
export function drawHands({ hands, seat: own, players, sight }, inspector) {
  for (const note of document.querySelectorAll("[data-sight]")) {
    note.toggleAttribute("hidden", note.getAttribute("data-sight") !== sight);
  }
  const others = hands
    .filter(({ seat }) => seat !== own)
    .map(({ seat, pieces }) => ({
      names: players.filter((each) => each.seat === seat).map(({ name }) => name),
      cards: pieces.map(({ card }) => card).sort(),
    }));
  byId("other-hands").hidden = others.length === 0;
  redrawZone(byId("held-cards"), others, () =>
    others.flatMap(({ names, cards }) => [
      make("dt", {}, make("bdi", {}, names.join(", "))),
      make(
        "dd",
        {},
        ...cards.map((card) => chip(card, inspector)),
        cards.length ? "" : gettext("No cards"),
      ),
    ]),
  );
}

/** A small screen has no side panel, so there the hands go under the controls. */
export function placeHands() {
  const small = matchMedia(find("link#small", HTMLLinkElement).media);
  const [hands, panel] = [byId("other-hands"), find(".story", HTMLElement)];
  const place = () =>
    small.matches ? find(".replay-bar", HTMLElement).append(hands) : panel.prepend(hands);
  small.addEventListener("change", place);
  place();
}

/** @param {string} card */
export function cardArt(card) {
  return make("img", { src: find("img", HTMLImageElement, cardFace(card)).src, alt: "" });
}

/**
 * Not a piece, or the table would fly cards to and from this list.
 * @param {string} card
 * @param {Inspector} inspector
 */
function chip(card, inspector) {
  const button = make("button", { type: "button" }, cardArt(card), cardText(card).name);
  button.addEventListener("click", () => {
    inspector.show(card, { action: "", refusal: undefined });
    byId("inspector-close").focus();
  });
  return button;
}
