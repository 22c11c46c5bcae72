// Cancels a booking once the guest has said so twice.

import { find } from "../shared/dom.js";
import { fetchJSON } from "../shared/request.js";

const button = find("[data-cancel]", HTMLButtonElement);
const failure = find("#cancel .form-error", HTMLElement);

button.addEventListener("click", () => {
  if (button.ariaDisabled === "true") return;
  button.ariaDisabled = "true";
  failure.textContent = "";
  fetchJSON(button.dataset.cancel ?? "", { method: "DELETE" }).then(
    () => location.reload(),
    ({ message }) => {
      button.ariaDisabled = null;
      failure.textContent = message;
    },
  );
});
