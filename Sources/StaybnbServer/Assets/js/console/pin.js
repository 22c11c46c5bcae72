// The map on which a host places a stay. It follows the two fields, and fills them in.

import { anchored, icon, make } from "../map/elements.js";
import { createSurface } from "../map/surface.js";
import { find } from "../shared/dom.js";

const element = find(".pin-map", HTMLElement);
const latitude = find("[name=latitude]", HTMLInputElement);
const longitude = find("[name=longitude]", HTMLInputElement);
const map = createSurface(element, "Map on which to place the pin", { scrollWheelZoom: false });
const pin = anchored([0, 0], make("div", "map-home", icon("home")));

/** @returns {[number, number] | undefined} */
function typedPlace() {
  const [north = NaN, east = NaN] = [latitude, longitude].map(({ value }) =>
    value.trim() ? Number(value.replace(",", ".")) : NaN,
  );
  return Math.abs(north) <= 90 && Math.abs(east) <= 180 ? [north, east] : undefined;
}

/** @param {L.LatLng} place */
function putPin(place) {
  const { lat, lng } = place.wrap();
  [latitude.value, longitude.value] = [lat.toFixed(6), lng.toFixed(6)];
  pin.setLatLng(place).addTo(map);
  element.dispatchEvent(new Event("input", { bubbles: true }));
}

function followFields() {
  // Other maps copy both numbers at once.
  const pair = latitude.value.match(/^\s*(-?\d+\.\d+)\s*,\s*(-?\d+\.\d+)\s*$/);
  if (pair) [, latitude.value, longitude.value] = pair;
  const place = typedPlace();
  if (!place) return pin.remove();
  map.setView(place, Math.max(map.getZoom() || 0, 13), { animate: false });
  return pin.setLatLng(place).addTo(map);
}

const [north, east] = element.dataset.near?.split(",").map(Number) ?? [];
const near = north === undefined || east === undefined ? undefined : L.latLng(north, east);
map.setView(typedPlace() ?? near ?? [30, 0], typedPlace() ? 15 : near ? 10 : 2);
followFields();

map.on("click", ({ latlng }) => latlng && putPin(latlng));
find("[data-pin-centre]", HTMLElement).addEventListener("click", () => putPin(map.getCenter()));
for (const field of [latitude, longitude]) field.addEventListener("change", followFields);
latitude.addEventListener("input", (event) => {
  const isTyping = event instanceof InputEvent && (event.data?.length ?? 0) < 2;
  if (!isTyping) followFields();
});
