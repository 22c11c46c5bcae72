import { DatePicker } from "../dates/picker.js";
import { find } from "../shared/dom.js";
import { showToast, withdrawToast } from "../shared/toast.js";
import { changed, only } from "./address.js";
import { priceKindOf, withoutRange } from "./price-kinds.js";

/** The search's dates, which are a draft until the guest asks to see the stays. */
export class DatesDialog {
  #dialog = find("#dates", HTMLDialogElement);
  #search = new URLSearchParams();
  #isBusy = false;
  /** Whether the guest asked for the stays before the last tap was answered. */
  #owesApply = false;
  #onApply;
  #picker = new DatePicker({
    source: () => this.#dialog.dataset.source ?? "",
    onAsk: () => {
      this.#isBusy = true;
      withdrawToast(this);
    },
    onAnswer: () => {
      this.#isBusy = false;
      if (this.#owesApply) this.#apply();
    },
    onFailure: ({ message }) => showToast(message, () => this.#picker.refresh(), this),
  });

  /** @param {(changes: import("./address.js").Changes) => void} onApply */
  constructor(onApply) {
    this.#onApply = onApply;
    find("#when", HTMLElement).addEventListener("click", () => {
      this.#picker.reset(only(this.#search, ["checkIn", "checkOut"]));
    });
    find("[data-apply]", HTMLElement, this.#dialog).addEventListener("click", () => this.#apply());
    this.#dialog.addEventListener("close", () => {
      this.#owesApply = false;
      withdrawToast(this);
    });
  }

  /** @param {URLSearchParams} search */
  show(search) {
    this.#search = search;
    this.#dialog.close();
  }

  #apply() {
    this.#owesApply = this.#isBusy;
    if (this.#isBusy) return;
    const { state } = this.#picker;
    const dates = { checkIn: state.get("checkIn"), checkOut: state.get("checkOut") };
    // When dates come or go, the range that the guest had set no longer describes the cards.
    const kind = priceKindOf(this.#search);
    const keepsRange = kind === priceKindOf(changed(this.#search, dates));
    this.#onApply(keepsRange ? dates : { ...dates, ...withoutRange(kind) });
  }
}
