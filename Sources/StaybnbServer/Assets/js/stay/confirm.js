// Books the trip whose total the confirm button states, once, and says what came of it.

import { find } from "../shared/dom.js";
import { fetchJSON, RequestError } from "../shared/request.js";
import { saveTrip } from "../trips/store.js";

/**
 * @typedef {object} Attempt
 * @property {string} body
 * @property {string} summary Its dates and total.
 * @property {string} key
 */

/** `crypto.randomUUID` is missing where the site is served over plain http. */
function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** @param {import("../dates/picker.js").DatePicker} picker */
export function connectConfirm(picker) {
  const form = find("#guest-form", HTMLFormElement);
  const fields = [...form.querySelectorAll("input")];
  const button = find("[data-quote=offer]", HTMLButtonElement);
  const outcome = find("[data-outcome]", HTMLElement);
  const resume = find("[data-resume]", HTMLButtonElement);
  /** @type {Attempt | null} One that may or may not have been booked. */
  let unsettled = null;
  let isPriced = true;
  let isSending = false;
  /** Whether the next price is the one that a refusal asked for, and so leaves its words up. */
  let awaitsRefresh = false;

  /** @returns {Attempt | null} What the sheet shows now; null without dates. */
  function shown() {
    const offer = button.querySelector("span")?.dataset;
    if (!offer) return null;
    const { listing, checkIn, checkOut, guests, total, summary = "" } = offer;
    const body = JSON.stringify({
      listing,
      checkIn,
      checkOut,
      guests: Number(guests),
      expectedTotal: Number(total),
      ...Object.fromEntries(fields.map(({ name, value }) => [name, value.trim()])),
    });
    return body === unsettled?.body ? unsettled : { body, summary, key: newKey() };
  }

  function draw() {
    button.ariaDisabled = String(isSending || !isPriced);
    // Its own booking may be what took the dates, so the guest can always go back to it.
    resume.hidden = !unsettled || shown() === unsettled;
    resume.textContent = `Finish the earlier booking (${unsettled?.summary})`;
  }

  /**
   * @param {HTMLInputElement} field
   * @param {string} message
   */
  function mark(field, message) {
    field.ariaInvalid = message ? "true" : null;
    find(`#${field.name}-error`, HTMLElement).textContent = message;
  }

  /** @param {Attempt} attempt */
  async function send(attempt) {
    if (isSending) return;
    isSending = true;
    outcome.textContent = "";
    draw();
    try {
      const { token } = await fetchJSON(form.action, {
        method: "POST",
        headers: { "Content-Type": "application/json", "Idempotency-Key": attempt.key },
        body: attempt.body,
      });
      unsettled = null;
      saveTrip(token);
      location.assign(`/trips/${token}`);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      isSending = false;
      explain(error, attempt);
      draw();
    }
  }

  /**
   * @param {RequestError} error
   * @param {Attempt} attempt
   */
  function explain({ message, status, problem }, attempt) {
    if (status === undefined || status >= 500) {
      unsettled = attempt;
      outcome.textContent = `${message} Confirm again to finish: you won’t be booked twice.`;
      return;
    }
    if (attempt === unsettled) unsettled = null;
    const field = fields.find(({ name }) => name === problem?.field);
    if (field) {
      mark(field, message);
      field.focus();
      field.closest("div")?.scrollIntoView({ block: "nearest" });
      return;
    }
    const isTaken = problem?.code === "datesTaken";
    outcome.textContent = isTaken
      ? "Those dates were just taken. Nothing was booked: choose others."
      : `${message}.`;
    if (isTaken) picker.focus();
    picker.refresh();
    awaitsRefresh = true;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!isPriced) return;
    const attempt = shown();
    if (attempt) send(attempt);
    else picker.focus();
  });
  resume.addEventListener("click", () => unsettled && send(unsettled));
  for (const field of fields) {
    field.addEventListener("input", () => {
      mark(field, "");
      draw();
    });
  }
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) isSending = false;
  });

  return {
    /** @param {boolean} isCurrent Whether the total on the button is that of the chosen trip. */
    setPriced(isCurrent) {
      isPriced = isCurrent;
      if (isCurrent && !awaitsRefresh && !unsettled) outcome.textContent = "";
      awaitsRefresh = false;
      draw();
    },
  };
}
