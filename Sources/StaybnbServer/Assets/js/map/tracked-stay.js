import { Latest } from "../shared/request.js";
import { fetchMarkerHolding } from "./api.js";

/** Follows one stay through zooms and filters, and knows which marker holds it. */
export class TrackedStay {
  #pins;
  #events;
  #request = new Latest();
  #question = "";
  /** @type {string | null} */
  listing = null;
  /** @type {string | null} */
  marker = null;

  /**
   * @param {import("./pin-layer.js").PinLayer} pins
   * @param {{onChange: () => void, onFilteredOut?: () => void, onError?: () => void}} events
   */
  constructor(pins, events) {
    this.#pins = pins;
    this.#events = events;
  }

  /** @param {string | null} listing */
  follow(listing) {
    if (listing === this.listing) return;
    this.listing = listing;
    this.marker = null;
    this.locate();
    this.#events.onChange();
  }

  /**
   * Finds the stay's marker, asking the server only where the stay has no pin of its own.
   * @param {{filters: string, zoom: number} | null} [among] By default, the markers on the map.
   */
  locate(among = this.#pins.drawn) {
    const { listing } = this;
    const question = JSON.stringify([listing, among]);
    if (question === this.#question) return;
    this.#question = question;
    this.#request.cancel();
    if (listing === null || among === null) return;
    if (among === this.#pins.drawn && this.#pins.get(listing)) {
      this.marker = listing;
      return;
    }
    this.#request.run(
      (signal) => fetchMarkerHolding(among.filters, listing, among.zoom, signal),
      (marker) => {
        this.marker = marker?.id ?? null;
        if (!marker) this.#events.onFilteredOut?.();
        this.#events.onChange();
      },
      () => {
        this.#question = "";
        this.#events.onError?.();
      },
    );
  }
}
