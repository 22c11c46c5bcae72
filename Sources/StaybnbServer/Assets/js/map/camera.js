import { Latest } from "../shared/request.js";
import { fetchCamera } from "./api.js";
import { allowsMotion } from "./elements.js";
import { isLaidOut, level, nearestCopy, wrap } from "./viewport.js";

/** @typedef {import("./api.js").Box} Box */
/** @typedef {import("./api.js").Camera} Camera */

const WORLD = { latitude: 25, longitude: 10, zoom: 1 };
/** Below this zoom the world is small, and filling the view matters more than sharp tiles. */
const FIRST_SHARP_ZOOM = 3;
/** Leaflet's own zoom animation covers no more levels than this. */
const LONGEST_PLAIN_ZOOM = 4;
/** A shift of fewer points than this is a slip of the hand or a rounding, not a move. */
const SLACK = 8;

/**
 * Rounds down to a zoom at which tiles are sharp. Leaflet takes the nearest level's tiles, so it
 * stretches them in a level's lower half, which blurs, and shrinks them in its upper half.
 * @param {number} zoom
 */
function sharpZoom(zoom) {
  if (zoom < FIRST_SHARP_ZOOM) return Math.floor(zoom * 20) / 20;
  return zoom % 1 < 0.5 ? Math.floor(zoom) : Math.floor(zoom * 4) / 4;
}

/** Moves the map for the page, and gives way whenever the guest takes hold of it. */
export class CameraDriver {
  #map;
  #insets;
  #onError;
  #request = new Latest();
  /** @type {(() => void) | null} A move that waits for layout, or for a zoom to end. */
  #waiting = null;
  /** @type {Camera | null} The view that the listed results belong to. */
  #home = null;
  #isDragging = false;
  #isZooming = false;

  /**
   * @param {L.Map} map
   * @param {() => import("./api.js").Insets} insets
   * @param {(retry: () => void) => void} onError
   */
  constructor(map, insets, onError) {
    this.#map = map;
    this.#insets = insets;
    this.#onError = onError;

    const giveWay = () => this.hasView && this.#cancel();
    map.on("dragstart dblclick zoombutton boxzoomstart", giveWay);
    const surface = map.getContainer();
    surface.addEventListener("wheel", giveWay, { passive: true });
    surface.addEventListener("keydown", ({ key }) => /^(Arrow.*|[-+=_])$/.test(key) && giveWay());
    surface.addEventListener("touchmove", giveWay, { passive: true });

    map.on("dragstart dragend", ({ type }) => {
      this.#isDragging = type === "dragstart";
    });
    map.on("zoomanim zoomend", ({ type }) => {
      this.#isZooming = type === "zoomanim";
    });
    map.on("layout moveend", () => this.#resume());
    map.on("moveend", () => this.#keepWorldInView());
  }

  /** Whether the map shows anywhere yet. Until then Leaflet answers no question about its view. */
  get hasView() {
    return this.#home !== null;
  }

  /** @returns {Camera} */
  get current() {
    const { lat, lng } = this.#map.getCenter();
    return { latitude: lat, longitude: wrap(lng), zoom: this.#map.getZoom() };
  }

  /** Whether the guest has left the view that the page last chose. */
  get hasStrayed() {
    if (!this.#home) return false;
    const map = this.#map;
    const home = map.project(nearestCopy(map, [this.#home.longitude, this.#home.latitude]));
    return (
      map.getZoom() !== this.#home.zoom || home.distanceTo(map.project(map.getCenter())) > SLACK
    );
  }

  /** Takes the present view as the one that the results belong to. */
  settle() {
    this.#home = this.current;
  }

  /** @param {Camera} camera */
  show(camera) {
    this.#cancel();
    if (this.#isZooming) {
      this.#waiting = () => this.show(camera);
      return;
    }
    const { latitude, longitude } = camera;
    const center = this.hasView
      ? nearestCopy(this.#map, [longitude, latitude])
      : L.latLng(latitude, longitude);
    const zoom = Math.max(this.#map.getMinZoom(), Math.min(camera.zoom, this.#map.getMaxZoom()));
    this.#home = { latitude, longitude, zoom };
    this.#setView(center, zoom);
  }

  /** @param {Box | null} bbox Null leaves the camera where it is. */
  frame(bbox) {
    this.#cancel();
    if (this.#isDragging) return;
    if (!bbox) {
      if (!this.hasView) this.show(WORLD);
    } else if (!isLaidOut(this.#map)) {
      this.#waiting = () => this.frame(bbox);
    } else {
      this.#ask(
        { bbox },
        (camera) => this.show(camera),
        () => this.frame(bbox),
      );
    }
  }

  /**
   * Zooms in on a cluster. This counts as the guest's own move.
   * @param {Box} bbox
   */
  open(bbox) {
    const map = this.#map;
    /** @param {Camera} camera */
    const go = ({ latitude, longitude, zoom }) => {
      const center = nearestCopy(map, [longitude, latitude]);
      if (allowsMotion() && zoom - map.getZoom() > LONGEST_PLAIN_ZOOM) {
        map.flyTo(center, zoom, { duration: 1.1 });
      } else {
        this.#setView(center, zoom, true);
      }
    };
    this.#cancel();
    this.#ask({ bbox, fromZoom: level(map) }, go, () => this.open(bbox));
  }

  /**
   * @param {{bbox: Box, fromZoom?: number}} subject
   * @param {(camera: Camera) => void} go
   * @param {() => void} retry
   */
  #ask(subject, go, retry) {
    const { clientWidth: width, clientHeight: height } = this.#map.getContainer();
    this.#request.run(
      (signal) => fetchCamera({ ...subject, width, height, ...this.#insets() }, signal),
      (camera) => go({ ...camera, zoom: sharpZoom(camera.zoom) }),
      () => {
        if (!this.hasView) this.show(WORLD);
        this.#onError(retry);
      },
    );
  }

  /**
   * @param {L.LatLng} center
   * @param {number} zoom Kept exactly, though the guest's own zooms snap to whole levels.
   * @param {true} [insist] Animates even a long way, where Leaflet would cut.
   */
  #setView(center, zoom, insist) {
    const map = this.#map;
    map.options.zoomSnap = 0;
    map.setView(center, zoom, { animate: allowsMotion() && isLaidOut(map) && insist });
    map.options.zoomSnap = 1;
  }

  #cancel() {
    this.#request.cancel();
    this.#waiting = null;
  }

  #resume() {
    const move = this.#waiting;
    this.#waiting = null;
    move?.();
  }

  /** Leaflet's `maxBounds` would also pull back a world that is merely smaller than the view. */
  #keepWorldInView() {
    const map = this.#map;
    const middle = map.getSize().y / 2;
    // Projection stops at the world's edge, so the centre comes back short by the overshoot.
    const overshoot = map.latLngToContainerPoint(map.getCenter()).y - middle;
    if (Math.abs(overshoot) > SLACK && !this.#isDragging) {
      map.panBy([0, overshoot], { animate: allowsMotion() });
    }
  }
}
