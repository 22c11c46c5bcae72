// What every page does.

import "./cards/gallery.js";
import "./cards/pictures.js";
import "./shared/dialogs.js";
import "./wishlist/hearts.js";
import { closest } from "./shared/dom.js";

// A skip link moves the focus without adding an entry to the history.
document.addEventListener("click", (event) => {
  const target = closest(event, ".skip-link")?.getAttribute("href");
  if (!target) return;
  event.preventDefault();
  document.getElementById(target.slice(1))?.focus({ preventScroll: true });
});
