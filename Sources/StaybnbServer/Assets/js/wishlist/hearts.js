// Makes every `<button data-heart="ID">` save its stay, and show whether it is saved.

import { closest, whenAdded } from "../shared/dom.js";
import { showToast } from "../shared/toast.js";
import { say } from "../shared/wording.js";
import { onWishlistChange, savedStays, setSaved } from "./store.js";

let saved = new Set(savedStays());

/** @param {Element} heart */
function draw(heart) {
  heart.setAttribute("aria-pressed", String(saved.has(heart.getAttribute("data-heart") ?? "")));
}

whenAdded("[data-heart]", draw);

onWishlistChange(() => {
  saved = new Set(savedStays());
  document.querySelectorAll("[data-heart]").forEach(draw);
});

document.addEventListener("click", (event) => {
  const id = closest(event, "[data-heart]")?.dataset.heart;
  if (!id) return;
  try {
    setSaved(id, !saved.has(id));
  } catch {
    showToast(say("cannotKeepWishlist"));
  }
});
