// The tokens of the bookings that were made in this browser.

/** Each has a key of its own, so that tabs that book at once cannot overwrite each other's. */
const PREFIX = "staybnb.trip.";
const KEY = /^staybnb\.trip\.[0-9a-f]{32}$/;

/** @returns {string[]} Nothing where storage is blocked. */
export function savedTrips() {
  try {
    const keys = Object.keys(localStorage).filter((key) => KEY.test(key));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @param {string} token */
export function saveTrip(token) {
  try {
    localStorage.setItem(PREFIX + token, "");
  } catch {
    // The booking stands, and its page tells the guest to keep the link.
  }
}
