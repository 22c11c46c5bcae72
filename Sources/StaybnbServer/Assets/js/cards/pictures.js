// Says so where a stay's photo fails, and hides any other picture that does.

import { whenAdded } from "../shared/dom.js";

const NO_PHOTO = new URL("../../no-photo.svg", import.meta.url).href;

/** @param {HTMLImageElement} image */
function replace(image) {
  if (image.dataset.photo === "") {
    image.dataset.photo = "failed";
    image.removeAttribute("srcset");
    image.src = NO_PHOTO;
  } else {
    image.classList.add("is-missing");
  }
}

// A photo may have failed before this script ran, or before its card was put on the page.
whenAdded('img[data-photo=""]', (image) => {
  if (image instanceof HTMLImageElement && image.complete && !image.naturalWidth) replace(image);
});

document.addEventListener(
  "error",
  ({ target }) => target instanceof HTMLImageElement && replace(target),
  { capture: true },
);

document.addEventListener(
  "load",
  ({ target }) => target instanceof HTMLImageElement && target.classList.remove("is-missing"),
  { capture: true },
);
