/** Names the parts of Django's admin that it leaves nameless to a screen reader. */

/** @param {Node | null | undefined} node */
const textOf = (node) => node?.textContent?.trim() ?? "";

/**
 * Its row's label, or in a table its column's heading.
 * @param {Element} field
 */
function captionOf(field) {
  const cell = field.closest("td");
  const heading = cell?.closest("table")?.rows[0].cells[cell.cellIndex];
  return textOf(heading ?? field.closest(".form-row")?.querySelector("label, legend"));
}

function nameFields() {
  for (const field of document.querySelectorAll(".form-row input:not([type=hidden])")) {
    if (!(field instanceof HTMLInputElement) || field.labels?.length) continue;
    const part = field.closest(".datetime") ? textOf(field.previousSibling) : ""; // date or time
    field.ariaLabel = `${captionOf(field)} ${part}`.trim();
  }
}

window.addEventListener("load", () => {
  nameFields();
  for (const blank of document.querySelectorAll("th.original:empty")) {
    blank.replaceWith(document.createElement("td"));
  }
  for (const wide of document.querySelectorAll("#changelist .results, .inline-group")) {
    const title = wide.querySelector("h2") ?? document.querySelector("#content h1");
    Object.assign(wide, { role: "region", tabIndex: 0, ariaLabel: textOf(title) });
  }
});
// New rows and search boxes are added by the admin's own scripts, some of them after the load.
new MutationObserver(nameFields).observe(document.body, { childList: true, subtree: true });
