// What every page of the console does. Each form also works without it.

import { closest } from "../shared/dom.js";

/** @type {Set<HTMLFormElement>} The guarded forms with changes that are not saved. */
const changed = new Set(
  [...document.forms].filter((form) => form.matches("[data-guard]:has(.entry-notes .form-error)")),
);
/** @type {Set<HTMLFormElement>} */
const sent = new Set();

/** @param {HTMLFormElement} form */
export function markChanged(form) {
  if (form.matches("[data-guard]")) changed.add(form);
}

/**
 * Why the server would refuse a file for its size, or nothing.
 * @param {HTMLInputElement} input
 * @param {File} file
 */
export function sizeFault(input, file) {
  const isTooLarge = file.size > Number(input.dataset.mostBytes);
  return isTooLarge ? `“${file.name}” ${input.dataset.tooLarge}` : "";
}

/** Shows each `data-when="name=a b"` part only while that field is a or b. */
function showWhatApplies() {
  for (const part of document.querySelectorAll("[data-when]")) {
    if (!(part instanceof HTMLElement)) continue;
    const [name = "", values = ""] = (part.dataset.when ?? "").split("=");
    const choice = part.closest("form")?.elements.namedItem(name);
    part.hidden = !(
      choice instanceof HTMLSelectElement && values.split(" ").includes(choice.value)
    );
    for (const input of part.querySelectorAll("input")) input.disabled = part.hidden;
  }
}

showWhatApplies();
document.addEventListener("change", showWhatApplies);

document.addEventListener("input", (event) => {
  const form = closest(event, "form");
  if (form instanceof HTMLFormElement) markChanged(form);
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
  const input = form.querySelector("[data-most-bytes]");
  if (input instanceof HTMLInputElement) {
    input.setCustomValidity(
      [...(input.files ?? [])].map((file) => sizeFault(input, file)).join(""),
    );
    if (!input.reportValidity()) return event.preventDefault();
  }
  // A double click sends it once. A download leaves the page as it is, so the guard lapses.
  if (sent.has(form)) return event.preventDefault();
  sent.add(form);
  setTimeout(() => sent.delete(form), 3000);
  changed.delete(form);
});

addEventListener("pageshow", () => sent.clear());

addEventListener("beforeunload", (event) => {
  if (changed.size > 0) event.preventDefault();
});

for (const type of ["dragenter", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    closest(event, ".drop")?.classList.toggle("is-over", type === "dragenter");
  });
}

document.addEventListener("click", async (event) => {
  const button = closest(event, "[data-copy]");
  const input = button?.parentElement?.querySelector("input");
  if (!button || !input) return;
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    button.textContent = "Copied";
  } catch {
    // A page that is not on https has no clipboard.
    button.textContent = "Selected";
  }
});

const tab = document.querySelector(".tabs [aria-current]");
if (tab instanceof HTMLElement && tab.parentElement) {
  tab.parentElement.scrollLeft =
    tab.offsetLeft - (tab.parentElement.clientWidth - tab.clientWidth) / 2;
}
