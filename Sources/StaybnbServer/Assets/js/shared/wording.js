import { serverData } from "./server-data.js";

/**
 * One of the sentences that the site shares with the app.
 * @param {string} name
 * @param {Record<string, string>} [values] What its placeholders stand for.
 */
export function say(name, values = {}) {
  return serverData.sentences[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

/** @param {number} count */
export function countOfStays(count) {
  return `${count.toLocaleString("en")} ${count === 1 ? "stay" : "stays"}`;
}
