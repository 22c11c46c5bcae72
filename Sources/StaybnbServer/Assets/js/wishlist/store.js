// The ids of the stays that the guest has saved in this browser, newest first.

const KEY = "staybnb.wishlist";
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

/** @returns {string[]} Nothing where storage is blocked or holds something else. */
export function savedStays() {
  try {
    const ids = JSON.parse(localStorage.getItem(KEY) ?? "[]");
    return Array.isArray(ids) ? ids.filter((id) => typeof id === "string" && UUID.test(id)) : [];
  } catch {
    return [];
  }
}

/**
 * Throws where the browser refuses to store it.
 * @param {string} id
 * @param {boolean} isSaved
 */
export function setSaved(id, isSaved) {
  const others = savedStays().filter((other) => other !== id);
  localStorage.setItem(KEY, JSON.stringify(isSaved ? [id, ...others] : others));
  dispatchEvent(new StorageEvent("storage", { key: KEY }));
}

/** @param {() => void} listener Also hears of other tabs, and of pages visited before Back. */
export function onWishlistChange(listener) {
  addEventListener("storage", listener);
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
