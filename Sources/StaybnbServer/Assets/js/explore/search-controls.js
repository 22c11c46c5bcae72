import { closest, find, isPlainClick } from "../shared/dom.js";
import { changed, toURL } from "./address.js";
import { PlacePicker } from "./place-picker.js";

/** @typedef {import("./address.js").Changes} Changes */

/** The search bar, the categories, the sort and the searched area. */
export class SearchControls {
  #text = find("#search [name=q]", HTMLInputElement);
  #sort = find("[name=sort]", HTMLSelectElement);
  #area = find(".results-area", HTMLAnchorElement);
  #strip = find(".categories ul", HTMLElement);
  /** Whether the guest began to type before this script arrived. */
  #isTypedAhead = this.#text.matches(":focus");

  /** @param {(changes: Changes) => void} onChange */
  constructor(onChange) {
    const picker = new PlacePicker(this.#text);
    find("#search", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      picker.close();
      // Puts a phone's keyboard away.
      if (matchMedia("(hover: none)").matches) this.#text.blur();
      onChange({ q: this.text, bbox: null });
    });
    this.#sort.addEventListener("change", () => onChange({ sort: this.#sort.value }));
    document.addEventListener("click", (event) => {
      const link = closest(event, "[data-category], .results-area");
      if (!link || !isPlainClick(event)) return;
      event.preventDefault();
      onChange(link === this.#area ? { bbox: null } : { category: link.dataset.category ?? null });
    });
  }

  /** What stands in Where, searched for or not. */
  get text() {
    return this.#text.value.trim();
  }

  /** @param {URLSearchParams} search */
  show(search) {
    if (!this.#isTypedAhead) this.#text.value = search.get("q") ?? "";
    this.#isTypedAhead = false;
    this.#sort.value = search.get("sort") ?? "";
    this.#sort.selectedIndex = Math.max(0, this.#sort.selectedIndex);
    this.#area.hidden = !search.has("bbox");
    this.#area.href = toURL({ search: changed(search, { bbox: null }) });
    for (const link of this.#strip.querySelectorAll("a")) {
      const { category = "" } = link.dataset;
      const isCurrent = category.toLowerCase() === (search.get("category") ?? "").toLowerCase();
      link.href = toURL({ search: changed(search, { category }) });
      link.ariaCurrent = isCurrent ? "true" : null;
      if (isCurrent) this.#centre(link);
    }
  }

  /** @param {HTMLElement} link */
  #centre({ offsetLeft, offsetWidth }) {
    this.#strip.scrollTo({ left: offsetLeft + (offsetWidth - this.#strip.clientWidth) / 2 });
  }
}
