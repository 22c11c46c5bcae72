/** @typedef {import("../map/api.js").Place} Place */

/** A place that spans more points than this is the whole view, and its parts are named instead. */
const LARGEST = 560;
/** A place that spans fewer is a speck, named only where nothing that holds it can be. */
const SMALLEST = 44;

/**
 * The places whose size suits a zoom, in the order given.
 * @param {Place[]} places
 * @param {(place: Place) => number} span A place's longer side in points.
 */
export function suitablePlaces(places, span) {
  // A country's bounds are those of its stays, often one city's: the city is the truer name.
  const countries = new Set(
    places.flatMap(({ context }) => context?.split(", ").slice(1).slice(-1) ?? []),
  );
  const parents = new Set(places.map(({ context }) => context));
  const fitting = places.filter((place) => {
    if (!place.context && countries.has(place.name)) return false;
    return span(place) <= (parents.has(fullName(place)) ? LARGEST : 4 * LARGEST);
  });
  const names = new Set(fitting.map(fullName));
  return fitting
    .filter((place) => span(place) >= SMALLEST || !names.has(place.context ?? ""))
    .map((place) => ({ place, hasParts: parents.has(fullName(place)) }));
}

/** @param {Place} place */
export function fullName({ name, context }) {
  return context ? `${name}, ${context}` : name;
}
