/** @param {number} count */
export function countOfStays(count) {
  return `${count.toLocaleString("en")} ${count === 1 ? "stay" : "stays"}`;
}
