// Asks the server for the price whenever a stepper moves, and shows it wherever the page has one.

import { find } from "../shared/dom.js";
import { fetchJSON, Latest } from "../shared/request.js";
import { connectStepper } from "./stepper.js";

/**
 * @typedef {object} QuoteParts
 * @property {string} address The page's address for this length of stay and party.
 * @property {Record<string, string>} parts Markup, by the `data-quote` of the elements it fills.
 */

const form = find("#booking-form", HTMLFormElement);
const price = find(".sheet-price", HTMLElement);
const failure = find(".sheet-failure", HTMLElement);
const steppers = [...form.querySelectorAll(".stepper")].map((one) => connectStepper(one, update));
const requests = new Latest();

function update() {
  const url = new URL(form.dataset.source ?? "", location.href);
  for (const { name, value } of steppers) url.searchParams.set(name, String(value()));
  price.setAttribute("aria-busy", "true");
  requests.run((signal) => fetchJSON(url.href, { signal }), show, fail);
}

/** @param {QuoteParts} quote */
function show({ address, parts }) {
  for (const [name, html] of Object.entries(parts)) {
    for (const slot of document.querySelectorAll(`[data-quote="${name}"]`)) slot.innerHTML = html;
  }
  if (failure.contains(document.activeElement)) price.focus();
  failure.hidden = true;
  price.removeAttribute("aria-busy");
  history.replaceState(history.state, "", address);
}

/** @param {Error} error */
function fail({ message }) {
  failure.hidden = false;
  price.removeAttribute("aria-busy");
  find("p", HTMLElement, failure).textContent = `The price didn’t update. ${message}`;
}

find("button", HTMLButtonElement, failure).addEventListener("click", update);
addEventListener("online", () => failure.hidden || update());
form.addEventListener("submit", (event) => event.preventDefault());
