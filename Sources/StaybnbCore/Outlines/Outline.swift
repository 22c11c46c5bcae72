import MapClustering

/// The shape of a neighbourhood.
package struct Outline: Equatable, Sendable {
  package struct Corner: Equatable, Sendable {
    package static let unitsPerDegree = 1e6

    /// Millionths of a degree east.
    package let x: Int32
    /// Millionths of a degree north.
    package let y: Int32
    /// The first zoom at which leaving this corner out would show.
    package internal(set) var zoom: Int32

    package init(x: Int32, y: Int32, zoom: Int32) {
      (self.x, self.y, self.zoom) = (x, y, zoom)
    }

    package var longitude: Double { Double(x) / Self.unitsPerDegree }
    package var latitude: Double { Double(y) / Self.unitsPerDegree }
  }

  /// A closed line, whose last corner repeats its first.
  package typealias Ring = [Corner]
  /// An outer ring, and then its holes.
  package typealias Polygon = [Ring]

  package let name: String
  package let bounds: BoundingBox
  /// Where the name belongs: well inside the largest part.
  package let label: Coordinate
  package let polygons: [Polygon]

  package init(name: String, bounds: BoundingBox, label: Coordinate, polygons: [Polygon]) {
    (self.name, self.bounds, self.label, self.polygons) = (name, bounds, label, polygons)
  }

  /// Makes an outline from polygons of rings, or returns nil where they enclose nothing.
  package init?(name: String, shape: [[[Coordinate]]]) {
    let polygons = shape.compactMap { Self.polygon($0.map(Ring.init(closing:))) }
    let outerCorners = polygons.lazy.flatMap { $0[0] }.compactMap {
      try? Coordinate(latitude: $0.latitude, longitude: $0.longitude)
    }
    guard let bounds = BoundingBox(enclosing: outerCorners),
      let largest = polygons.map({ (polygon: $0, area: $0[0].area) }).max(by: { $0.area < $1.area }
      ),
      largest.area > 0
    else { return nil }
    let label = Self.heart(of: largest.polygon) ?? bounds.center
    self.init(name: name, bounds: bounds, label: label, polygons: polygons)
  }

  /// The degrees of longitude that one point on screen covers.
  package static func degreesPerPoint(atZoom zoom: Int) -> Double {
    360 / MercatorPoint.worldWidth(atZoom: Double(zoom))
  }

  /// The outline without the corners that would not show in `area` at `zoom`. As GeoJSON asks, outer
  /// rings run counterclockwise, and holes clockwise.
  package func simplified(for area: BoundingBox, at zoom: ZoomLevel) -> Outline {
    let visible = polygons.compactMap { rings in
      Self.polygon(rings.map { $0.filter { $0.zoom <= zoom.value }.trimmed(to: area) })?
        .enumerated().map { $1.wound(clockwise: $0 > 0) }
    }
    return Outline(name: name, bounds: bounds, label: label, polygons: visible)
  }

  /// Leaves out holes that are less than a triangle, and is nil where the outer ring is.
  private static func polygon(_ rings: [Ring]) -> Polygon? {
    rings.first?.count ?? 0 > 3 ? rings.filter { $0.count > 3 } : nil
  }

  /// Scans a polygon along parallels, for the middle of a stretch that is both wide and far from
  /// the top and the bottom. A centroid would fall outside a crescent, or in a hole.
  private static func heart(of polygon: Polygon) -> Coordinate? {
    let latitudes = polygon[0].map(\.latitude)
    guard let south = latitudes.min(), let north = latitudes.max() else { return nil }
    var best: (score: Double, point: Coordinate?) = (0, nil)
    for step in 1..<16 {
      let share = Double(step) / 16
      let latitude = south + (north - south) * share
      let crossings = polygon.flatMap { $0.crossings(at: latitude) }.sorted()
      for index in stride(from: 1, to: crossings.count, by: 2) {
        let (west, east) = (crossings[index - 1], crossings[index])
        let score = (east - west) * share * (1 - share)
        guard score > best.score else { continue }
        best = (score, try? Coordinate(latitude: latitude, longitude: (west + east) / 2))
      }
    }
    return best.point
  }
}
