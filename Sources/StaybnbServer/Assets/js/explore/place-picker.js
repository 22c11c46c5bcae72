import { closest, find } from "../shared/dom.js";
import { fetchJSON, Latest } from "../shared/request.js";
import { countOfStays } from "../shared/wording.js";

/** @typedef {{name: string, context: string, query: string, count: number}} Place */

const SUGGESTIONS = 6;

/** Makes the search field a combobox that suggests the catalogue's places. */
export class PlacePicker {
  #input;
  #list = find("#places", HTMLElement);
  #template = find("#place-option", HTMLTemplateElement);
  #request = new Latest();
  #active = -1;

  /** @param {HTMLInputElement} input Its form is submitted when a place is picked. */
  constructor(input) {
    this.#input = input;
    input.addEventListener("input", () => this.#suggest());
    input.addEventListener("click", () => this.#suggest());
    input.addEventListener("blur", () => this.close());
    input.addEventListener("keydown", (event) => this.#press(event));
    // Keeps the focus in the field.
    this.#list.addEventListener("mousedown", (event) => event.preventDefault());
    this.#list.addEventListener("click", (event) => this.#pick(closest(event, "[role=option]")));
  }

  close() {
    this.#request.cancel();
    this.#show([]);
  }

  #suggest() {
    this.#activate(-1);
    const query = new URLSearchParams({ q: this.#input.value, limit: String(SUGGESTIONS) });
    this.#request.run(
      (signal) => fetchJSON(`/api/v1/places?${query}`, { signal }),
      ({ places }) => this.#show(places),
      // The guest can search without suggestions, and that search reports its own failure.
      () => this.close(),
    );
  }

  /** @param {Place[]} places */
  #show(places) {
    this.#list.replaceChildren(...places.map((place, index) => this.#option(place, index)));
    this.#list.hidden = places.length === 0;
    this.#input.ariaExpanded = String(places.length > 0);
    this.#activate(-1);
  }

  /**
   * @param {Place} place
   * @param {number} index
   */
  #option({ name, context, query, count }, index) {
    const option = find("li", HTMLElement, document.importNode(this.#template.content, true));
    option.id = `place-${index}`;
    option.dataset.query = query;
    find("strong", HTMLElement, option).textContent = name;
    find("small", HTMLElement, option).textContent = [context, countOfStays(count)]
      .filter(Boolean)
      .join(" · ");
    return option;
  }

  /** @param {number} index -1 for the typed text. */
  #activate(index) {
    this.#active = index;
    this.#input.removeAttribute("aria-activedescendant");
    [...this.#list.children].forEach((option, position) => {
      option.ariaSelected = String(position === index);
      if (position === index) this.#input.setAttribute("aria-activedescendant", option.id);
    });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.isComposing) return;
    const { length } = this.#list.children;
    const step = { ArrowDown: 1, ArrowUp: length }[event.key];
    if (step !== undefined && length === 0) this.#suggest();
    else if (step) this.#activate(((this.#active + 1 + step) % (length + 1)) - 1);
    else if (event.key === "Enter" && this.#active >= 0)
      this.#pick(this.#list.children[this.#active]);
    else if (event.key === "Escape" && length > 0) this.close();
    else return;
    event.preventDefault();
  }

  /** @param {Element | null} option */
  #pick(option) {
    if (!option) return;
    this.#input.value = option.getAttribute("data-query") ?? "";
    this.#input.form?.requestSubmit();
  }
}
