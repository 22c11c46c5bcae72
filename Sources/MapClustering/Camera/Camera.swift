import Foundation

/// What a north-up Mercator map looks at.
public struct Camera: Hashable, Sendable {
  /// The place in the middle of the whole view.
  public let center: Coordinate
  /// From 0 to 24, with fractions: the world is 256 x 2^zoom points wide.
  public let zoom: Double

  /// Makes a camera, bringing the zoom into range. NaN becomes 0.
  public init(center: Coordinate, zoom: Double) {
    self.center = center
    self.zoom = zoom.clamped(to: 0...24)
  }

  /// The camera of a view that shows exactly this box, or `nil` if the view has no area.
  /// Where their shapes differ, the whole box is in view.
  public init?(showing box: BoundingBox, in view: ViewSize) {
    guard view.hasArea else { return nil }
    // The nudge keeps rounding errors from turning zoom 12 into 11.999..., which is level 11.
    let zoom = Self.zoom(fitting: box, in: view)
    self.init(center: box.center, zoom: max(zoom, (zoom + 1e-6).rounded(.down)))
  }

  /// The level at which to ask for markers.
  public var level: ZoomLevel { ZoomLevel(zoom) }

  /// The area that a view shows. It extends to a pole where the view reaches the edge of the map.
  public func bounds(in view: ViewSize) -> BoundingBox {
    let middle = MercatorPoint(center)
    let world = MercatorPoint.worldWidth(atZoom: zoom)
    let halfWidth = (view.width / world).clamped(to: 0...1) / 2
    let halfHeight = (view.height / world).clamped(to: 0...2) / 2
    let northWest = MercatorPoint(x: middle.x - halfWidth, y: middle.y - halfHeight).coordinate
    let southEast = MercatorPoint(x: middle.x + halfWidth, y: middle.y + halfHeight).coordinate
    let circlesTheWorld = halfWidth > 0.5 - 1e-12
    return BoundingBox(
      uncheckedWest: circlesTheWorld ? -180 : northWest.longitude, south: southEast.latitude,
      east: circlesTheWorld ? 180 : southEast.longitude, north: northWest.latitude
    ).reachingPoles
  }

  /// How many points right (`x`) and down (`y`) of `start` a map draws `end`, the short way round.
  public static func offset(
    from start: Coordinate, to end: Coordinate, atZoom zoom: Double
  ) -> (x: Double, y: Double) {
    let world = MercatorPoint.worldWidth(atZoom: Camera(center: start, zoom: zoom).zoom)
    let (x, y) = MercatorPoint(start).offset(to: MercatorPoint(end))
    return (x * world, y * world)
  }

  /// The zoom at which the box just fits. It is infinite for a box with no extent.
  static func zoom(fitting box: BoundingBox, in room: ViewSize) -> Double {
    let (width, height) = box.extent
    return -log2(
      max(width / room.width, height / room.height) * MercatorPoint.worldWidth(atZoom: 0))
  }
}
