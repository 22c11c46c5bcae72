import { CameraDriver } from "./camera.js";
import { button, icon } from "./elements.js";
import { PinLayer } from "./pin-layer.js";
import { Selection } from "./selection.js";
import { createSurface, fitToElement } from "./surface.js";
import { isLaidOut, toBox, viewBounds } from "./viewport.js";

/** @typedef {import("./api.js").Box} Box */
/** @typedef {import("./api.js").Camera} Camera */
/** @typedef {import("./api.js").Insets} Insets */

/**
 * @typedef {object} StaysMapOptions
 * @property {Camera | null} camera Without one, the map is empty until `frame` or `setCamera`.
 * @property {() => Insets} insets Points that framing leaves free at each edge.
 * @property {(listing: string | null) => void} onSelect Not called for the page's own `select`.
 * @property {(camera: Camera) => void} onCameraChange The map came to rest somewhere new.
 * @property {(bbox: Box) => void} onSearchArea
 * @property {(retry: () => void) => void} onError A request failed; `retry` repeats it.
 */

/** Room for half a pin, and for the buttons along the top. */
const DEFAULT_INSETS = { top: 64, right: 44, bottom: 48, left: 44 };

/**
 * Fills `element` with the map of price pins and clusters.
 * @param {HTMLElement} element
 * @param {StaysMapOptions} options
 */
export function createStaysMap(element, options) {
  const { insets, onSelect, onError } = options;
  const map = createSurface(element, "Map of stays");
  const surface = map.getContainer();
  let filters = "";
  let reportedCamera = "";

  const currentInsets = () => ({ ...DEFAULT_INSETS, ...insets() });
  const camera = new CameraDriver(map, currentInsets, onError);
  const pins = new PinLayer(map, press, () => onError(loadPins));
  const selection = new Selection(pins, surface, onSelect, onError);
  const searchButton = button("map-search-area", searchArea, icon("search"), "Search this area");
  searchButton.hidden = true;
  element.prepend(searchButton);
  element.append(selection.panel.element);

  /**
   * @param {import("./pin.js").Pin} pin
   * @param {boolean} byKeyboard
   */
  function press(pin, byKeyboard) {
    const { count, stacked } = pin.marker.properties;
    if (count === 1 || stacked) selection.pick(pin, byKeyboard);
    else camera.open(pin.marker.bbox);
  }

  function loadPins() {
    if (camera.hasView && isLaidOut(map)) pins.load(filters);
  }

  function searchArea() {
    camera.settle();
    surface.focus({ preventScroll: true });
    searchButton.hidden = true;
    options.onSearchArea(toBox(viewBounds(map, 0)));
  }

  if (options.camera) camera.show(options.camera);
  map.on("moveend drag layout", loadPins);
  map.on("markersdrawn", () => selection.refresh());
  map.on("click", () => selection.dismiss());
  map.on("moveend", () => {
    searchButton.hidden = !camera.hasStrayed;
    const view = JSON.stringify(camera.current);
    if (view !== reportedCamera) options.onCameraChange(camera.current);
    reportedCamera = view;
  });
  element.addEventListener("keydown", ({ key }) => key === "Escape" && selection.dismiss());

  return {
    /**
     * Reloads the markers. The camera stays where it is.
     * @param {URLSearchParams} parameters
     */
    setFilters(parameters) {
      if (String(parameters) === filters) return;
      filters = String(parameters);
      selection.setFilters(filters);
      loadPins();
    },
    /** @param {Box | null} bbox Framed once, as soon as the map is visible, unless the guest moves it. */
    frame: (bbox) => camera.frame(bbox),
    /** @param {Camera} view */
    setCamera: (view) => camera.show(view),
    /** @param {string | null} listing */
    select: (listing) => selection.select(listing),
    /** @param {string | null} listing */
    highlight: (listing) => selection.highlight(listing),
    /** Takes up the element's new size now, and not at the next frame. */
    resize: () => fitToElement(map),
  };
}
