import { fetchPlaces } from "../map/api.js";
import { anchored, make } from "../map/elements.js";
import { isLaidOut, nearestCopy, toBox, viewBounds } from "../map/viewport.js";
import { Latest } from "../shared/request.js";
import { suitablePlaces } from "./place-choice.js";

/** @typedef {import("../map/api.js").Place} Place */
/** @typedef {{x: number, y: number, width: number, height: number}} Area Centred on x and y. */
/**
 * @typedef {{text: HTMLElement, anchor: L.Marker, wash: L.Layer | null, spot: number,
 *   span: number}} Label
 */

/** Points asked for beyond each edge: a place's tint reaches far from its middle. */
const MARGIN = 700;
const MOST_PLACES = 100;
/** Points by which a label's near edge may miss its place: enough to clear a pin that is on it. */
const LEEWAY = 28;
const FIRST_WASH_ZOOM = 11;
const WASH_TINTS = 5;

/** Where a label may stand, best first: half label widths across, and points down. */
const SPOTS = [0, 14, -14, 28, -28, 42, -42, 58, -58]
  .flatMap((down) => [0, 1, -1].map((across) => ({ across, down })))
  .sort((a, b) => Math.hypot(a.across * 40, a.down) - Math.hypot(b.across * 40, b.down));

/** @type {(a: Area, b: Area) => boolean} */
const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

/** The catalogue's place names, kept clear of the pins and of each other. */
export class PlaceLabels {
  #map;
  #request = new Latest();
  #isOn = false;
  /** @type {Place[]} */
  #places = [];
  /** @type {Map<string, Label>} */
  #labels = new Map();

  /** @param {L.Map} map */
  constructor(map) {
    this.#map = map;
    map.createPane("washes");
    map.createPane("labels").setAttribute("aria-hidden", "true");
    map.on("moveend layout", () => this.#load());
    map.on("markersdrawn", () => this.#draw());
  }

  /** @param {boolean} isOn Call this only once the map has a view. */
  toggle(isOn) {
    if (isOn === this.#isOn) return;
    this.#isOn = isOn;
    this.#request.cancel();
    this.#places = [];
    this.#draw();
    this.#load();
  }

  #load() {
    if (!this.#isOn || !isLaidOut(this.#map)) return;
    const bbox = toBox(viewBounds(this.#map, MARGIN));
    this.#request.run(
      (signal) => fetchPlaces({ bbox, limit: MOST_PLACES }, signal),
      ({ places }) => {
        this.#places = places;
        this.#draw();
      },
      // The names already known will do: the next move asks again.
      () => this.#draw(),
    );
  }

  #draw() {
    const before = this.#labels;
    this.#labels = new Map();
    const wanted = suitablePlaces(this.#places, (place) => this.#span(place));
    for (const { place, hasParts } of wanted) {
      const label = before.get(place.query) ?? this.#create(place, hasParts);
      label.span = this.#span(place);
      this.#labels.set(place.query, label);
    }
    for (const [key, { anchor, wash }] of before) {
      if (this.#labels.has(key)) continue;
      anchor.remove();
      wash?.remove();
    }
    const container = this.#map.getContainer();
    container.classList.toggle(
      "has-washes",
      wanted.length > 0 && this.#map.getZoom() >= FIRST_WASH_ZOOM,
    );
    this.#arrange();
  }

  /** Labels on show choose first, and keep their spot while it is free, so a pan moves none. */
  #arrange() {
    const map = this.#map;
    /** @type {Area[]} */
    const taken = [];
    const labels = [...this.#labels.values()].sort(
      (a, b) => Number(a.spot < 0) - Number(b.spot < 0),
    );
    map.eachLayer((layer) => {
      if (!(layer instanceof L.Marker)) return;
      const pin = layer.getElement()?.querySelector("[data-marker], .map-home");
      if (!(pin instanceof HTMLElement)) return;
      const { x, y } = map.latLngToLayerPoint(layer.getLatLng());
      taken.push({ x, y, width: pin.offsetWidth - 4, height: pin.offsetHeight - 2 });
    });
    /** @type {L.Point[]} */
    const named = [];
    const widths = labels.map(({ text }) => text.offsetWidth + 8);

    labels.forEach((label, index) => {
      const { lat, lng } = label.anchor.getLatLng();
      const place = nearestCopy(map, [lng, lat]);
      if (place.lng !== lng) label.anchor.setLatLng(place);
      const point = map.latLngToLayerPoint(place);
      const { x, y } = point;
      const width = widths[index];
      const areas = SPOTS.map(({ across, down }) => ({
        x: x + across * (width / 2 + (down ? 0 : 20)),
        y: y + down,
        width,
        height: 18,
      }));
      /** @param {Area | undefined} area */
      const isFree = (area) =>
        area !== undefined &&
        Math.abs(area.y - y) <= Math.max(LEEWAY, label.span / 3) &&
        !taken.some((other) => overlap(area, other));
      if (!isFree(areas[label.spot])) label.spot = areas.findIndex(isFree);
      // Of two specks side by side, nobody could tell which name was whose.
      if (label.span < LEEWAY && named.some((other) => other.distanceTo(point) < LEEWAY))
        label.spot = -1;
      const area = areas[label.spot];
      label.text.classList.toggle("is-shown", Boolean(area));
      if (!area) return;
      taken.push(area);
      named.push(point);
      label.text.style.transform = `translate(${Math.round(area.x - x)}px, ${area.y - y}px)`;
    });
  }

  /**
   * @param {Place} place
   * @param {boolean} hasParts
   * @returns {Label}
   */
  #create(place, hasParts) {
    const text = make("span", "basemap-label", place.name);
    text.classList.toggle("is-major", hasParts);
    const { longitude, latitude } = place.coordinate;
    const centre = nearestCopy(this.#map, [longitude, latitude]);
    const anchor = anchored(centre, text, "labels").addTo(this.#map);
    return { text, anchor, spot: -1, span: 0, wash: hasParts ? null : this.#wash(place) };
  }

  /**
   * A soft tint over the ground where a neighbourhood's stays are.
   * @param {Place} place
   */
  #wash({ name, bounds: [west, south, east, north] }) {
    const tint = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % WASH_TINTS;
    const corners = L.latLngBounds(
      nearestCopy(this.#map, [west, south]),
      nearestCopy(this.#map, [east, north]),
    );
    const wash = make("div", "basemap-wash");
    wash.dataset.tint = String(tint);
    return L.svgOverlay(wash, corners.pad(0.2), { pane: "washes" }).addTo(this.#map);
  }

  /** @param {Place} place */
  #span({ bounds: [west, south, east, north] }) {
    const map = this.#map;
    const { x, y } = map
      .project([south, east < west ? east + 360 : east])
      .subtract(map.project([north, west]));
    return Math.max(x, y);
  }
}
