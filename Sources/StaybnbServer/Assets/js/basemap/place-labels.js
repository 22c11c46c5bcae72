import { fetchPlaces } from "../map/api.js";
import { anchored, make } from "../map/elements.js";
import { isLaidOut, nearestCopy, toBox, viewBounds } from "../map/viewport.js";
import { Latest } from "../shared/request.js";
import { LabelSpace } from "./label-space.js";
import { suitablePlaces } from "./place-choice.js";

/** @typedef {import("../map/api.js").Place} Place */
/**
 * @typedef {{text: HTMLElement, anchor: L.Marker, wash: L.Layer | null, offset: L.Point | null,
 *   span: number}} Label
 */

/** Points asked for beyond each edge: a place's tint reaches far from its middle. */
const MARGIN = 700;
const MOST_PLACES = 100;
const FIRST_WASH_ZOOM = 11;
const WASH_TINTS = 5;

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
      const span = this.#span(place);
      if (Math.abs(span - label.span) > 0.5) label.offset = null;
      label.span = span;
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

  /** Labels on show choose first, so that a pan moves none. */
  #arrange() {
    const map = this.#map;
    const space = new LabelSpace();
    map.eachLayer((layer) => {
      if (!(layer instanceof L.Marker)) return;
      const pin = layer.getElement()?.querySelector("[data-marker], .map-home");
      if (!(pin instanceof HTMLElement)) return;
      const { x, y } = map.latLngToLayerPoint(layer.getLatLng());
      space.reserve({ x, y, width: pin.offsetWidth - 4, height: pin.offsetHeight - 2 });
    });
    const labels = [...this.#labels.values()]
      .sort((a, b) => Number(!a.offset) - Number(!b.offset))
      .map((label) => ({ label, width: label.text.offsetWidth + 8 }));

    for (const { label, width } of labels) {
      const { lat, lng } = label.anchor.getLatLng();
      const place = nearestCopy(map, [lng, lat]);
      if (place.lng !== lng) label.anchor.setLatLng(place);
      const offset = space.claim(map.latLngToLayerPoint(place), width, label.span, label.offset);
      label.offset = offset;
      label.text.classList.toggle("is-shown", offset !== null);
      if (offset) label.text.style.transform = `translate(${offset.x}px, ${offset.y}px)`;
    }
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
    return { text, anchor, offset: null, span: 0, wash: hasParts ? null : this.#wash(place) };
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
    return L.svgOverlay(wash, corners.pad(0.08), { pane: "washes" }).addTo(this.#map);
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
