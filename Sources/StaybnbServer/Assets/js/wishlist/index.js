// The wishlist page. A card whose heart is emptied stays until the next visit, to undo a slip.

import { fetchCards } from "../cards/api.js";
import { find } from "../shared/dom.js";
import { Latest } from "../shared/request.js";
import { showToast, withdrawToast } from "../shared/toast.js";
import { countOfStays, say } from "../shared/wording.js";
import { onWishlistChange, savedStays } from "./store.js";

/** Ids in one request: few enough for any server's limit on the length of a URL. */
const BATCH = 50;

const grid = find(".card-grid", HTMLElement);
const summary = find("[data-summary]", HTMLElement);
const request = new Latest();
/** @type {Map<string, Element | null>} Null for a stay that the catalogue no longer has. */
const cards = new Map();

/**
 * @param {string[]} ids
 * @param {AbortSignal} signal
 */
async function fetchBatch(ids, signal) {
  const search = new URLSearchParams(ids.map((id) => ["id", id]));
  const template = document.createElement("template");
  template.innerHTML = (await fetchCards(search, { limit: String(BATCH) }, signal)).html;
  return template.content;
}

/** Adds the cards that are missing, a batch at a time. */
function load() {
  withdrawToast(grid);
  const saved = savedStays();
  const ids = saved.filter((id) => !cards.has(id)).slice(0, BATCH);
  if (ids.length === 0) return summarise(saved);
  request.run(
    (signal) => fetchBatch(ids, signal),
    (batch) => {
      for (const id of ids) {
        const card = batch.querySelector(`[data-listing="${id}" i]`);
        cards.set(id, card);
        if (card) grid.append(card);
      }
      load();
    },
    (error) => {
      summary.textContent = say("wishlistFailed");
      showToast(error.message, load, grid);
    },
  );
}

/** @param {string[]} saved */
function summarise(saved) {
  const count = saved.filter((id) => cards.get(id)).length;
  const gone = saved.length - count;
  const note = gone > 0 ? ` · ${countOfStays(gone)} no longer listed` : "";
  summary.textContent = `${countOfStays(count)} saved in this browser${note}`;
  find(".wishlist-empty", HTMLElement).hidden = grid.childElementCount > 0;
}

onWishlistChange(load);
load();
