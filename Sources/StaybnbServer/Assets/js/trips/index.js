// The list of this browser's trips.

import { find } from "../shared/dom.js";
import { fetchJSON, Latest } from "../shared/request.js";
import { showToast, withdrawToast } from "../shared/toast.js";
import { say } from "../shared/wording.js";
import { connectFind } from "./find.js";
import { savedTrips } from "./store.js";
import { showUnanswered } from "./unanswered.js";

/** Tokens in one request: few enough for any server's limit on the length of a URL. */
const BATCH = 100;

const page = find(".trips", HTMLElement);
const summary = find("[data-summary]", HTMLElement);
const request = new Latest();

/**
 * @param {string[]} tokens
 * @param {AbortSignal} signal
 * @returns {Promise<Record<string, string>[]>} For each batch, its cards by group.
 */
function fetchTrips(tokens, signal) {
  const batches = [];
  for (let start = 0; start < tokens.length; start += BATCH) {
    const query = new URLSearchParams(tokens.slice(start, start + BATCH).map((t) => ["token", t]));
    batches.push(fetchJSON(`${page.dataset.source}?${query}`, { signal }));
  }
  return Promise.all(batches);
}

function load() {
  withdrawToast(page);
  showUnanswered();
  const tokens = savedTrips();
  request.run(
    (signal) => fetchTrips(tokens, signal),
    (batches) => show(batches, tokens.length),
    ({ message }) => {
      summary.textContent = say("tripsFailed");
      showToast(message, load, page);
    },
  );
}

/**
 * @param {Record<string, string>[]} batches
 * @param {number} saved
 */
function show(batches, saved) {
  for (const section of page.querySelectorAll("section[data-group]")) {
    const cards = batches
      .map((batch) => batch[section.getAttribute("data-group") ?? ""] ?? "")
      .join("");
    find("ul", HTMLElement, section).innerHTML = cards;
    section.toggleAttribute("hidden", !cards);
  }
  const count = page.querySelectorAll(".trip-card").length;
  const note = saved > count ? ` · ${saved - count} no longer on record` : "";
  summary.textContent = `Booked in this browser${note}`;
  find(".empty-state", HTMLElement).hidden = count > 0;
}

const findForm = page.querySelector(".find-trips");
if (findForm instanceof HTMLFormElement) connectFind(findForm);

addEventListener("storage", load);
addEventListener("pageshow", ({ persisted }) => persisted && load());
load();
