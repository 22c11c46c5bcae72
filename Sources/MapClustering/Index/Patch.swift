/// The box round some spots.
struct Patch {
  var left = UInt32.max
  var top = UInt32.max
  var right = UInt32.min
  var bottom = UInt32.min

  /// A range that holds the longitudes of its spots, with a margin for rounding.
  var longitudes: ClosedRange<Double> {
    let degrees = 360 / GridPoint.world
    return (Double(left) - 1) * degrees - 180...(Double(right) + 2) * degrees - 180
  }

  /// Grows to reach into another box, and so towards any spot that is known to be in it.
  @inline(__always)
  mutating func touch(_ other: Patch) {
    left = min(left, other.right)
    top = min(top, other.bottom)
    right = max(right, other.left)
    bottom = max(bottom, other.top)
  }

  @inline(__always)
  mutating func add(_ spot: GridPoint) { touch(Patch(spot)) }

  /// Whether another box is inside by more than the projection's rounding, so that none of its
  /// points can have an outermost coordinate.
  @inline(__always)
  func surrounds(_ other: Patch) -> Bool {
    let across = min(Int(other.left) &- Int(left), Int(right) &- Int(other.right))
    let down = min(Int(other.top) &- Int(top), Int(bottom) &- Int(other.bottom))
    return min(across, down) > 1
  }
}

extension Patch {
  @inline(__always)
  init(_ spot: GridPoint) { self.init(left: spot.x, top: spot.y, right: spot.x, bottom: spot.y) }
}
