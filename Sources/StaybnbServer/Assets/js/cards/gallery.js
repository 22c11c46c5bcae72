// Pages through the pictures of any card: the browser scrolls, and the dots and arrows follow.

import { closest } from "../shared/dom.js";

/** @param {Element} gallery */
function position(gallery) {
  return Math.round(gallery.scrollLeft / gallery.clientWidth);
}

/** @param {Event} event */
function galleryNear(event) {
  return closest(event, ".card-media")?.querySelector(".card-gallery");
}

/** @param {Element} gallery */
function preloadNext(gallery) {
  const current = position(gallery);
  for (const picture of [...gallery.children].slice(Math.max(0, current - 1), current + 2)) {
    if (!(picture instanceof HTMLImageElement)) continue;
    picture.loading = "eager";
    if (!picture.dataset.srcset) continue;
    picture.srcset = picture.dataset.srcset;
    picture.dataset.photo = "";
    delete picture.dataset.srcset;
  }
}

/**
 * @param {Element} gallery
 * @param {number} step
 */
function turn(gallery, step) {
  gallery.scrollTo({ left: (position(gallery) + step) * gallery.clientWidth });
}

/** @param {Event} event */
function follow(event) {
  const gallery = closest(event, ".card-gallery");
  const media = gallery?.parentElement;
  if (!gallery || !media) return;
  const current = position(gallery);
  media.querySelectorAll(".card-dots span").forEach((dot, index) => {
    dot.classList.toggle("is-current", index === current);
  });
  for (const arrow of media.querySelectorAll(".card-step")) {
    const target = current + Number(arrow.getAttribute("data-step"));
    arrow.setAttribute("aria-disabled", String(!gallery.children[target]));
  }
  preloadNext(gallery);
}

document.addEventListener("scroll", follow, { capture: true, passive: true });

document.addEventListener("pointerover", (event) => {
  const gallery = galleryNear(event);
  if (gallery) preloadNext(gallery);
});

document.addEventListener("click", (event) => {
  const [arrow, gallery] = [closest(event, ".card-step"), galleryNear(event)];
  if (arrow && gallery) turn(gallery, Number(arrow.dataset.step));
});

document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const gallery = galleryNear(event);
  if (!step || !gallery || event.altKey || event.metaKey) return;
  event.preventDefault();
  turn(gallery, step);
});
