import { nearestCopy } from "../map/viewport.js";

/** @typedef {import("../map/api.js").Outline} Outline */
/** @typedef {import("../map/api.js").Position} Position */

const TINTS = 5;
/** From here one shape may fill the view, so the grid must show through it. */
const FIRST_SHEER_ZOOM = 14;

/**
 * One of the style sheet's tints, always the same for a name.
 * @param {string} name
 */
export function tintOf(name) {
  return [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % TINTS;
}

/**
 * Whether a position is inside an outline, and not in one of its holes.
 * @param {Outline} outline
 * @param {Position} position
 */
export function encloses({ geometry }, [x, y]) {
  let isInside = false;
  for (const ring of geometry.coordinates.flat()) {
    for (let i = 1; i < ring.length; i++) {
      const [[x0, y0], [x1, y1]] = [ring[i - 1], ring[i]];
      if (y0 > y !== y1 > y && x < x0 + ((y - y0) / (y1 - y0)) * (x1 - x0)) isInside = !isInside;
    }
  }
  return isInside;
}

/** The neighbourhoods' shapes. The style sheet colours them. */
export class OutlineLayer {
  #map;
  #shapes;
  #renderer = L.svg({ pane: "washes", padding: 0.6 });

  /** @param {L.Map} map */
  constructor(map) {
    this.#map = map;
    this.#shapes = L.layerGroup().addTo(map);
  }

  /** @param {Outline[]} outlines Largest first, so that a small one lies on top. */
  show(outlines) {
    this.#shapes.clearLayers();
    this.#map
      .getPane("washes")
      ?.classList.toggle("is-sheer", this.#map.getZoom() >= FIRST_SHEER_ZOOM);
    for (const { geometry, properties } of outlines) {
      const shift = nearestCopy(this.#map, properties.label).lng - properties.label[0];
      const parts = geometry.coordinates.map((rings) =>
        rings.map((ring) => ring.map(([x, y]) => L.latLng(y, x + shift))),
      );
      const shape = L.polygon(parts, {
        renderer: this.#renderer,
        className: "basemap-outline",
        interactive: false,
        smoothFactor: 0,
      });
      this.#shapes.addLayer(shape);
      shape.getElement()?.setAttribute("data-tint", String(tintOf(properties.name)));
    }
  }
}
