// Shows a stay's illustrated scene, named by `data-fallback`, where its photo fails or is slow.

import { whenAdded } from "../shared/dom.js";

/** Milliseconds for which a photo on screen may keep the guest waiting. */
const PATIENCE = 700;

/** @param {HTMLImageElement} image */
function replace(image) {
  const { fallback } = image.dataset;
  delete image.dataset.fallback;
  if (fallback) image.src = fallback;
  else image.classList.add("is-missing");
}

/** @param {HTMLImageElement} image The scene lies behind it, so the photo still shows if it comes. */
function standIn(image) {
  if (image.complete || !image.dataset.fallback) return;
  image.classList.add("is-slow");
  image.style.backgroundImage = `url("${image.dataset.fallback}")`;
}

const onScreen = new IntersectionObserver(
  (entries) => {
    for (const { target, intersectionRatio } of entries) {
      if (intersectionRatio === 0 || !(target instanceof HTMLImageElement)) continue;
      onScreen.unobserve(target);
      setTimeout(standIn, PATIENCE, target);
    }
  },
  { threshold: 0.01 },
);

whenAdded("img[data-fallback]", (image) => {
  if (!(image instanceof HTMLImageElement)) return;
  if (!image.complete) onScreen.observe(image);
  else if (image.naturalWidth === 0) replace(image);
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
