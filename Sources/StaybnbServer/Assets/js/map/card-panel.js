import { fetchCards } from "../cards/api.js";
import { Latest } from "../shared/request.js";
import { countOfStays } from "../shared/wording.js";
import { button, iconButton, make } from "./elements.js";

/** @typedef {{id: string} | {marker: string}} Subject One stay, or the stays of one building. */

/** Points kept between the panel and the pin that opened it. */
const CLEARANCE = 28;

/** The card of the selected stay, or the paged list of a stack, docked at an edge of the map. */
export class CardPanel {
  #request = new Latest();
  #events;
  #title = make("p", "map-panel-title");
  #cards = make("div", "map-panel-cards");
  #more = button("map-panel-more", () => this.#loadMore(), "Show more");
  #loadMore = () => {};
  /** @type {Subject | null} */
  subject = null;

  /** @param {{onClose: () => void, onError: (retry: () => void) => void}} events */
  constructor(events) {
    this.#events = events;
    const close = iconButton("close", "Close", events.onClose);
    const body = make("div", "map-panel-body", this.#cards, this.#more);
    this.element = make("section", "map-panel", close, this.#title, body);
    this.element.tabIndex = -1;
    this.element.hidden = true;
  }

  /**
   * @param {Subject} subject
   * @param {string} filters
   * @param {{opener?: HTMLElement, takesFocus?: boolean}} [options] The panel avoids `opener`.
   */
  open(subject, filters, { opener, takesFocus } = {}) {
    this.subject = subject;
    this.#load(subject, filters, null, ({ total, html }) => {
      const { element } = this;
      const isList = "marker" in subject;
      if (total === 0) return this.#events.onClose();
      element.classList.toggle("is-list", isList);
      element.setAttribute("aria-label", isList ? "Stays at this spot" : "Selected stay");
      this.#title.textContent = `${countOfStays(total)} at this spot`;
      this.#cards.innerHTML = html;
      element.hidden = false;
      this.#cards.parentElement?.scrollTo(0, 0);
      if (opener) this.#avoid(opener);
      if (takesFocus) element.focus({ preventScroll: true });
    });
  }

  close() {
    this.#request.cancel();
    this.subject = null;
    this.element.hidden = true;
    this.#cards.replaceChildren();
  }

  /**
   * @param {Subject} subject
   * @param {string} filters
   * @param {string | null} cursor
   * @param {(cards: import("../cards/api.js").Cards) => void} show
   */
  #load(subject, filters, cursor, show) {
    this.#loadMore = () => {};
    const again = () => this.subject === subject && this.#load(subject, filters, cursor, show);
    this.#request.run(
      (signal) =>
        fetchCards(new URLSearchParams(filters), { ...subject, ...(cursor && { cursor }) }, signal),
      (cards) => {
        this.#loadMore = () =>
          this.#load(subject, filters, cards.next, (page) => this.#append(page.html));
        show(cards);
        this.#more.hidden = !cards.next;
      },
      () => {
        this.#loadMore = again;
        // The last stay's card must not pass for this one's.
        if (cursor === null) this.element.hidden = true;
        this.#events.onError(again);
      },
    );
  }

  /** @param {string} html */
  #append(html) {
    const last = this.#cards.lastElementChild;
    this.#cards.insertAdjacentHTML("beforeend", html);
    last?.nextElementSibling?.querySelector("a")?.focus();
  }

  /**
   * Docks at the top where the bottom would cover `opener`, so that the camera need not move.
   * @param {HTMLElement} opener
   */
  #avoid(opener) {
    const { element } = this;
    element.classList.remove("is-at-top");
    const [panel, pin] = [element.getBoundingClientRect(), opener.getBoundingClientRect()];
    const isBeside = pin.right < panel.left || pin.left > panel.right;
    element.classList.toggle("is-at-top", !isBeside && pin.bottom + CLEARANCE > panel.top);
  }
}
