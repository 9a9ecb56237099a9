/** Cards in play, at the largest size with which all of them can be seen. */

const SIZES = [11, 10, 9, 8.2, 7.5, 6.9, 6.4, 6, 5.6, 5.2, 4.8, 4.4, 4, 3.6, 3.2, 2.8];

/**
 * Sets `--tile` on each box.
 * @param {string} boxes A selector.
 * @param {number} largest
 */
export function fitTiles(boxes, largest = SIZES[0]) {
  for (const box of document.querySelectorAll(boxes)) {
    if (!(box instanceof HTMLElement)) continue;
    for (const size of SIZES.filter((each) => each <= largest)) {
      box.style.setProperty("--tile", `calc(${size} * var(--u))`);
      if (holdsItsSlots(box)) break;
    }
  }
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
