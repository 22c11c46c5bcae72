// The tokens of the bookings that were made in this browser.

/** Each has a key of its own, so that tabs that book at once cannot overwrite each other's. */
const PREFIX = "staybnb.trip.";
const TOKEN = /^[0-9a-f]{32}$/;

/**
 * @param {string} prefix
 * @returns {string[]} What follows it in the storage's keys. Nothing where storage is blocked.
 */
export function storedNames(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

export function savedTrips() {
  return storedNames(PREFIX).filter((name) => TOKEN.test(name));
}

/** @param {string} token */
export function saveTrip(token) {
  try {
    localStorage.setItem(PREFIX + token, "");
  } catch {
    // The booking stands, and its page tells the guest to keep the link.
  }
}
