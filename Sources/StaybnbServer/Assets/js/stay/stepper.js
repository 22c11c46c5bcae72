import { find } from "../shared/dom.js";

/**
 * Keeps a stepper's number within its input's `min` and `max`, whether it is stepped or typed.
 * @param {Element} stepper
 * @param {() => void} onChange Called once for each new number that is within the limits.
 */
export function connectStepper(stepper, onChange) {
  const input = find("input", HTMLInputElement, stepper);
  const buttons = stepper.querySelectorAll("button");
  let current = Number(input.defaultValue);

  /** @param {number} value */
  const nearest = (value) => Math.min(Math.max(value, Number(input.min)), Number(input.max));

  /** @param {number} value */
  function choose(value) {
    const previous = current;
    current = nearest(Number.isNaN(value) ? current : Math.round(value));
    if (input.value !== String(current)) input.value = String(current);
    for (const button of buttons) {
      const isAtLimit = nearest(current + Number(button.value)) === current;
      button.setAttribute("aria-disabled", String(isAtLimit));
    }
    if (current !== previous) onChange();
  }

  for (const button of buttons) {
    button.addEventListener("click", () => choose(current + Number(button.value)));
  }
  // On the way to typing 30, a 3 may be out of range.
  input.addEventListener("input", () => input.validity.valid && choose(input.valueAsNumber));
  input.addEventListener("change", () => choose(input.valueAsNumber));
  choose(current);
  return { name: input.name, value: () => current };
}
