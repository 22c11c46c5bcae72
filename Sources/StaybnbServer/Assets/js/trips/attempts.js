// Requests to book, kept from before they are sent until they are answered. A guest whose reply was
// lost can then send the same one again, also after a reload, and gets the same booking.

import { fetchJSON, RequestError } from "../shared/request.js";
import { serverData } from "../shared/server-data.js";
import { saveTrip, storedNames } from "./store.js";

/**
 * @typedef {object} Attempt
 * @property {string} key Its idempotency key.
 * @property {string} body
 * @property {string} listing
 * @property {string} title The stay's.
 * @property {string} summary Its dates and total.
 */

const PREFIX = "staybnb.attempt.";
const FIELDS = ["key", "body", "listing", "title", "summary"];

/** @type {Map<string, Attempt>} Those that the browser would not store, by key. */
const unstored = new Map();

/** It begins with the time, so keys sort by age. `crypto.randomUUID` is missing over plain http. */
export function newKey() {
  return [Date.now(), ...crypto.getRandomValues(new Uint32Array(4))].join("-");
}

/** @returns {Attempt[]} Those that may or may not have been booked, oldest first. */
export function unansweredAttempts() {
  const stored = storedNames(PREFIX).sort().flatMap(read);
  return [...stored, ...unstored.values()];
}

/**
 * @param {string} key
 * @returns {Attempt[]} Nothing for a damaged entry.
 */
function read(key) {
  try {
    const attempt = JSON.parse(localStorage.getItem(PREFIX + key) ?? "");
    return FIELDS.every((field) => typeof attempt[field] === "string") ? [attempt] : [];
  } catch {
    return [];
  }
}

/** @param {Attempt} attempt */
function keep(attempt) {
  try {
    localStorage.setItem(PREFIX + attempt.key, JSON.stringify(attempt));
  } catch {
    unstored.set(attempt.key, attempt);
  }
}

/** @param {Attempt} attempt */
export function forgetAttempt({ key }) {
  if (!unstored.delete(key)) localStorage.removeItem(PREFIX + key);
}

/**
 * Whether a failure leaves it open if the booking was made.
 * @param {RequestError} error
 */
export function isUnanswered({ status }) {
  return status === undefined || status >= 500;
}

/**
 * Books, and goes to the confirmation. Rejects with a `RequestError`.
 * @param {string} url
 * @param {Attempt} attempt
 */
export async function sendAttempt(url, attempt) {
  const isRepeat = unansweredAttempts().some(({ key }) => key === attempt.key);
  if (!isRepeat) keep(attempt);
  try {
    const { token } = await fetchJSON(url, {
      method: "POST",
      headers: { "Content-Type": "application/json", "Idempotency-Key": attempt.key },
      body: JSON.stringify({
        expectedTerms: serverData.noTerms,
        ...JSON.parse(attempt.body),
        staged: true,
      }),
    });
    saveTrip(token);
    forgetAttempt(attempt);
    location.assign(`/trips/${token}`);
  } catch (error) {
    if (error instanceof RequestError && !isUnanswered(error)) {
      const isInconclusive = serverData.inconclusiveOnRetry.includes(error.status ?? 0);
      if (!(isRepeat && isInconclusive)) forgetAttempt(attempt);
    }
    throw error;
  }
}
