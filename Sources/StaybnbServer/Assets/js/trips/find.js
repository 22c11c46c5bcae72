// Asks for the links of an address's trips to be emailed to it.

import { find } from "../shared/dom.js";
import { fetchJSON, Latest } from "../shared/request.js";

/** @param {HTMLFormElement} form */
export function connectFind(form) {
  const field = find("input", HTMLInputElement, form);
  const failure = find(".form-error", HTMLElement, form);
  const status = find("[role=status]", HTMLElement, form);
  const request = new Latest();

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    failure.textContent = "";
    status.textContent = "";
    const body = JSON.stringify({ email: field.value });
    const headers = { "Content-Type": "application/json" };
    request.run(
      (signal) => fetchJSON(form.action, { method: "POST", headers, body, signal }),
      ({ detail }) => {
        status.textContent = detail;
      },
      ({ message }) => {
        failure.textContent = message;
      },
    );
  });
}
