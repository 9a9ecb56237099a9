/** How a game went. Only the lines are stretched, so that words and marks keep their size. */

import { fill, make, svg } from "../table/dom.js";

/** @import { Chart, Entry, Moment } from "./types.js" */

const MOST_ROUNDS_NAMED = 8;
const MARK_WIDTH = Math.max(0.03, 30 / window.innerWidth); // as a share of the plot

/**
 * @param {HTMLElement} plot
 * @param {Chart} chart
 * @param {Entry[]} entries By revision.
 * @param {Moment[]} remarks
 */
export function drawChart(plot, { title, lines }, entries, remarks) {
  const values = lines.flatMap((line) => line.values);
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
  const x = (/** @type {number} */ revision) => revision / (entries.length - 1 || 1);
  const y = (/** @type {number} */ value) => (high - value) / (high - low);

  const drawing = svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" });
  drawing.append(svg("path", { class: "zero", d: `M0 ${y(0)}H1` }));
  for (const [index, line] of [...lines.entries()].reverse()) {
    const turns = line.values.flatMap((value, at) =>
      value === line.values[at - 1] && value === line.values[at + 1] ? [] : `${x(at)},${y(value)}`,
    );
    drawing.append(svg("polyline", { class: index ? "rival" : "own", points: turns.join(" ") }));
  }
  const rounds = namedRounds(entries);
  let crowd = 0; // marks that would hide each other are fanned out
  plot.replaceChildren(
    drawing,
    ...[high, low].map((value) => pin("value", String(value), 0, y(value))),
    ...rounds.map(({ round, revision }, index) => {
      const text = index ? String(round) : fill(gettext("Round %(round)s"), { round });
      return pin("round", text, x(revision), 1);
    }),
    ...remarks.map(({ revision, tone }, index) => {
      const isCrowded = index > 0 && x(revision - remarks[index - 1].revision) < MARK_WIDTH;
      crowd = isCrowded ? crowd + 1 : 0;
      const mark = pin("mark", String(index + 1), x(revision), y(lines[0].values[revision]));
      Object.assign(mark.dataset, { tone, remark: index });
      mark.style.setProperty("--crowd", String(crowd));
      return mark;
    }),
  );
  const stops = [...rounds.map(({ revision }) => revision), entries.length - 1];
  const told = lines.map(
    ({ name, values }) => `${name} ${stops.map((at) => values[at]).join(", ")}`,
  );
  plot.ariaLabel = fill(gettext("%(title)s, from start to finish. %(values)s."), {
    title,
    values: told.join(". ").trim(),
  });
}

/**
 * The move that begins each of a few, evenly spaced.
 * @param {Entry[]} entries
 */
function namedRounds(entries) {
  const starts = entries.filter(({ round }, at) => round !== entries[at - 1]?.round);
  const every = Math.ceil(starts.length / MOST_ROUNDS_NAMED);
  return starts.filter((_, index) => index % every === 0);
}

/**
 * @param {string} className
 * @param {string} text
 * @param {number} x From 0 to 1, like `y`.
 * @param {number} y
 */
function pin(className, text, x, y) {
  const element = make("span", { className }, text);
  element.style.setProperty("--x", String(x));
  element.style.setProperty("--y", String(y));
  return element;
}
