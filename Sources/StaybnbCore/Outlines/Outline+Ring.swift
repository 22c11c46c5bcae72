import Foundation
import MapClustering

extension [Outline.Corner] {
  /// How far a simplified line may stray, in points on screen.
  private static let tolerance = 0.5
  /// Longer runs are halved, so that a spiral cannot take quadratic time.
  private static let longestRun = 2048

  /// Closes a ring, and gives each corner its first zoom by the Douglas-Peucker method.
  init(closing points: [Coordinate]) {
    self = []
    for point in points + points.prefix(1) {
      let corner = Element(
        x: Int32((point.longitude * Element.unitsPerDegree).rounded()),
        y: Int32((point.latitude * Element.unitsPerDegree).rounded()), zoom: 0)
      if corner != last { append(corner) }
    }
    guard count > 3 else { return }
    let stretch = 1 / Swift.max(cos(self[0].latitude * .pi / 180), 0.05)
    let allowed = Self.tolerance * Outline.degreesPerPoint(atZoom: 0) * Element.unitsPerDegree
    var runs = [(start: 0, end: count - 1, zoom: Int32(0))]
    while let run = runs.popLast() {
      guard run.end - run.start > 1 else { continue }
      let (index, distance) = farthest(between: run.start, and: run.end, stretch: stretch)
      let needed = log2(allowed / Swift.max(distance, 1e-3)).rounded(.up)
      let zoom = Swift.max(run.zoom, Int32(needed))
      let split = run.end - run.start > Self.longestRun ? (run.start + run.end) / 2 : index
      self[split].zoom = zoom
      runs += [(run.start, split, zoom), (split, run.end, zoom)]
    }
  }

  /// In square units.
  var area: Double { abs(clockwiseArea) }

  /// The same ring, running one way or the other.
  func wound(clockwise: Bool) -> Self { (clockwiseArea > 0) == clockwise ? self : reversed() }

  private var clockwiseArea: Double {
    zip(self, dropFirst()).reduce(0.0) { sum, side in
      sum + Double(side.1.x - side.0.x) * Double(side.0.y + side.1.y) / 2
    }
  }

  /// The longitudes at which the ring crosses a parallel.
  func crossings(at latitude: Double) -> [Double] {
    zip(self, dropFirst()).compactMap { from, to in
      guard (from.latitude > latitude) != (to.latitude > latitude) else { return nil }
      let share = (latitude - from.latitude) / (to.latitude - from.latitude)
      return from.longitude + share * (to.longitude - from.longitude)
    }
  }

  /// The ring with only the ends of each run that lies beyond one edge of `area`.
  func trimmed(to area: BoundingBox) -> Self {
    func edgesPassed(by corner: Element) -> Int {
      let vertical = corner.latitude < area.south ? 1 : corner.latitude > area.north ? 2 : 0
      guard area.west <= area.east else { return vertical }
      return vertical | (corner.longitude < area.west ? 4 : corner.longitude > area.east ? 8 : 0)
    }
    var kept: Self = []
    for corner in self {
      let shared = kept.suffix(2).reduce(edgesPassed(by: corner)) { $0 & edgesPassed(by: $1) }
      if kept.count >= 2, shared != 0 { kept.removeLast() }
      kept.append(corner)
    }
    return kept
  }

  /// The corner farthest from the straight side between two others, and its distance in units.
  private func farthest(between start: Int, and end: Int, stretch: Double) -> (Int, Double) {
    let origin = self[start]
    let (sideX, sideY) = (Double(self[end].x - origin.x), Double(self[end].y - origin.y) * stretch)
    let length = Swift.max(sideX * sideX + sideY * sideY, 1)
    var best = (index: (start + end) / 2, distance: 0.0)
    for index in start + 1..<end {
      let (x, y) = (Double(self[index].x - origin.x), Double(self[index].y - origin.y) * stretch)
      let share = Swift.min(Swift.max((x * sideX + y * sideY) / length, 0), 1)
      let distance = hypot(x - share * sideX, y - share * sideY)
      if distance > best.distance { best = (index, distance) }
    }
    return best
  }
}
