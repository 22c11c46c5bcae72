import { anchored, icon, make } from "./elements.js";
import { createSurface } from "./surface.js";

const NEIGHBOURHOOD_ZOOM = 13;

/**
 * Shows where one stay is. The wheel, and one finger on a touch screen, still scroll the page.
 * @param {HTMLElement} element
 * @param {{latitude: number, longitude: number}} place
 */
export function createPlaceMap(element, { latitude, longitude }) {
  const map = createSurface(element, "Map of the area around this stay", {
    scrollWheelZoom: false,
    dragging: !matchMedia("(pointer: coarse)").matches,
  });
  const home = make("div", "map-home", icon("home"));
  home.setAttribute("role", "img");
  home.setAttribute("aria-label", "This stay");
  anchored([latitude, longitude], home).addTo(map);
  map.setView([latitude, longitude], NEIGHBOURHOOD_ZOOM);
}
