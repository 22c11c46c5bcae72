import { find } from "../shared/dom.js";
import { fetchJSON, Latest } from "../shared/request.js";
import { MonthView } from "./month-view.js";

/**
 * @typedef {object} Picker The server's answer to a tap.
 * @property {string} state A query string, with `checkIn` and `checkOut` where dates are chosen.
 * @property {string} prompt
 * @property {string} months Markup.
 */

/**
 * @typedef {object} Owner
 * @property {() => string} source Where to ask.
 * @property {() => void} onAsk
 * @property {(answer: any) => void} onAnswer Gets the whole reply, of which `picker` is a part.
 * @property {(error: Error) => void} onFailure
 */

/**
 * Sends a calendar's taps to the server, which knows the rules, and shows what comes back in every
 * place where the page has the calendar.
 */
export class DatePicker {
  #views = [...document.querySelectorAll(".date-picker")].map(
    (element) => new MonthView(element, (name, value) => this.act(name, value)),
  );
  #request = new Latest();
  /** @type {[string, string][]} What the guest has done since `state`, so that no tap is lost. */
  #actions = [];
  #owner;
  state = new URLSearchParams(find(".date-picker", HTMLElement).dataset.state);

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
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

  /** Moves the focus into the last calendar of the page, which is its dialog's. */
  focus() {
    this.#views.at(-1)?.focus();
  }

  /** @param {Picker} picker */
  #show({ state, prompt, months }) {
    this.state = new URLSearchParams(state);
    this.#actions = [];
    for (const view of this.#views) view.show(months, prompt);
  }
}
