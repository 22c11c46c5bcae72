/** @typedef {{value: number, min: number, max: number}} Setting */

/**
 * Keeps a stepper's number within its input's `min` and `max`, whether it is stepped or typed.
 * @param {HTMLInputElement} input Its buttons stand beside it.
 * @param {(value: number) => void} onChange Called once for each new number that is within the limits.
 */
export function connectStepper(input, onChange) {
  const buttons = input.parentElement?.querySelectorAll("button") ?? [];
  let current = Number(input.defaultValue);

  /** @param {number} value */
  const nearest = (value) => Math.min(Math.max(value, Number(input.min)), Number(input.max));

  function markLimits() {
    for (const button of buttons) {
      const isAtLimit = nearest(current + Number(button.value)) === current;
      button.setAttribute("aria-disabled", String(isAtLimit));
    }
  }

  /** @param {Setting} setting It leaves alone what is being typed, unless the number differs. */
  function set({ value, min, max }) {
    input.min = String(min);
    input.max = String(max);
    if (value !== current) input.value = String(value);
    current = value;
    markLimits();
  }

  /** @param {number} value */
  function choose(value) {
    const previous = current;
    current = nearest(Number.isNaN(value) ? current : Math.round(value));
    if (input.value !== String(current)) input.value = String(current);
    markLimits();
    if (current !== previous) onChange(current);
  }

  for (const button of buttons) {
    button.addEventListener("click", () => choose(current + Number(button.value)));
  }
  // On the way to typing 30, a 3 may be out of range.
  input.addEventListener("input", () => input.validity.valid && choose(input.valueAsNumber));
  input.addEventListener("change", () => choose(input.valueAsNumber));
  choose(current);
  return { value: () => current, set };
}
