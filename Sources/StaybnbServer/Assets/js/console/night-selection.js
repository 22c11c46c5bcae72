import { find } from "../shared/dom.js";

/** The nights that are selected in the timeline, a rectangle of cells, and the form that shows it. */
export class NightSelection {
  /** @type {HTMLTableCellElement | null} The corner that stays while the other moves. */
  anchor = null;
  form = find(".selection", HTMLFormElement);
  #from = find("[name=from]", HTMLInputElement, this.form);
  #until = find("[name=until]", HTMLInputElement, this.form);
  #stays = find("[name=stay]", HTMLSelectElement, this.form);
  #days = [...document.querySelectorAll("[data-day]")].map(
    (day) => day.getAttribute("data-day") ?? "",
  );
  #rows;

  /** @param {HTMLTableRowElement[]} rows In the order of the form's list of stays. */
  constructor(rows) {
    this.#rows = rows;
    this.form.addEventListener("change", () => this.#draw());
    if (this.form.classList.contains("is-open")) this.#draw();
  }

  /**
   * Selects from the anchor to `cell`.
   * @param {HTMLTableCellElement} cell
   */
  extendTo(cell) {
    const corners = [this.anchor ?? cell, cell];
    const rows = corners.map((corner) => this.#rows.findIndex((row) => row.contains(corner)));
    const columns = corners.map((corner) => corner.cellIndex - 1);
    this.#from.value = this.#days[Math.min(...columns)] ?? "";
    this.#until.value = this.#days[Math.max(...columns)] ?? "";
    for (const option of this.#stays.options) {
      option.selected = Math.min(...rows) <= option.index && option.index <= Math.max(...rows);
    }
    this.#draw();
  }

  open() {
    this.form.classList.add("is-open");
  }

  clear() {
    this.anchor = null;
    this.#stays.selectedIndex = -1;
    this.form.classList.remove("is-open");
    this.#draw();
  }

  /** The form's fields are the truth, so that dates can also be typed. */
  #draw() {
    const [from, until, stays] = [this.#from.value, this.#until.value, this.#stays.selectedOptions];
    this.#rows.forEach((row, index) => {
      this.#days.forEach((day, column) => {
        const isSelected = this.#stays.options[index]?.selected && from <= day && day <= until;
        row.cells[column + 1]?.setAttribute("aria-selected", String(Boolean(isSelected)));
      });
    });
    const nights = (Date.parse(until) - Date.parse(from)) / 86_400_000 + 1;
    const where = stays.length === 1 ? stays[0]?.text : `${stays.length} stays`;
    const length = nights === 1 ? "1 night" : nights > 1 ? `${nights} nights` : "Nights";
    find("h2", HTMLElement, this.form).textContent = `${length} at ${where}`;
    find("[value=book]", HTMLButtonElement, this.form).disabled = stays.length !== 1;
  }
}
