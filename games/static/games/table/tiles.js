/** Cards in play, at the largest size with which all of them can be seen. */

const SIZES = [11, 10, 9, 8.2, 7.5, 6.9, 6.4, 6, 5.6, 5.2, 4.8, 4.4, 4, 3.6, 3.2, 2.8];

/** @type {WeakMap<Element, string>} What each box's size was worked out from. */
const fittedTo = new WeakMap();

/**
 * Sets `--tile` on each box, and `data-overfull` if even the smallest is too large.
 * All boxes try a size together, since each try costs a layout of the page.
 * @param {string} selector
 * @param {number} largest
 */
export function fitTiles(selector, largest = SIZES[0]) {
  const all = [...document.querySelectorAll(selector)].filter((box) => box instanceof HTMLElement);
  let boxes = all.filter((box) => fittedTo.get(box) !== circumstances(box));
  for (const box of boxes) fittedTo.set(box, circumstances(box));
  for (const box of boxes) box.removeAttribute("data-overfull");
  for (const size of SIZES.filter((each) => each <= largest)) {
    for (const box of boxes) box.style.setProperty("--tile", `calc(${size} * var(--u))`);
    boxes = boxes.filter((box) => !holdsItsSlots(box));
  }
  for (const box of boxes) box.toggleAttribute("data-overfull", true);
}

/** @param {HTMLElement} box */
function circumstances(box) {
  const zones = [box, ...box.querySelectorAll("[data-holds]")];
  const contents = zones.map((zone) => zone.getAttribute("data-holds"));
  return [box.offsetWidth, box.offsetHeight, contents].join();
}

/**
 * It measures slots, not scroll sizes, which would count a card that is still in flight.
 * @param {Element} box
 */
function holdsItsSlots(box) {
  const frame = box.getBoundingClientRect();
  return [...box.querySelectorAll(".slot")].every((slot) => {
    const { left, right, bottom } = slot.getBoundingClientRect();
    return left >= frame.left && right <= frame.right && bottom <= frame.bottom - 1;
  });
}
