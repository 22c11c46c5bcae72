/// Sorts points into Morton order with a stable, least-significant-digit radix sort.
enum MortonSort {
  private struct Entry {
    var key: UInt64
    var index: UInt32
  }

  private static let digitBits = 11
  private static let digitCount = 1 << digitBits

  /// The points' indices, ordered by their cells in `grid` and then as given. O(n).
  static func order(of points: [GridPoint], in grid: Grid) -> [UInt32] {
    var entries = points.indices.map { Entry(key: points[$0].mortonKey, index: UInt32($0)) }
    var spare = entries
    let unusedBits = 64 - 2 * grid.depth
    for shift in stride(from: unusedBits, to: 64, by: digitBits) {
      distribute(entries, into: &spare, byDigitAt: UInt64(shift))
      swap(&entries, &spare)
    }
    return entries.map(\.index)
  }

  private static func distribute(
    _ entries: [Entry], into sorted: inout [Entry], byDigitAt shift: UInt64
  ) {
    let mask = UInt64(digitCount - 1)
    var starts = [Int](repeating: 0, count: digitCount)
    for entry in entries { starts[Int(entry.key &>> shift & mask)] &+= 1 }
    var total = 0
    for digit in 0..<digitCount { (starts[digit], total) = (total, total &+ starts[digit]) }
    for entry in entries {
      let digit = Int(entry.key &>> shift & mask)
      sorted[starts[digit]] = entry
      starts[digit] &+= 1
    }
  }
}
