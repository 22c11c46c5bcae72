// Opens the full-screen viewer on the picture that was pressed. It pages as a card's gallery does.

import { closest, find, isPlainClick } from "../shared/dom.js";

const viewer = find(".viewer", HTMLDialogElement);
const strip = find(".card-gallery", HTMLElement, viewer);

find(".stay-gallery", HTMLElement).addEventListener("click", (event) => {
  const opener = closest(event, "[data-picture]");
  if (!opener || !isPlainClick(event)) return;
  event.preventDefault();
  viewer.showModal();
  strip.scrollLeft = Number(opener.dataset.picture) * strip.clientWidth;
  // A strip that is already in place does not scroll, and its arrows follow that event.
  strip.dispatchEvent(new Event("scroll"));
});
