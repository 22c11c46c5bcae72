/// Sorts points into Morton order.
///
/// An entry is one word: a point's index in the low bits, and as much of its key as fits above.
enum MortonSort {
  /// The points' indices, ordered by their cells in `grid` and then as given. O(n).
  ///
  /// Where the key has more bits than `roomForKey`, which takes millions of points, it is sorted by
  /// in pieces, the lowest first.
  static func order(of points: [ClusterPoint], in grid: Grid, roomForKey: Int = 64) -> [UInt32] {
    let work = Parallel(count: points.count)
    let indexBits = Int.bitWidth - points.count.leadingZeroBitCount
    let indexMask = UInt64(1) << indexBits - 1
    let pieceBits = min(roomForKey, 64 - indexBits)
    var order: [UInt32] = []
    _ = [UInt64](count: 2 * points.count) { room in
      let entries = RadixSort.Words(rebasing: room[..<points.count])
      let unusedBits = 64 - 2 * grid.depth
      for start in stride(from: unusedBits, to: 64, by: pieceBits) {
        let bits = start..<min(start + pieceBits, 64)
        work.run { _, share in
          write(keyBits: bits, of: points, into: entries, share, above: indexBits) {
            start == unusedBits ? $0 : Int(entries[$0] & indexMask)
          }
        }
        RadixSort(keyShift: indexBits).sort(entries, spare: .init(rebasing: room[points.count...]))
      }
      order = Array(count: points.count) { order in
        work.run { _, share in
          for offset in share {
            order[offset] = UInt32(truncatingIfNeeded: entries[offset] & indexMask)
          }
        }
      }
    }
    return order
  }

  /// Makes the entry at each offset of a share, for the point that `index` names.
  ///
  /// Projecting and keying are each a long chain of steps. In two loops, more points overlap.
  @inline(__always)
  private static func write(
    keyBits: Range<Int>, of points: [ClusterPoint], into entries: RadixSort.Words,
    _ share: Range<Int>, above indexBits: Int, index: (_ offset: Int) -> Int
  ) {
    let table = LatitudeTable.shared
    let (start, shift) = (UInt64(keyBits.lowerBound), UInt64(indexBits))
    let mask = UInt64.max >> (64 - keyBits.count)
    withUnsafeTemporaryAllocation(of: GridPoint.self, capacity: 128) { spots in
      for first in stride(from: share.lowerBound, to: share.upperBound, by: spots.count) {
        let batch = 0..<min(spots.count, share.upperBound - first)
        for slot in batch {
          let index = index(first &+ slot)
          spots[slot] = GridPoint(points[index].coordinate, table: table)
          entries[first &+ slot] = UInt64(truncatingIfNeeded: index)
        }
        for slot in batch {
          entries[first &+ slot] |= (spots[slot].mortonKey &>> start & mask) &<< shift
        }
      }
    }
  }
}
