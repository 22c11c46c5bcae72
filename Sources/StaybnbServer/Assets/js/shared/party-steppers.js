import { connectStepper } from "./stepper.js";

/** @typedef {{adults: number, children: number, pets: number}} Party */

/**
 * Keeps the adults and children of a form within the most guests, which is the adults' `max`.
 * @param {HTMLFormElement} form It has no stepper for what could only be zero.
 * @param {() => void} onChange
 */
export function connectParty(form, onChange) {
  const [adults, children, pets] = ["adults", "children", "pets"].map((name) => {
    const input = form.querySelector(`#${name}`);
    if (!(input instanceof HTMLInputElement)) return null;
    const stepper = connectStepper(input, () => {
      set(value());
      onChange();
    });
    return { ...stepper, most: Number(input.max) };
  });

  /** @returns {Party} */
  function value() {
    return {
      adults: adults?.value() ?? 1,
      children: children?.value() ?? 0,
      pets: pets?.value() ?? 0,
    };
  }

  /** @param {Party} party */
  function set(party) {
    const room = Math.max(0, (adults?.most ?? 1) - party.adults - party.children);
    adults?.set({ value: party.adults, min: 1, max: party.adults + room });
    children?.set({ value: party.children, min: 0, max: party.children + room });
    pets?.set({ value: party.pets, min: 0, max: Math.max(party.pets, pets.most) });
  }

  /** The party as a query has it. Empty values stand for none. */
  function parameters() {
    const party = value();
    return {
      guests: String(party.adults + party.children),
      children: String(party.children || ""),
      pets: String(party.pets || ""),
    };
  }

  set(value());
  return { value, set, parameters };
}
