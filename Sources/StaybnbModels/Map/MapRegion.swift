import Foundation
import MapClustering
import StaybnbCore

/// The numbers of an `MKMapRect`: a Mercator world 2^28 wide, where `x` may lie outside it.
package struct MapRect: Hashable, Sendable {
  /// The zoom at which a map point is a screen point.
  fileprivate static let zoom = 20.0
  fileprivate static let world = 256 * exp2(zoom)

  package let x: Double
  package let y: Double
  package let width: Double
  package let height: Double

  package init(x: Double, y: Double, width: Double, height: Double) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  var isUsable: Bool { width > 0 && height > 0 && (x + width).isFinite && (y + height).isFinite }

  /// The camera of a view that shows it from side to side, or nil where either has no area.
  func camera(in view: ViewSize) -> Camera? {
    guard isUsable, view.isUsable else { return nil }
    let turns = (x + width / 2) / Self.world
    let down = (0...1).nearest(to: (y + height / 2) / Self.world)
    let center = try? Coordinate(
      latitude: atan(sinh(.pi * (1 - 2 * down))) * 180 / .pi,
      longitude: (turns - turns.rounded(.down) - 0.5) * 360)
    // MapKit's rect is approximate, and zoom 14.999 would be level 14.
    let zoom = Self.zoom + log2(view.width / width)
    return center.map { Camera(center: $0, zoom: max(zoom, (zoom + 0.005).rounded(.down))) }
  }

  /// Whether it is `old` with one side longer or shorter, which no pan or zoom can bring about.
  func isResize(of old: MapRect) -> Bool {
    let slack = old.width / 100
    let keepsColumns = abs(x - old.x) < slack && abs(width - old.width) < slack
    let keepsRows = abs(y - old.y) < slack && abs(height - old.height) < slack
    return keepsColumns && abs(height - old.height) >= slack
      || keepsRows && abs(width - old.width) >= slack
  }

  /// The part that the insets leave of a view that shows it.
  func inset(by insets: ViewInsets, in view: ViewSize) -> MapRect {
    let (across, down) = (width / view.width, height / view.height)
    return MapRect(
      x: x + insets.left * across, y: y + insets.top * down,
      width: width - (insets.left + insets.right) * across,
      height: height - (insets.top + insets.bottom) * down)
  }
}

/// What a map shows, in both of MapKit's forms. Every number is finite and in MapKit's range.
package struct MapRegion: Hashable, Sendable {
  package let center: Coordinate
  /// Degrees, up to 180.
  package let latitudeDelta: Double
  /// Degrees, up to 360.
  package let longitudeDelta: Double
  package let rect: MapRect

  init(camera: Camera, in view: ViewSize) {
    let scale = exp2(MapRect.zoom - camera.zoom)
    let width = min(view.width * scale, MapRect.world)
    let height = min(view.height * scale, MapRect.world)
    let middle = Camera.offset(
      from: BoundingBox.world.center, to: camera.center, atZoom: MapRect.zoom)
    let top = MapRect.world / 2 + middle.y - height / 2
    rect = MapRect(
      x: MapRect.world / 2 + middle.x - width / 2,
      y: (0...MapRect.world - height).nearest(to: top), width: width, height: height)
    let bounds = camera.bounds(in: view)
    center = camera.center
    latitudeDelta = bounds.north - bounds.south
    longitudeDelta = bounds.longitudeSpan
  }

  /// The region that holds the places with a margin, the short way round longitude 180. Places
  /// that are NaN or out of range are passed over; with none left it is the whole world.
  package init(framing places: [(latitude: Double, longitude: Double)]) {
    let points = places.compactMap {
      try? Coordinate(latitude: $0.latitude, longitude: $0.longitude)
    }
    let view = ViewSize(width: 400, height: 400)
    let world = Camera(center: BoundingBox.world.center, zoom: 0)
    self.init(camera: Camera.framing(points, in: view) ?? world, in: view)
  }
}

/// An order to move the camera, to be carried out once.
package struct CameraCommand: Hashable, Sendable, Identifiable {
  package let id: Int
  package let region: MapRegion
  /// False for a map's first position.
  package let isAnimated: Bool
}

extension ViewSize {
  var isUsable: Bool { width >= 1 && height >= 1 && width.isFinite && height.isFinite }
}
