import { SPECK } from "./label-space.js";

/** @typedef {import("../map/api.js").Place} Place */

/** A place that spans more points than this is the whole view, and its parts are named instead. */
const LARGEST = 560;
/** The same for a place with no parts, whose name is the only one to be had. */
const LARGEST_UNDIVIDED = 5000;

/**
 * The places whose size suits a zoom, in the order given.
 * @param {Place[]} places
 * @param {(place: Place) => number} span A place's longer side in points.
 */
export function suitablePlaces(places, span) {
  // A country's bounds are those of its stays, often one city's: the city is the truer name.
  const countries = new Set(
    places.flatMap(({ context }) => context.split(", ").slice(1).slice(-1)),
  );
  const parents = new Set(places.map(({ context }) => context));
  const fitting = places
    .filter(({ query }) => !countries.has(query))
    .map((place) => ({ place, hasParts: parents.has(place.query) }))
    .filter(({ place, hasParts }) => span(place) <= (hasParts ? LARGEST : LARGEST_UNDIVIDED));
  // A speck is not named while the place that holds it is small enough to speak for it.
  const small = new Set(
    fitting.filter(({ place }) => span(place) < 3 * SPECK).map(({ place }) => place.query),
  );
  const named = fitting.filter(({ place }) => span(place) >= SPECK || !small.has(place.context));
  return named.filter(
    ({ place }, index) => !named.slice(0, index).some((other) => isSame(place, other.place)),
  );
}

/**
 * Hosts write one region in several ways, such as with its country and without.
 * @param {Place} place
 * @param {Place} other
 */
function isSame({ name, coordinate: { latitude, longitude } }, other) {
  const [west, south, east, north] = other.bounds;
  const isInside = longitude >= west && longitude <= east && latitude >= south && latitude <= north;
  return name === other.name && isInside;
}
