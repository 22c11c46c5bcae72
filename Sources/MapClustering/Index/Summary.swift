/// What a marker needs to know about some points.
///
/// It holds only integer sums and extremes, so the order in which points are added cannot show.
struct Summary {
  var count: UInt32 = 0
  /// The position of one of the points.
  var member: UInt32 = 0
  var top = UInt32.max
  var bottom = UInt32.min
  var sumX: UInt64 = 0
  var sumY: UInt64 = 0
  var west = Double.infinity
  var east = -Double.infinity
  var south = Double.infinity
  var north = -Double.infinity
  var lowestValue = Int64.max

  @inline(__always)
  mutating func add(_ other: Summary) {
    count &+= other.count
    member = max(member, other.member)
    top = min(top, other.top)
    bottom = max(bottom, other.bottom)
    sumX &+= other.sumX
    sumY &+= other.sumY
    west = min(west, other.west)
    east = max(east, other.east)
    south = min(south, other.south)
    north = max(north, other.north)
    lowestValue = min(lowestValue, other.lowestValue)
  }
}
