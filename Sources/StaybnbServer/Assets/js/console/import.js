// Keeps the host from applying a preview that no longer matches the choices on the page.

import { find } from "../shared/dom.js";

find(".import-choices", HTMLFormElement).addEventListener("input", () => {
  document.querySelector("[data-action=apply] button")?.setAttribute("disabled", "");
  document.querySelector("[data-stale]")?.removeAttribute("hidden");
});
