// Adds the next page of reviews below those on show.

import { find, isPlainClick } from "../shared/dom.js";
import { fetchJSON, Latest } from "../shared/request.js";
import { showToast, withdrawToast } from "../shared/toast.js";

/**
 * @typedef {object} Reviews
 * @property {string} html
 * @property {string} [next] The address of the page after.
 */

const more = document.querySelector("[data-more-reviews]");
const requests = new Latest();

/** @param {HTMLElement} link */
function load(link) {
  requests.run(
    (signal) => fetchJSON(link.dataset.moreReviews ?? "", { signal }),
    (reviews) => append(reviews, link),
    ({ message }) => showToast(message, () => load(link), link),
  );
}

/**
 * @param {Reviews} reviews
 * @param {HTMLElement} link
 */
function append({ html, next }, link) {
  const list = find(".reviews", HTMLElement);
  const count = list.children.length;
  withdrawToast(link);
  list.insertAdjacentHTML("beforeend", html);
  const first = list.children[count];
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  if (next) link.dataset.moreReviews = next;
  else link.remove();
}

if (more instanceof HTMLAnchorElement) {
  more.addEventListener("click", (event) => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    load(more);
  });
}
