import Foundation

/// A place on the Web Mercator square: `x` runs east and `y` south, each from 0 to 1.
package struct MercatorPoint {
  /// Where the square ends. Places nearer a pole are drawn at this latitude.
  static let latitudeLimit = 85.0511

  package var x: Double
  package var y: Double

  package init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }

  /// The width of the world on screen, in points.
  package static func worldWidth(atZoom zoom: Double) -> Double { 256 * exp2(zoom) }

  static func x(longitude: Double) -> Double { longitude / 360 + 0.5 }

  static func y(latitude: Double) -> Double {
    let sine = sin(min(max(latitude, -latitudeLimit), latitudeLimit) * (.pi / 180))
    return 0.5 - log((1 + sine) / (1 - sine)) / (4 * .pi)
  }

  /// The place on Earth. `x` wraps round the world, and `y` stops at the square's edge.
  package var coordinate: Coordinate {
    let turn = (0...1).contains(x) ? x : x - x.rounded(.down)
    return Coordinate(
      uncheckedLatitude: atan(sinh(.pi * (1 - 2 * y.clamped(to: 0...1)))) * (180 / .pi),
      longitude: (turn - 0.5) * 360)
  }

  /// How far east and south `other` lies, the short way round.
  func offset(to other: MercatorPoint) -> (x: Double, y: Double) {
    let east = other.x - x
    return (east - east.rounded(), other.y - y)
  }
}

extension MercatorPoint {
  package init(_ coordinate: Coordinate) {
    self.init(x: Self.x(longitude: coordinate.longitude), y: Self.y(latitude: coordinate.latitude))
  }
}

extension Double {
  /// The nearest number in the range. NaN becomes the lower bound.
  func clamped(to range: ClosedRange<Double>) -> Double {
    self >= range.lowerBound ? Swift.min(self, range.upperBound) : range.lowerBound
  }
}
