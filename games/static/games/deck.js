/** The deck builder's buttons. The server says whether the deck is legal. */

import { byId, find } from "./table/dom.js";

const form = find("#deck", HTMLFormElement);
let isSaved = true;

/** @param {Element} stepper */
const fieldOf = (stepper) => find("input", HTMLInputElement, stepper);
const announceChange = () => form.dispatchEvent(new Event("input"));

for (const stepper of form.querySelectorAll(".stepper")) {
  for (const button of stepper.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      fieldOf(stepper).stepUp(Number(button.dataset.step));
      announceChange();
    });
  }
}

byId("reset-deck").addEventListener("click", () => {
  for (const stepper of form.querySelectorAll(".stepper")) {
    fieldOf(stepper).value = stepper.getAttribute("data-starter") ?? "0";
  }
  announceChange();
});

form.addEventListener("input", () => {
  isSaved = false;
});
form.addEventListener("submit", () => {
  isSaved = true;
});
window.addEventListener("beforeunload", (event) => {
  if (!isSaved) event.preventDefault();
});
