/**
 * Find an element that the page must have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} root
 * @returns {T}
 */
export function find(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/**
 * Make an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} text
 */
export function svg(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/**
 * Fill in a translated sentence's `%(name)s` fields.
 * @param {string} sentence
 * @param {Record<string, string | number>} fields
 */
export const fill = (sentence, fields) => interpolate(sentence, fields, true);

const ARROWS = new Map([
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
  ["ArrowRight", 1],
  ["ArrowDown", 1],
]);

/**
 * If the key is an arrow, move the focus that way round some elements.
 * @param {string} key
 * @param {HTMLElement[]} choices
 */
export function stepFocus(key, choices) {
  const step = ARROWS.get(key);
  if (!step) return;
  const index = choices.findIndex((each) => each.matches(":focus"));
  choices.at(index < 0 ? 0 : (index + step) % choices.length)?.focus();
}

/** Whether a dialog is open over the page. */
export const isCovered = () => document.querySelector("dialog[open]") !== null;

/** @param {HTMLDialogElement} dialog */
export const closing = (dialog) =>
  new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
