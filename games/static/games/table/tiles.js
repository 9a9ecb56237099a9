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
      if (![box, ...box.querySelectorAll(":scope > .zone")].some(overflows)) break;
    }
  }
}

/** @param {Element} element */
const overflows = (element) =>
  element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
