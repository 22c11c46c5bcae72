import { find } from "../shared/dom.js";

/** The histogram of nightly prices, its two slider handles and the fields that they fill. */
export class PriceRange {
  #element = find(".price-range", HTMLElement);
  #bars = find(".price-bars", HTMLElement);
  #low = find("[data-handle=low]", HTMLInputElement);
  #high = find("[data-handle=high]", HTMLInputElement);
  #min = find("[name=minPrice]", HTMLInputElement);
  #max = find("[name=maxPrice]", HTMLInputElement);

  constructor() {
    this.#element.addEventListener("input", ({ target }) => {
      if (target === this.#low || target === this.#high) this.#slide(target);
      else this.#placeHandles();
    });
  }

  /** The range as a search has it. Ends that were typed the wrong way round are swapped. */
  get value() {
    const [min, max] = [this.#min, this.#max].map((end) => plainNumber(end));
    const isReversed = max !== "" && Number(min) > Number(max);
    return isReversed ? { minPrice: max, maxPrice: min } : { minPrice: min, maxPrice: max };
  }

  /** @param {URLSearchParams} search */
  show(search) {
    this.#min.value = search.get("minPrice") ?? "";
    this.#max.value = search.get("maxPrice") ?? "";
    this.#placeHandles();
  }

  /** @param {{step: number, counts: number[]}} histogram */
  draw({ step, counts }) {
    const tallest = Math.max(1, ...counts);
    this.#bars.replaceChildren(
      ...counts.map((count) => {
        const bar = document.createElement("span");
        bar.style.height = count === 0 ? "0" : `max(2px, ${(100 * count) / tallest}%)`;
        return bar;
      }),
    );
    for (const handle of [this.#low, this.#high]) {
      handle.step = String(step);
      // The half step keeps a rounding error from costing the last position.
      handle.max = String(step * (counts.length + 0.5));
      handle.value = handle.max;
      handle.max = handle.value;
      handle.disabled = false;
    }
    this.#placeHandles();
  }

  /** @param {EventTarget} handle At its own end of the track it sets no limit. */
  #slide(handle) {
    const [low, high] = [this.#low, this.#high];
    if (handle === low) {
      if (low.valueAsNumber >= high.valueAsNumber) {
        low.value = high.value;
        low.stepDown();
      }
      this.#min.value = low.valueAsNumber === 0 ? "" : low.value;
    } else {
      if (high.valueAsNumber <= low.valueAsNumber) {
        high.value = low.value;
        high.stepUp();
      }
      this.#max.value = high.value === high.max ? "" : high.value;
    }
    this.#paint();
  }

  #placeHandles() {
    const { minPrice, maxPrice } = this.value;
    this.#low.value = minPrice || "0";
    this.#high.value = maxPrice || this.#high.max;
    this.#paint();
  }

  #paint() {
    const [from, to] = [this.#low, this.#high].map((end) => end.valueAsNumber / Number(end.max));
    this.#element.style.setProperty("--from", String(from));
    this.#element.style.setProperty("--to", String(to));
    // Where the handles meet, the one with room to move lies on top.
    this.#low.classList.toggle("is-on-top", from > 0.5);
    this.#high.ariaValueText = this.#max.value === "" ? "No limit" : null;
    const bars = [...this.#bars.children];
    bars.forEach((bar, index) => {
      const middle = (index + 0.5) / bars.length;
      bar.classList.toggle("is-inside", middle > from && middle < to);
    });
  }
}

/** @param {HTMLInputElement} field It may hold `1e3`, or more decimals than any currency has. */
function plainNumber({ value, valueAsNumber, validity }) {
  return value && validity.valid ? String(Number(valueAsNumber.toFixed(3))) : "";
}
