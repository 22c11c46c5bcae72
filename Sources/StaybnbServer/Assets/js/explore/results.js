import { fetchCards } from "../cards/api.js";
import { closest, find } from "../shared/dom.js";
import { Latest } from "../shared/request.js";
import { retryAll, showToast, withdrawToast } from "../shared/toast.js";

/** @typedef {import("../cards/api.js").Cards} Cards */

/** The most cards that the server gives at once. */
const LARGEST_PAGE = 500;

/** The list of cards: it grows as the guest scrolls, and says when it is empty or has failed. */
export class Results {
  element = find(".results", HTMLElement);
  grid = find(".card-grid", HTMLElement, this.element);
  #more = find(".results-more", HTMLAnchorElement);
  #failure = find(".results-failure", HTMLElement);
  #request = new Latest();
  #next = this.element.dataset.next || null;
  #isLoading = false;
  /** At first, any failure is that of the page which the server drew. */
  #retry = () => location.reload();
  #search;
  #onChange;
  /** @type {string | null} The text of the last search shown, if it is the name of a place. */
  place;
  #nearEnd = new IntersectionObserver(
    (entries) => entries.at(-1)?.isIntersecting && this.loadMore(),
    { rootMargin: "900px" },
  );

  /**
   * @param {URLSearchParams} search The search whose first page the server has drawn.
   * @param {() => void} onChange Cards were added or replaced.
   */
  constructor(search, onChange) {
    this.#search = search;
    this.#onChange = onChange;
    this.place = "namesPlace" in this.element.dataset ? search.get("q") : null;
    this.#nearEnd.observe(this.#more);
    this.#more.addEventListener("click", (event) => {
      event.preventDefault();
      this.loadMore();
    });
    this.#failure.addEventListener("click", (event) => {
      if (!closest(event, "button")) return;
      withdrawToast(this);
      retryAll();
      this.#retry();
    });
  }

  /** How many of the search's cards are loaded. */
  get count() {
    return this.grid.querySelectorAll(".card:not(.is-visitor)").length;
  }

  /**
   * Replaces the list with the first page of a search. The old cards stay, dimmed, until then.
   * @param {URLSearchParams} search
   * @param {(cards: Cards) => void} onShown
   */
  show(search, onShown) {
    this.#search = search;
    this.#next = null;
    this.#retry = () => this.show(search, onShown);
    this.element.classList.add("is-stale");
    this.element.querySelector("[data-dropped-dates]")?.remove();
    this.#load(
      {},
      (cards) => {
        this.place = cards.namesPlace ? search.get("q") : null;
        this.#setHeading(cards.heading);
        find("#when-text", HTMLElement).textContent = cards.dates;
        this.#setStatus(cards.total === 0 ? "empty" : "ready");
        this.grid.innerHTML = cards.html;
        this.grid.scrollTo(0, 0);
        find(".results-empty", HTMLElement).innerHTML = cards.noResults;
        onShown(cards);
      },
      (error) => {
        this.#setHeading("Stays");
        this.#setStatus("failed");
        this.grid.replaceChildren();
        find("p", HTMLElement, this.#failure).textContent = error.message;
      },
    );
  }

  /**
   * Loads pages until there are `count` cards or no more.
   * @param {number} count
   * @param {() => void} onFilled
   */
  fill(count, onFilled) {
    if (this.count >= count || !this.#next) return onFilled();
    const limit = String(Math.min(count - this.count, LARGEST_PAGE));
    this.#append({ limit }, () => this.fill(count, onFilled));
  }

  loadMore() {
    if (!this.#isLoading) this.#append({}, () => {});
  }

  /**
   * @param {{limit?: string}} fields
   * @param {() => void} onAppended
   */
  #append(fields, onAppended) {
    if (!this.#next) return;
    this.#retry = () => this.#append(fields, onAppended);
    this.#load({ ...fields, cursor: this.#next }, ({ html }) => {
      const last = this.grid.lastElementChild;
      this.grid.insertAdjacentHTML("beforeend", html);
      if (document.activeElement === this.#more)
        last?.nextElementSibling?.querySelector("a")?.focus();
      onAppended();
    });
  }

  /**
   * @param {Record<string, string>} fields
   * @param {(cards: Cards) => void} draw
   * @param {(error: Error) => void} [drawFailure]
   */
  #load(fields, draw, drawFailure) {
    withdrawToast(this);
    this.#setLoading(true);
    this.#request.run(
      (signal) => fetchCards(this.#search, fields, signal),
      (cards) => {
        this.#next = cards.next;
        this.#setLoading(false);
        draw(cards);
        this.#more.hidden = !cards.next;
        // Observing anew reports again, in case the end of the list is still near.
        this.#nearEnd.disconnect();
        this.#nearEnd.observe(this.#more);
        this.#onChange();
      },
      (error) => {
        this.#setLoading(false);
        drawFailure?.(error);
        showToast(error.message, this.#retry, this);
      },
    );
  }

  /** @param {boolean} isLoading */
  #setLoading(isLoading) {
    this.#isLoading = isLoading;
    this.element.classList.toggle("is-loading", isLoading);
    this.grid.setAttribute("aria-busy", String(isLoading));
  }

  /** @param {"ready" | "empty" | "failed"} status */
  #setStatus(status) {
    this.element.classList.remove("is-stale");
    this.element.dataset.status = status;
  }

  /** @param {string} heading */
  #setHeading(heading) {
    find("h1", HTMLElement, this.element).textContent = heading;
    find("[data-announcer]", HTMLElement).textContent = heading;
    document.title = `${heading} · ${find(".brand strong", HTMLElement).textContent}`;
  }
}
