import { find } from "../shared/dom.js";
import { connectParty } from "../shared/party-steppers.js";

/** The search's party, which is a draft until the guest asks to see the stays. */
export class PartyDialog {
  #dialog = find("#party", HTMLDialogElement);
  #steppers = connectParty(find("form", HTMLFormElement, this.#dialog), () => {});
  /** Whom the cards are priced for. */
  #party = this.#steppers.value();

  /** @param {(changes: import("./address.js").Changes) => void} onApply */
  constructor(onApply) {
    find("#who", HTMLElement).addEventListener("click", () => this.#steppers.set(this.#party));
    this.#dialog.addEventListener("submit", (event) => {
      event.preventDefault();
      onApply(this.#steppers.parameters());
    });
    find("[data-clear]", HTMLElement, this.#dialog).addEventListener("click", (event) => {
      event.preventDefault();
      onApply({ guests: null, children: null, pets: null });
    });
  }

  /** @param {import("../cards/api.js").Cards} cards */
  show({ guests, party }) {
    find("#who-text", HTMLElement).textContent = guests;
    this.#party = party;
  }

  close() {
    this.#dialog.close();
  }
}
