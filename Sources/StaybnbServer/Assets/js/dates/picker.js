import { closest, find } from "../shared/dom.js";
import { fetchJSON, Latest } from "../shared/request.js";

/**
 * @typedef {object} Picker The server's answer to a tap.
 * @property {string} state A query string, with `checkIn` and `checkOut` where dates are chosen.
 * @property {string} prompt
 * @property {string} month Markup.
 */

/**
 * @typedef {object} Owner
 * @property {() => string} source Where to ask.
 * @property {() => void} onAsk
 * @property {(answer: any) => void} onAnswer Gets the whole reply, of which `picker` is a part.
 * @property {(error: Error) => void} onFailure
 */

const DAYS = "[name=pick]";

/** @type {Record<string, number>} How many buttons further on an arrow key leads. */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** @type {Record<string, string>} */
const TURNS = { PageUp: "previous", PageDown: "next" };

/** Sends a calendar's taps to the server, which knows the rules, and shows what comes back. */
export class DatePicker {
  #element = find(".date-picker", HTMLElement);
  #month = find(".date-month", HTMLElement);
  #prompt = find(".date-status p", HTMLElement);
  #request = new Latest();
  /** @type {[string, string][]} What the guest has done since `state`, so that no tap is lost. */
  #actions = [];
  /** @type {number | null} Which day of the coming month takes the focus; from its end if negative. */
  #landing = null;
  #owner;
  state = new URLSearchParams(this.#element.dataset.state);

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
    this.#element.addEventListener("click", (event) => {
      const button = closest(event, "button");
      if (button instanceof HTMLButtonElement) this.#press(button);
    });
    this.#month.addEventListener("keydown", (event) => this.#move(event));
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  act(name, value) {
    this.#actions.push([name, value]);
    this.refresh();
  }

  /** @param {URLSearchParams} state */
  reset(state) {
    this.state = state;
    this.#actions = [];
    this.refresh();
  }

  refresh() {
    const url = new URL(this.#owner.source(), location.href);
    for (const pair of [...this.state, ...this.#actions]) url.searchParams.append(...pair);
    this.#owner.onAsk();
    this.#request.run(
      (signal) => fetchJSON(url.href, { signal }),
      (answer) => {
        this.#show(answer.picker);
        this.#owner.onAnswer(answer);
      },
      (error) => this.#owner.onFailure(error),
    );
  }

  focus() {
    this.#element.scrollIntoView({ block: "nearest" });
    find('[tabindex="0"]', HTMLElement, this.#month).focus();
  }

  get #days() {
    return [...this.#month.querySelectorAll("button")].filter((button) => button.matches(DAYS));
  }

  /** @param {HTMLButtonElement} button */
  #press({ name, value, ariaDisabled }) {
    if (ariaDisabled !== "true") this.act(name, value);
  }

  /** @param {Picker} picker */
  #show({ state, prompt, month }) {
    const focused = this.#month.querySelector("button:focus");
    const turn = focused?.getAttribute("data-turn");
    const landing = this.#landing;
    this.state = new URLSearchParams(state);
    this.#actions = [];
    this.#landing = null;
    if (this.#prompt.textContent !== prompt) this.#prompt.textContent = prompt;
    this.#month.innerHTML = month;
    if (!focused) return;
    if (turn) return this.#turner(turn).focus();
    const days = this.#days;
    const same = days.find(({ value }) => value === focused.getAttribute("value"));
    this.#focusDay(same ?? days.at(landing ?? 0) ?? days.at(-1));
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const { key, target } = event;
    if (!(target instanceof HTMLButtonElement) || !target.matches(DAYS)) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const days = this.#days;
    const index = days.indexOf(target);
    if (key in STEPS) {
      const next = index + STEPS[key];
      if (next < 0) this.#turn("previous", next);
      else if (next >= days.length) this.#turn("next", next - days.length);
      else this.#focusDay(days[next]);
    } else if (key in TURNS) {
      this.#turn(TURNS[key], index);
    } else if (key === "Home" || key === "End") {
      const week = days.filter((day) => target.closest("tr")?.contains(day));
      this.#focusDay(week.at(key === "Home" ? 0 : -1));
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * @param {string} direction
   * @param {number} landing
   */
  #turn(direction, landing) {
    this.#landing = landing;
    this.#press(this.#turner(direction));
  }

  /** @param {string} direction */
  #turner(direction) {
    return find(`[data-turn="${direction}"]`, HTMLButtonElement, this.#month);
  }

  /** @param {HTMLElement | undefined} chosen */
  #focusDay(chosen) {
    for (const day of this.#days) day.tabIndex = day === chosen ? 0 : -1;
    chosen?.focus();
  }
}
