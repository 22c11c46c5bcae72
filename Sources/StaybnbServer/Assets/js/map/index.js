export { createPlaceMap } from "./place-map.js";
export { createStaysMap } from "./stays-map.js";
