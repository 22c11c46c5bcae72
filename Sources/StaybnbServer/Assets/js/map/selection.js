import { CardPanel } from "./card-panel.js";
import { TrackedStay } from "./tracked-stay.js";

/** @typedef {import("./pin.js").Pin} Pin */

/** What the guest has picked or points at: the marks on the pins, and the panel of cards. */
export class Selection {
  #pins;
  #fallbackFocus;
  #onSelect;
  #selected;
  #highlighted;
  #filters = "";

  /**
   * @param {import("./pin-layer.js").PinLayer} pins
   * @param {HTMLElement} fallbackFocus Takes the focus from a closing panel whose pin is gone.
   * @param {(listing: string | null) => void} onSelect
   * @param {(retry: () => void) => void} onError
   */
  constructor(pins, fallbackFocus, onSelect, onError) {
    this.#pins = pins;
    this.#onSelect = onSelect;
    this.#fallbackFocus = fallbackFocus;
    const onChange = () => this.#mark();
    this.#highlighted = new TrackedStay(pins, { onChange });
    this.#selected = new TrackedStay(pins, {
      onChange,
      onFilteredOut: () => this.dismiss(),
      onError: () => onError(() => this.refresh()),
    });
    this.panel = new CardPanel({ onClose: () => this.dismiss(), onError });
  }

  /**
   * The guest pressed a price pin or a stack.
   * @param {Pin} pin
   * @param {boolean} takesFocus
   */
  pick({ marker, element }, takesFocus) {
    const { listing } = marker.properties;
    const subject = listing ? { id: listing } : { marker: marker.id };
    this.panel.open(subject, this.#filters, { opener: element, takesFocus });
    this.#choose(listing ?? null);
  }

  /** The guest closed the panel, or its stay no longer matches. */
  dismiss() {
    if (this.panel.element.contains(document.activeElement)) {
      const opener = this.#pins.get(this.#markedID)?.element;
      (opener?.tabIndex === 0 ? opener : this.#fallbackFocus).focus({ preventScroll: true });
    }
    this.panel.close();
    this.#choose(null);
  }

  /** @param {string | null} listing The page's own choice, which is not reported back to it. */
  select(listing) {
    if (listing === this.#selected.listing) return;
    const opener = this.#pins.get(listing)?.element;
    if (listing) this.panel.open({ id: listing }, this.#filters, { opener });
    else this.panel.close();
    this.#selected.follow(listing);
  }

  /** @param {string | null} listing */
  highlight(listing) {
    this.#highlighted.follow(listing);
  }

  /**
   * Reloads the panel, whose totals depend on the dates and guests. It closes if nothing is left.
   * @param {string} filters
   */
  setFilters(filters) {
    this.#filters = filters;
    if (this.panel.subject) this.panel.open(this.panel.subject, filters);
    this.#selected.locate({ filters, zoom: this.#pins.drawn?.zoom ?? 0 });
  }

  /** Marks the pins anew after they were drawn. */
  refresh() {
    this.#selected.locate();
    this.#highlighted.locate();
    this.#mark();
  }

  get #markedID() {
    const { subject } = this.panel;
    return subject && "marker" in subject ? subject.marker : this.#selected.marker;
  }

  /** @param {string | null} listing */
  #choose(listing) {
    const isNews = listing !== this.#selected.listing;
    this.#selected.follow(listing);
    this.#mark();
    if (isNews) this.#onSelect(listing);
  }

  #mark() {
    this.#pins.mark(this.#markedID, this.#highlighted.marker);
  }
}
