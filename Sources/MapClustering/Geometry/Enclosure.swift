/// Finds the narrowest box round a stream of coordinates, in one pass and without sorting.
///
/// That box leaves out the widest gap between longitudes. Keeping the extremes of each degree of
/// longitude reveals every gap wider than a degree; with none so wide, the box circles the world.
struct Enclosure {
  private struct Slice {
    var west = Double.infinity
    var east = -Double.infinity
  }

  private var slices = [Slice](repeating: Slice(), count: 361)
  private var south = Double.infinity
  private var north = -Double.infinity

  mutating func add(_ coordinate: Coordinate) {
    let slice = Int(coordinate.longitude + 180)
    if coordinate.longitude < slices[slice].west { slices[slice].west = coordinate.longitude }
    if coordinate.longitude > slices[slice].east { slices[slice].east = coordinate.longitude }
    if coordinate.latitude < south { south = coordinate.latitude }
    if coordinate.latitude > north { north = coordinate.latitude }
  }

  /// Whether these longitudes lie between two of one degree that it has, and so can change nothing.
  func spans(_ longitudes: ClosedRange<Double>) -> Bool {
    let slice = slices[Int(longitudes.lowerBound.clamped(to: -180...180) + 180)]
    return slice.west <= longitudes.lowerBound && longitudes.upperBound <= slice.east
  }

  var box: BoundingBox? {
    let used = slices.filter { $0.west <= $0.east }
    guard var west = used.first?.west, var east = used.last?.east else { return nil }
    var widestGap = max(1, west + 360 - east)
    for (before, after) in zip(used, used.dropFirst()) where after.west - before.east > widestGap {
      widestGap = after.west - before.east
      (west, east) = (after.west, before.east)
    }
    return BoundingBox(uncheckedWest: west, south: south, east: east, north: north)
  }
}
