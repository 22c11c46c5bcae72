// Cancels a booking once the guest has said so twice.

import { find } from "../shared/dom.js";
import { fetchJSON, RequestError } from "../shared/request.js";

/** @param {HTMLButtonElement} button */
export function connectCancel(button) {
  const failure = find("#cancel .form-error", HTMLElement);
  let isOutOfDate = false;

  button.addEventListener("click", async () => {
    if (button.ariaDisabled === "true") return;
    button.ariaDisabled = "true";
    failure.textContent = "";
    try {
      if (!isOutOfDate) await fetchJSON(button.dataset.cancel ?? "", { method: "DELETE" });
      location.reload();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      button.ariaDisabled = null;
      failure.textContent = error.message;
      isOutOfDate = error.problem?.field === "expectedRefund";
      if (isOutOfDate) button.textContent = "Update this page";
    }
  });
}
