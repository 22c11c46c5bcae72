// Books the trip whose total the confirm button states, once, and says what came of it.

import { find } from "../shared/dom.js";
import { RequestError } from "../shared/request.js";
import { serverData } from "../shared/server-data.js";
import { showToast } from "../shared/toast.js";
import { say } from "../shared/wording.js";
import { isUnanswered, newKey, sendAttempt, unansweredAttempts } from "../trips/attempts.js";

/** @typedef {import("../trips/attempts.js").Attempt} Attempt */
/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

/** @param {import("../dates/picker.js").DatePicker} picker */
export function connectConfirm(picker) {
  const form = find("#guest-form", HTMLFormElement);
  /** @type {Field[]} */
  const fields = [...form.querySelectorAll("input"), ...form.querySelectorAll("textarea")];
  const button = find("[data-quote=offer]", HTMLButtonElement);
  const outcome = find("[data-outcome]", HTMLElement);
  const resume = find("[data-resume]", HTMLButtonElement);
  const listing = form.dataset.stay ?? "";
  const title = find("h1", HTMLElement).textContent ?? "";
  const unanswered = () => unansweredAttempts().filter((attempt) => attempt.listing === listing);
  let isPriced = true;
  let isSending = false;
  // A refusal reloads the price, and a new price normally clears the message. This flag skips
  // that once, so that the guest can read why the booking was refused.
  let keepsMessageOnce = false;

  /** @returns {Attempt | null} What the sheet shows now; null without dates. */
  function shown() {
    const offer = button.querySelector("span")?.dataset;
    if (!offer) return null;
    const { checkIn, checkOut, guests, children, pets, total, terms, summary = "" } = offer;
    const body = JSON.stringify({
      listing,
      checkIn,
      checkOut,
      guests: Number(guests),
      // Zeros and blanks are left out, so that a stored attempt that has no such fields is still
      // recognised.
      children: Number(children) || undefined,
      pets: Number(pets) || undefined,
      expectedTotal: Number(total),
      expectedTerms: terms === serverData.noTerms ? undefined : terms,
      ...Object.fromEntries(
        fields
          .filter(({ required, value }) => required || value.trim())
          .map(({ name, value }) => [name, value.trim()]),
      ),
    });
    const same = unanswered().find((attempt) => attempt.body === body);
    return same ?? { key: newKey(), body, listing, title, summary };
  }

  /** The latest unanswered attempt, other than the one that Confirm would send again. */
  function earlier() {
    const current = shown();
    return unanswered().findLast(({ key }) => key !== current?.key);
  }

  function draw() {
    button.ariaDisabled = String(isSending || !isPriced);
    // Its own booking may be what took the dates, so the guest can always go back to it.
    const attempt = earlier();
    resume.hidden = !attempt;
    if (attempt) resume.textContent = `Finish the earlier booking (${attempt.summary})`;
  }

  /**
   * @param {Field} field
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
      await sendAttempt(form.action, attempt);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      isSending = false;
      explain(error);
      draw();
    }
  }

  /** @param {RequestError} error */
  function explain(error) {
    const { message, problem } = error;
    if (isUnanswered(error)) {
      outcome.textContent = `${message} ${say("retryIsSafe")}`;
      return;
    }
    const field = fields.find(({ name }) => name === problem?.field);
    if (field) {
      mark(field, message);
      field.focus();
      field.closest("div")?.scrollIntoView({ block: "nearest" });
      return;
    }
    outcome.textContent = message.endsWith(".") ? message : `${message}.`;
    if (problem?.code === "datesTaken") picker.focus();
    picker.refresh();
    keepsMessageOnce = true;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!isPriced) return;
    const attempt = shown();
    if (attempt) send(attempt);
    else picker.focus();
  });
  resume.addEventListener("click", () => {
    const attempt = earlier();
    if (attempt) send(attempt);
  });
  for (const field of fields) {
    field.addEventListener("input", () => {
      mark(field, "");
      draw();
    });
  }
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) isSending = false;
  });

  draw();
  if (earlier()) showToast(say("earlierAttempt"));

  return {
    /** @param {boolean} isCurrent Whether the total on the button is that of the chosen trip. */
    setPriced(isCurrent) {
      isPriced = isCurrent;
      if (isCurrent && !keepsMessageOnce && unanswered().length === 0) outcome.textContent = "";
      keepsMessageOnce = false;
      draw();
    },
  };
}
