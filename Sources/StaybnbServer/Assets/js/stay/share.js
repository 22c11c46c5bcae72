// Shares the page: through the system's own sheet on a touch screen, else as a link to copy.

import { find } from "../shared/dom.js";
import { say } from "../shared/wording.js";

const sheet = find("#share", HTMLDialogElement);
const field = find("input", HTMLInputElement, sheet);
const status = find("[role=status]", HTMLElement, sheet);
const hint = status.textContent;

find("[data-share]", HTMLButtonElement).addEventListener("click", async () => {
  field.value = location.origin + location.pathname + location.search;
  if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ title: document.title, url: field.value });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  status.textContent = hint;
  sheet.showModal();
});

find("[data-copy]", HTMLButtonElement, sheet).addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = say("linkCopied");
  } catch {
    field.select();
    status.textContent = say("cannotCopy");
  }
});
