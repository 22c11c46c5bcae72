import { find } from "../shared/dom.js";
import { priceKindOf } from "./price-kinds.js";

/** The histogram of nightly prices or totals, its two slider handles and the fields that they fill. */
export class PriceRange {
  #element = find(".price-range", HTMLElement);
  #bars = find(".price-bars", HTMLElement);
  #low = find("[data-handle=low]", HTMLInputElement);
  #high = find("[data-handle=high]", HTMLInputElement);
  #min = find("[data-end=low]", HTMLInputElement);
  #max = find("[data-end=high]", HTMLInputElement);
  /** The limits of the other kind, which only a link can bring. */
  #others = [...find(".price-others", HTMLElement).querySelectorAll("input")];

  constructor() {
    this.#element.addEventListener("input", ({ target }) => {
      if (target === this.#low || target === this.#high) this.#slide(target);
      else this.#placeHandles();
    });
  }

  /** @returns {import("./address.js").Changes} Every limit of either kind. */
  get value() {
    const others = this.#others.map(({ name, value, checked }) => [name, checked ? value : null]);
    const [min, max] = this.#ends;
    return { ...Object.fromEntries(others), [this.#min.name]: min, [this.#max.name]: max };
  }

  /** @param {URLSearchParams} search */
  show(search) {
    const kind = priceKindOf(search);
    if (this.#min.name !== kind.min) this.#erase();
    [this.#min.name, this.#max.name] = [kind.min, kind.max];
    find(".filters-hint", HTMLElement, this.#element).textContent = kind.hint;
    for (const end of [this.#min, this.#max]) end.value = search.get(end.name) ?? "";
    for (const box of this.#others) {
      const chip = box.parentElement ?? box;
      box.value = search.get(box.name) ?? "";
      box.checked = box.value !== "" && ![kind.min, kind.max].includes(box.name);
      chip.hidden = !box.checked;
      find("[data-amount]", HTMLElement, chip).textContent = box.value;
    }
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

  /** The limits in the fields. Ends that were typed the wrong way round are swapped. */
  get #ends() {
    const [min, max] = [this.#min, this.#max].map((end) => plainNumber(end));
    return max !== "" && Number(min) > Number(max) ? [max, min] : [min, max];
  }

  /** The other kind's bars must not pass for this one's while those are on their way. */
  #erase() {
    this.#bars.replaceChildren();
    for (const handle of [this.#low, this.#high]) handle.disabled = true;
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
    const [min, max] = this.#ends;
    this.#low.value = min || "0";
    this.#high.value = max || this.#high.max;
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
