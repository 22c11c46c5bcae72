import { find } from "../shared/dom.js";
import { fetchJSON, Latest } from "../shared/request.js";
import { showToast, withdrawToast } from "../shared/toast.js";
import { countOfStays, say } from "../shared/wording.js";
import { changed, filtersOf } from "./address.js";
import { PriceRange } from "./price-range.js";

/** @typedef {import("./address.js").Changes} Changes */

/** Milliseconds between previews while a handle is dragged. */
const PREVIEW_INTERVAL = 100;

/** The price and amenity filters, which are a draft until the guest asks to see the stays. */
export class FilterDialog {
  #dialog = find("#filters", HTMLDialogElement);
  #submit = find("[type=submit]", HTMLButtonElement, this.#dialog);
  #amenities = [...this.#dialog.querySelectorAll("input")].filter(({ name }) => name === "amenity");
  #prices = new PriceRange();
  #count = new Latest();
  #histogram = new Latest();
  /** @type {string | null} The filters that the histogram shows. */
  #drawnFor = null;
  #search = new URLSearchParams();
  #timer = 0;
  #onPreview;

  /**
   * @param {(search: URLSearchParams) => void} onPreview Also called with the real search on closing.
   * @param {(changes: Changes) => void} onApply
   */
  constructor(onPreview, onApply) {
    this.#onPreview = onPreview;
    const dialog = this.#dialog;
    find(".filter-button", HTMLElement).addEventListener("click", () => this.#preview());
    dialog.addEventListener("input", () => {
      this.#timer ||= setTimeout(() => this.#preview(), PREVIEW_INTERVAL);
    });
    find("[data-clear]", HTMLElement, dialog).addEventListener("click", () => {
      this.#fill(new URLSearchParams());
      this.#preview();
    });
    dialog.addEventListener("submit", (event) => {
      event.preventDefault();
      onApply(this.#draft);
      dialog.close();
    });
    dialog.addEventListener("close", () => {
      this.#stop();
      this.#fill(this.#search);
      onPreview(this.#search);
    });
  }

  /** @param {URLSearchParams} search */
  show(search) {
    this.#search = search;
    this.#dialog.close();
    this.#fill(search);
    const hasPrice = search.has("minPrice") || search.has("maxPrice");
    const count = search.getAll("amenity").length + Number(hasPrice);
    const badge = find(".filter-badge", HTMLElement);
    badge.textContent = String(count);
    badge.hidden = count === 0;
  }

  /** @returns {Changes} */
  get #draft() {
    const amenity = this.#amenities.filter((box) => box.checked).map((box) => box.value);
    return { ...this.#prices.value, amenity };
  }

  /** @param {URLSearchParams} search */
  #fill(search) {
    this.#prices.show(search);
    for (const box of this.#amenities) box.checked = search.has("amenity", box.value);
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#count.cancel();
    this.#histogram.cancel();
    withdrawToast(this);
  }

  #preview() {
    this.#stop();
    const draft = changed(this.#search, this.#draft);
    this.#onPreview(draft);
    this.#count.run(
      (signal) => fetchJSON(`/api/v1/listings?${changed(draft, { limit: "0" })}`, { signal }),
      ({ total }) => {
        this.#submit.textContent =
          total === 0 ? say("noMatches") : say("show", { stays: countOfStays(total) });
      },
      (error) => this.#fail(error),
    );
    const others = String(changed(filtersOf(draft), { minPrice: null, maxPrice: null }));
    if (others === this.#drawnFor) return;
    this.#histogram.run(
      (signal) => fetchJSON(`/api/v1/prices?${others}`, { signal }),
      (histogram) => {
        this.#drawnFor = others;
        this.#prices.draw(histogram);
      },
      (error) => this.#fail(error),
    );
  }

  /** @param {Error} error */
  #fail({ message }) {
    this.#submit.textContent = "Show stays";
    showToast(message, () => this.#preview(), this);
  }
}
