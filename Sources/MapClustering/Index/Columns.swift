/// The points in Morton order, one column for each field. Positions come in *blocks* of 64.
final class Columns: Sendable {
  /// For each position, which of the given points it holds.
  let order: [UInt32]
  let spots: [GridPoint]
  /// The box round each block's spots.
  let patches: [Patch]
  let coordinates: [Coordinate]
  /// How far each value is above `baseValue`, which is the lowest.
  let values: BitPlanes
  let baseValue: Int64
  let tags: BitPlanes

  var count: Int { spots.count }

  var byteCount: Int {
    order.byteCount + patches.byteCount + spots.byteCount + coordinates.byteCount
      + values.planes.byteCount
      + tags.planes.byteCount
  }

  init(_ points: [ClusterPoint], sortedIn grid: Grid) {
    let work = Parallel(count: points.count)
    let ranges = [PointRanges](count: work.shares) { ranges in
      work.run { number, share in
        ranges[number] = share.reduce(into: PointRanges()) { own, index in
          let point = points[index]
          own.add(PointRanges(lowest: point.value, highest: point.value, tags: point.tags))
        }
      }
    }.reduce(into: PointRanges()) { $0.add($1) }
    baseValue = ranges.lowest
    order = MortonSort.order(of: points, in: grid)
    (coordinates, values, tags) = Self.gather(points, in: order, within: ranges, work)
    (spots, patches) = Self.project(coordinates, work)
  }

  func value(above offset: UInt64) -> Int64 { baseValue &+ Int64(truncatingIfNeeded: offset) }

  private static func project(_ coordinates: [Coordinate], _ work: Parallel) -> (
    [GridPoint], [Patch]
  ) {
    let table = LatitudeTable.shared
    var patches: [Patch] = []
    let spots = [GridPoint](count: coordinates.count) { spots in
      patches = Array(count: (coordinates.count + 63) / 64) { patches in
        work.run { _, share in
          for start in stride(from: share.lowerBound, to: share.upperBound, by: 64) {
            var patch = Patch()
            for position in start..<min(start + 64, share.upperBound) {
              spots[position] = GridPoint(coordinates[position], table: table)
              patch.add(spots[position])
            }
            patches[start / 64] = patch
          }
        }
      }
    }
    return (spots, patches)
  }

  /// Fills three columns in one pass, since fetching a point from its random place is the cost.
  private static func gather(
    _ points: [ClusterPoint], in order: [UInt32], within ranges: PointRanges, _ work: Parallel
  ) -> ([Coordinate], values: BitPlanes, tags: BitPlanes) {
    typealias Plane = BitPlanes.Plane
    let sheets = (order.count + 511) / 512
    let valueWidth = 64 - (ranges.highest &- ranges.lowest).leadingZeroBitCount
    let tagWidth = 64 - ranges.tags.leadingZeroBitCount
    var (values, tags): ([Plane], [Plane]) = ([], [])
    let coordinates = [Coordinate](count: order.count) { coordinates in
      values = Array(count: sheets * valueWidth) { values in
        tags = Array(count: sheets * tagWidth) { tags in
          work.run { _, share in
            let valueRows = BitPlanes.Rows()
            let tagRows = BitPlanes.Rows()
            for start in stride(from: share.lowerBound, to: share.upperBound, by: 512) {
              for position in start..<min(start + 512, share.upperBound) {
                let point = points[Int(order[position])]
                coordinates[position] = point.coordinate
                valueRows.set(
                  UInt64(truncatingIfNeeded: point.value &- ranges.lowest), at: position)
                tagRows.set(point.tags, at: position)
              }
              valueRows.write(width: valueWidth, to: values, sheet: start / 512)
              tagRows.write(width: tagWidth, to: tags, sheet: start / 512)
            }
          }
        }
      }
    }
    return (
      coordinates, BitPlanes(width: valueWidth, planes: values),
      BitPlanes(width: tagWidth, planes: tags)
    )
  }
}

/// The range of some points' values, and every tag that one of them has.
private struct PointRanges {
  var lowest = Int64.max
  var highest = Int64.min
  var tags: UInt64 = 0

  mutating func add(_ other: PointRanges) {
    lowest = min(lowest, other.lowest)
    highest = max(highest, other.highest)
    tags |= other.tags
  }
}
