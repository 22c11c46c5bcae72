import { say } from "../shared/wording.js";
import { allowsMotion, anchored, button, make } from "./elements.js";
import { nearestCopy } from "./viewport.js";

/** @typedef {import("./api.js").Marker} Marker */
/** @typedef {import("./api.js").Position} Position */

const GLIDE = { duration: 380, easing: "cubic-bezier(0.2, 0.8, 0.2, 1)" };
const FADE = { duration: 180, easing: "ease-out" };
/** A longer journey, in points, would read as a streak: such a pin fades instead. */
const LONGEST_GLIDE = 420;

/** @param {Marker["properties"]} properties */
function accessibleName({ count, countLabel, label, stacked }) {
  const values = { count: countLabel, price: label };
  if (count === 1) return say("pin", values);
  return stacked ? say("stack", values) : say("cluster", values);
}

/** The button of one marker, for as long as that marker is on the map. */
export class Pin {
  #map;
  #anchor;

  /**
   * @param {L.Map} map
   * @param {Marker} marker
   * @param {(pin: Pin, byKeyboard: boolean) => void} onPress
   */
  constructor(map, marker, onPress) {
    this.#map = map;
    this.marker = marker;
    this.element = button("map-pin", (event) => {
      event.stopPropagation();
      const byKeyboard = event.detail === 0;
      // A drag that starts on a pin ends on it too, which the browser reports as a click.
      if (byKeyboard || !map.dragging.moved()) onPress(this, byKeyboard);
    });
    this.element.addEventListener("dblclick", (event) => event.stopPropagation());
    this.element.dataset.marker = marker.id;
    this.#label();
    this.#anchor = anchored(nearestCopy(map, marker.geometry.coordinates), this.element).addTo(map);
    this.#glide(marker.properties.from, "reverse");
  }

  /** Where the pin is, in points from the map's top left corner. */
  get point() {
    return this.#map.latLngToContainerPoint(this.#anchor.getLatLng());
  }

  /**
   * Touches the page only where `marker` differs from what is drawn.
   * @param {Marker} marker
   */
  update(marker) {
    const before = accessibleName(this.marker.properties);
    this.marker = marker;
    if (accessibleName(marker.properties) !== before) this.#label();
    this.place();
  }

  /** Follows the view round the world, and lets Tab reach the pin only while it is in sight. */
  place() {
    const place = nearestCopy(this.#map, this.marker.geometry.coordinates);
    if (!place.equals(this.#anchor.getLatLng())) this.#anchor.setLatLng(place);
    const [{ x, y }, size] = [this.point, this.#map.getSize()];
    const tabIndex = x >= 0 && y >= 0 && x <= size.x && y <= size.y ? 0 : -1;
    if (this.element.tabIndex !== tabIndex) this.element.tabIndex = tabIndex;
  }

  /**
   * @param {boolean} isSelected
   * @param {boolean} isHighlighted
   */
  mark(isSelected, isHighlighted) {
    const { element } = this;
    if (element.classList.contains("is-selected") !== isSelected) {
      element.classList.toggle("is-selected", isSelected);
      element.setAttribute("aria-current", String(isSelected));
    }
    element.classList.toggle("is-highlighted", isHighlighted);
  }

  /** @param {Position} [into] The marker that absorbs this one. */
  remove(into) {
    delete this.element.dataset.marker;
    this.element.inert = true;
    const animation = this.#glide(into, "normal");
    if (animation) animation.onfinish = animation.oncancel = () => this.#anchor.remove();
    else this.#anchor.remove();
  }

  #label() {
    const { properties } = this.marker;
    const { element } = this;
    const isCluster = properties.count > 1;
    element.classList.toggle("is-cluster", isCluster);
    element.classList.toggle("is-stacked", isCluster && properties.stacked);
    element.dataset.size = String(Math.min(String(properties.count).length, 3));
    element.setAttribute("aria-label", accessibleName(properties));
    element.replaceChildren(
      make("span", "map-pin-face", isCluster ? properties.countLabel : properties.label),
    );
  }

  /**
   * Plays the pin's way out towards `other`, or in reverse its way in from there.
   * @param {Position | undefined} other
   * @param {"normal" | "reverse"} direction
   */
  #glide(other, direction) {
    if (!allowsMotion()) return null;
    const there = other ? this.#map.latLngToContainerPoint(nearestCopy(this.#map, other)) : null;
    const travels = there !== null && there.distanceTo(this.point) <= LONGEST_GLIDE;
    const { x, y } = travels ? there.subtract(this.point) : L.point(0, 0);
    const frames = [
      { transform: "none", opacity: 1 },
      { opacity: travels ? 1 : 0.5 },
      { transform: `translate(${x}px, ${y}px) scale(0.7)`, opacity: 0 },
    ];
    if (direction === "reverse") frames.reverse();
    return this.element.animate(frames, travels ? GLIDE : FADE);
  }
}
