import { closest, find } from "../shared/dom.js";

const DAYS = "[name=pick]";

/** @type {Record<string, number>} How many days further on an arrow key leads. */
const DAY_STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** @type {Record<string, number>} */
const MONTH_STEPS = { PageUp: -1, PageDown: 1 };

/** One place on the page that shows the calendar: it reports presses, and moves the focus. */
export class MonthView {
  #element;
  #months;
  #onPress;
  /** @type {string | null} The day that takes the focus once its month has come. */
  #landing = null;

  /**
   * @param {Element} element
   * @param {(name: string, value: string) => void} onPress
   */
  constructor(element, onPress) {
    this.#element = element;
    this.#months = find(".date-months", HTMLElement, element);
    this.#onPress = onPress;
    element.addEventListener("click", (event) => {
      const button = closest(event, "button");
      if (!(button instanceof HTMLButtonElement)) return;
      // The server answers a day that cannot be picked with the reason.
      const isHeard = button.ariaDisabled !== "true" || button.matches(DAYS);
      if (isHeard) onPress(button.name, button.value);
    });
    this.#months.addEventListener("keydown", (event) => this.#move(event));
  }

  /**
   * @param {string} months Markup.
   * @param {string} prompt
   */
  show(months, prompt) {
    const focused = this.#months.querySelector("button:focus");
    const landing = this.#landing;
    const status = find(".date-status p", HTMLElement, this.#element);
    this.#landing = null;
    if (status.textContent !== prompt) status.textContent = prompt;
    this.#months.innerHTML = months;
    if (!focused) return;
    const turn = focused.getAttribute("data-turn");
    if (turn) return this.#turner(turn)?.focus();
    const day = this.#day(landing) ?? this.#day(focused.getAttribute("value"));
    this.#focusDay(day ?? this.#shown(DAYS)[0]);
  }

  focus() {
    this.#element.scrollIntoView({ block: "nearest" });
    this.#shown('[tabindex="0"]')[0]?.focus();
  }

  /** @param {string} selector A narrow screen hides the second month, with its buttons. */
  #shown(selector) {
    return [...this.#months.querySelectorAll("button")].filter(
      (button) => button.matches(selector) && button.offsetWidth > 0,
    );
  }

  /** @param {string | null} day */
  #day(day) {
    return this.#shown(`${DAYS}[value="${day}"]`).at(0);
  }

  /** @param {string} direction */
  #turner(direction) {
    return this.#shown(`[data-turn="${direction}"]`).at(0);
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const { key, target } = event;
    if (!(target instanceof HTMLButtonElement) || !target.matches(DAYS)) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (key in DAY_STEPS || key in MONTH_STEPS) {
      const [days, months] = [DAY_STEPS[key] ?? 0, MONTH_STEPS[key] ?? 0];
      this.#goTo(shifted(target.value, days, months), days + months < 0 ? "previous" : "next");
    } else if (key === "Home" || key === "End") {
      const week = this.#shown(DAYS).filter((day) => target.closest("tr")?.contains(day));
      this.#focusDay(week.at(key === "Home" ? 0 : -1));
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * @param {string} day
   * @param {string} direction Which way to turn, where the day is not on show.
   */
  #goTo(day, direction) {
    const [button, turner] = [this.#day(day), this.#turner(direction)];
    if (button) return this.#focusDay(button);
    if (!turner || turner.ariaDisabled === "true") return;
    this.#landing = day;
    this.#onPress(turner.name, turner.value);
  }

  /** @param {HTMLElement | undefined} chosen It becomes its month's one stop for Tab. */
  #focusDay(chosen) {
    for (const day of chosen?.closest("table")?.querySelectorAll("button") ?? []) {
      day.tabIndex = day === chosen ? 0 : -1;
    }
    chosen?.focus();
  }
}

/**
 * A month later than 31 January is the last of February.
 * @param {string} day As `YYYY-MM-DD`, like the result.
 * @param {number} days
 * @param {number} months
 */
function shifted(day, days, months) {
  const [year, month, date] = day.split("-").map(Number);
  const lastDate = new Date(Date.UTC(year, month + months, 0)).getUTCDate();
  const time = Date.UTC(year, month - 1 + months, Math.min(date, lastDate) + days);
  return new Date(time).toISOString().slice(0, 10);
}
