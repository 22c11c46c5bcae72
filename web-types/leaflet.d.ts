// The part of Leaflet that the site uses. Declare only what both 1.7.1 and 1.9.4 have.

declare namespace L {
  type LatLngExpression = LatLng | [number, number] | { lat: number; lng: number };
  type LatLngBoundsExpression = LatLngBounds | [number, number][];
  type PointExpression = Point | [number, number];
  type ControlPosition = "topleft" | "topright" | "bottomleft" | "bottomright";

  class Point {
    x: number;
    y: number;
    add(other: PointExpression): Point;
    subtract(other: PointExpression): Point;
    multiplyBy(factor: number): Point;
    divideBy(divisor: number): Point;
    round(): Point;
    distanceTo(other: PointExpression): number;
  }

  class LatLng {
    lat: number;
    lng: number;
    equals(other: LatLngExpression, margin?: number): boolean;
    wrap(): LatLng;
  }

  class LatLngBounds {
    getWest(): number;
    getSouth(): number;
    getEast(): number;
    getNorth(): number;
    getCenter(): LatLng;
    contains(other: LatLngExpression | LatLngBounds): boolean;
    pad(ratio: number): LatLngBounds;
  }

  interface LeafletEvent {
    type: string;
    originalEvent?: Event;
    latlng?: LatLng;
  }

  class Evented {
    fire(type: string): this;
    on(types: string, listener: (event: LeafletEvent) => void): this;
    once(types: string, listener: (event: LeafletEvent) => void): this;
    off(types: string, listener?: (event: LeafletEvent) => void): this;
  }

  interface MapOptions {
    center?: LatLngExpression;
    zoom?: number;
    minZoom?: number;
    maxZoom?: number;
    zoomSnap?: number;
    maxBounds?: LatLngBoundsExpression;
    maxBoundsViscosity?: number;
    zoomControl?: boolean;
    attributionControl?: boolean;
    worldCopyJump?: boolean;
    scrollWheelZoom?: boolean;
    dragging?: boolean;
    keyboard?: boolean;
    tap?: boolean;
    trackResize?: boolean;
    bounceAtZoomLimits?: boolean;
    wheelPxPerZoomLevel?: number;
    inertia?: boolean;
    zoomAnimation?: boolean;
    fadeAnimation?: boolean;
    markerZoomAnimation?: boolean;
  }

  interface MoveOptions {
    animate?: boolean | undefined;
    duration?: number;
  }

  interface FitBoundsOptions extends MoveOptions {
    padding?: PointExpression;
    paddingTopLeft?: PointExpression;
    paddingBottomRight?: PointExpression;
    maxZoom?: number;
  }

  class Map extends Evented {
    attributionControl?: Control.Attribution;
    options: MapOptions;
    dragging: { moved(): boolean };
    setZoom(zoom: number): this;
    flyTo(center: LatLngExpression, zoom: number, options?: MoveOptions): this;
    getMinZoom(): number;
    getMaxZoom(): number;
    eachLayer(visit: (layer: Layer) => void): this;
    setView(center: LatLngExpression, zoom?: number, options?: MoveOptions): this;
    fitBounds(bounds: LatLngBoundsExpression, options?: FitBoundsOptions): this;
    panBy(offset: PointExpression, options?: MoveOptions): this;
    getCenter(): LatLng;
    getZoom(): number;
    getBounds(): LatLngBounds;
    getSize(): Point;
    getContainer(): HTMLElement;
    createPane(name: string): HTMLElement;
    getPane(name: string): HTMLElement | undefined;
    project(place: LatLngExpression, zoom?: number): Point;
    unproject(point: PointExpression, zoom?: number): LatLng;
    latLngToLayerPoint(place: LatLngExpression): Point;
    layerPointToLatLng(point: PointExpression): LatLng;
    latLngToContainerPoint(place: LatLngExpression): Point;
    containerPointToLatLng(point: PointExpression): LatLng;
    invalidateSize(options?: { animate?: boolean; pan?: boolean }): this;
    whenReady(listener: () => void): this;
    remove(): this;
  }

  class Layer extends Evented {
    addTo(map: Map): this;
    remove(): this;
  }

  class LayerGroup extends Layer {
    addLayer(layer: Layer): this;
    clearLayers(): this;
  }

  class Polygon extends Layer {
    getElement(): Element | undefined;
  }

  interface PolygonOptions {
    renderer?: Layer;
    className?: string;
    interactive?: boolean;
    smoothFactor?: number;
  }

  interface DivIconOptions {
    html?: string | HTMLElement;
    className?: string;
    iconSize?: PointExpression | null;
    iconAnchor?: PointExpression;
  }

  class DivIcon {
    options: DivIconOptions;
  }

  interface MarkerOptions {
    icon?: DivIcon;
    pane?: string;
    interactive?: boolean;
    keyboard?: boolean;
    riseOnHover?: boolean;
    zIndexOffset?: number;
  }

  class Marker extends Layer {
    getLatLng(): LatLng;
    setLatLng(place: LatLngExpression): this;
    setZIndexOffset(offset: number): this;
    getElement(): HTMLElement | undefined;
  }

  interface GridLayerOptions {
    pane?: string;
    className?: string;
    attribution?: string;
    maxZoom?: number;
    zIndex?: number;
    updateWhenIdle?: boolean;
  }

  class GridLayer extends Layer {
    constructor(options?: GridLayerOptions);
    createTile(
      tile: { x: number; y: number; z: number },
      done: (error: Error | null, tile: HTMLElement) => void,
    ): HTMLElement;
  }

  class TileLayer extends GridLayer {}

  class Control {
    addTo(map: Map): this;
    remove(): this;
  }

  namespace Control {
    class Attribution extends Control {
      setPrefix(html: string | false): this;
    }
  }

  namespace control {
    function zoom(options?: { position?: ControlPosition }): Control;
    function scale(options?: { position?: ControlPosition; imperial?: boolean }): Control;
  }

  namespace DomEvent {
    function disableClickPropagation(element: HTMLElement): void;
    function disableScrollPropagation(element: HTMLElement): void;
  }

  function map(element: HTMLElement | string, options?: MapOptions): Map;
  function marker(place: LatLngExpression, options?: MarkerOptions): Marker;
  function divIcon(options?: DivIconOptions): DivIcon;
  function tileLayer(template: string, options?: GridLayerOptions): TileLayer;
  function svgOverlay(element: Element, bounds: LatLngBounds, options?: { pane?: string }): Layer;
  function svg(options?: { pane?: string; padding?: number }): Layer;
  function layerGroup(): LayerGroup;
  function polygon(parts: LatLng[][][], options?: PolygonOptions): Polygon;
  function point(x: number, y: number): Point;
  function latLng(latitude: number, longitude: number): LatLng;
  function latLngBounds(southWest: LatLngExpression, northEast: LatLngExpression): LatLngBounds;
}
