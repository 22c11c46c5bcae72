import { Latest } from "../shared/request.js";
import { fetchMarkers } from "./api.js";
import { Pin } from "./pin.js";
import { level, toBox, viewBounds } from "./viewport.js";

/** Points loaded beyond each edge, so that a short pan needs no request. */
const MARGIN = 280;
/** A marker this far outside the view may still reach into it. */
const REACH = 48;

/** Keeps one pin on the map for each marker around the view. Fires `markersdrawn` on the map. */
export class PinLayer {
  #map;
  #onPress;
  #onError;
  #request = new Latest();
  /** @type {Map<string, Pin>} */
  #pins = new Map();
  /** @type {{filters: string, zoom: number, bounds: L.LatLngBounds} | null} */
  #asked = null;
  /** @type {{filters: string, zoom: number} | null} What the pins on the map stand for. */
  drawn = null;

  /**
   * @param {L.Map} map
   * @param {(pin: Pin, byKeyboard: boolean) => void} onPress
   * @param {() => void} onError
   */
  constructor(map, onPress, onError) {
    this.#map = map;
    this.#onPress = onPress;
    this.#onError = onError;
    map.on("moveend", () => {
      for (const pin of this.#pins.values()) pin.place();
    });
  }

  /** @param {string | null} id */
  get(id) {
    return id === null ? undefined : this.#pins.get(id);
  }

  /**
   * Loads markers, unless those last asked for already cover the view.
   * @param {string} filters
   */
  load(filters) {
    const zoom = level(this.#map);
    const asked = this.#asked;
    const isCovered = asked?.bounds.contains(viewBounds(this.#map, REACH));
    if (isCovered && asked?.filters === filters && asked.zoom === zoom) return;

    const bounds = viewBounds(this.#map, MARGIN);
    const { drawn } = this;
    const fromZoom = drawn?.filters === filters && drawn.zoom !== zoom ? drawn.zoom : null;
    this.#asked = { filters, zoom, bounds };
    this.#request.run(
      (signal) => fetchMarkers(filters, { bbox: toBox(bounds), zoom, fromZoom }, signal),
      (markers) => {
        this.drawn = { filters, zoom };
        this.#draw(markers);
      },
      () => {
        this.#asked = null;
        this.#onError();
      },
    );
  }

  /**
   * @param {string | null} selected A marker's id.
   * @param {string | null} highlighted A marker's id.
   */
  mark(selected, highlighted) {
    for (const [id, pin] of this.#pins) pin.mark(id === selected, id === highlighted);
  }

  /** @param {import("./api.js").Markers} markers */
  #draw({ features, merges = {} }) {
    const before = this.#pins;
    const focused = [...before.values()].find((pin) => pin.element.matches(":focus-visible"));
    this.#pins = new Map();
    for (const marker of features) {
      const pin = before.get(marker.id) ?? new Pin(this.#map, marker, this.#onPress);
      pin.update(marker);
      this.#pins.set(marker.id, pin);
    }
    if (focused && !this.#pins.has(focused.marker.id)) this.#focusNear(focused.point);
    for (const [id, pin] of before) {
      if (!this.#pins.has(id)) pin.remove(merges[id]);
    }
    this.#map.fire("markersdrawn");
  }

  /**
   * Keeps a keyboard user's place when their marker splits or merges.
   * @param {L.Point} point
   */
  #focusNear(point) {
    const [nearest] = [...this.#pins.values()]
      .filter((pin) => pin.element.tabIndex === 0)
      .sort((a, b) => a.point.distanceTo(point) - b.point.distanceTo(point));
    (nearest?.element ?? this.#map.getContainer()).focus({ preventScroll: true });
  }
}
