// The two kinds of price range. A search with dates goes by totals, and one without by the night.

import { say } from "../shared/wording.js";

/**
 * @typedef {object} PriceKind
 * @property {string} min The name of its lower limit in a query.
 * @property {string} max
 * @property {string} histogram Where to ask for its histogram.
 * @property {string} hint
 */

/** @type {PriceKind} */
const NIGHTLY = {
  min: "minPrice",
  max: "maxPrice",
  histogram: "/api/v1/prices",
  hint: say("nightlyRange"),
};

/** @type {PriceKind} */
const TOTAL = {
  min: "minTotal",
  max: "maxTotal",
  histogram: "/api/v1/totals",
  hint: say("totalRange"),
};

/** @param {URLSearchParams} search */
export function priceKindOf(search) {
  return search.has("checkIn") ? TOTAL : NIGHTLY;
}

/**
 * How many kinds of range a search has. A link can have both.
 * @param {URLSearchParams} search
 */
export function countRanges(search) {
  return [NIGHTLY, TOTAL].filter(({ min, max }) => search.has(min) || search.has(max)).length;
}

/**
 * @param {PriceKind} kind
 * @returns {import("./address.js").Changes} What removes a range of that kind.
 */
export function withoutRange({ min, max }) {
  return { [min]: null, [max]: null };
}
