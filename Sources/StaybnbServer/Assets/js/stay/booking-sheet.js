// Asks the server for the price whenever the trip changes, and shows it wherever the page has one.

import { DatePicker } from "../dates/picker.js";
import { find } from "../shared/dom.js";
import { say } from "../shared/wording.js";
import { connectConfirm } from "./confirm.js";
import { connectStepper } from "./stepper.js";

/**
 * @typedef {object} QuoteParts
 * @property {string} address The page's address for these nights and this party.
 * @property {Record<string, string>} parts Markup, by the `data-quote` of the elements it fills.
 * @property {import("./stepper.js").Setting} nights
 */

const form = find("#booking-form", HTMLFormElement);
const price = find(".sheet-price", HTMLElement);
const failure = find(".sheet-failure", HTMLElement);
const [nights, guests] = [
  connectStepper(find("#nights", HTMLInputElement), (value) => picker.act("length", String(value))),
  connectStepper(find("#guests", HTMLInputElement), () => picker.refresh()),
];
const picker = new DatePicker({
  source: () => `${form.dataset.source}?guests=${guests.value()}`,
  onAsk() {
    price.setAttribute("aria-busy", "true");
    confirm.setPriced(false);
  },
  onAnswer: show,
  onFailure: fail,
});
const confirm = connectConfirm(picker);

/** @param {QuoteParts} quote */
function show(quote) {
  for (const [name, html] of Object.entries(quote.parts)) {
    for (const slot of document.querySelectorAll(`[data-quote="${name}"]`)) slot.innerHTML = html;
  }
  nights.set(quote.nights);
  if (failure.contains(document.activeElement)) price.focus();
  failure.hidden = true;
  price.removeAttribute("aria-busy");
  confirm.setPriced(true);
  history.replaceState(history.state, "", quote.address);
}

/** @param {Error} error */
function fail({ message }) {
  failure.hidden = false;
  price.removeAttribute("aria-busy");
  find("p", HTMLElement, failure).textContent = `${say("priceFailed")} ${message}`;
  failure.scrollIntoView({ block: "nearest" });
}

find("button", HTMLButtonElement, failure).addEventListener("click", () => picker.refresh());
addEventListener("online", () => failure.hidden || picker.refresh());
addEventListener("pageshow", ({ persisted }) => persisted && picker.refresh());
form.addEventListener("submit", (event) => event.preventDefault());
