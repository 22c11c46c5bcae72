/// Sorts points into Morton order with a stable, least-significant-digit radix sort.
///
/// An entry is one word: a point's index in the low bits, and as much of its key as fits above.
enum MortonSort {
  private typealias Entries = UnsafeMutableBufferPointer<UInt64>

  private static let digitBits = 11
  private static var digitCount: Int { 1 << digitBits }

  /// The points' indices, ordered by their cells in `grid` and then as given. O(n).
  ///
  /// Where the key has more bits than `roomForKey`, which takes millions of points, it is sorted by
  /// in pieces, the lowest first.
  static func order(of points: [ClusterPoint], in grid: Grid, roomForKey: Int = 64) -> [UInt32] {
    let work = Parallel(count: points.count)
    let indexBits = Int.bitWidth - points.count.leadingZeroBitCount
    let indexMask = UInt64(1) << indexBits - 1
    let pieceBits = min(roomForKey, 64 - indexBits)
    let table = LatitudeTable.shared
    var order: [UInt32] = []
    _ = [UInt64](count: 2 * points.count) { room in
      var (entries, spare) = (
        Entries(rebasing: room[..<points.count]), Entries(rebasing: room[points.count...])
      )
      let unusedBits = 64 - 2 * grid.depth
      for start in stride(from: unusedBits, to: 64, by: pieceBits) {
        let bits = min(pieceBits, 64 - start)
        let mask = UInt64.max >> (64 - bits)
        work.run { [entries] _, share in
          for offset in share {
            let index = start == unusedBits ? UInt64(offset) : entries[offset] & indexMask
            let piece =
              GridPoint(points[Int(index)].coordinate, table: table).mortonKey &>> UInt64(start)
              & mask
            entries[offset] = piece &<< UInt64(indexBits) | index
          }
        }
        for shift in stride(from: indexBits, to: indexBits + bits, by: digitBits) {
          distribute(entries, into: spare, byDigitAt: UInt64(shift), work)
          swap(&entries, &spare)
        }
      }
      order = Array(count: points.count) { order in
        work.run { [entries] _, share in
          for offset in share {
            order[offset] = UInt32(truncatingIfNeeded: entries[offset] & indexMask)
          }
        }
      }
    }
    return order
  }

  /// Each share counts its own digits, and so learns where its entries go without a lock.
  private static func distribute(
    _ entries: Entries, into sorted: Entries, byDigitAt shift: UInt64, _ work: Parallel
  ) {
    var table = [UInt32](repeating: 0, count: work.shares * digitCount)
    table.withUnsafeMutableBufferPointer { table in
      let table = table
      @inline(__always)
      func digit(of entry: UInt64) -> Int {
        Int(truncatingIfNeeded: entry &>> shift) & (digitCount - 1)
      }
      work.run { number, share in
        let counts = UnsafeMutableBufferPointer(rebasing: table[(number * digitCount)...])
        for entry in Entries(rebasing: entries[share]) { counts[digit(of: entry)] &+= 1 }
      }
      var total: UInt32 = 0
      for digit in 0..<digitCount {
        for slot in stride(from: digit, to: table.count, by: digitCount) {
          (table[slot], total) = (total, total &+ table[slot])
        }
      }
      work.run { number, share in
        let next = UnsafeMutableBufferPointer(rebasing: table[(number * digitCount)...])
        for entry in Entries(rebasing: entries[share]) {
          let place = next[digit(of: entry)]
          next[digit(of: entry)] = place &+ 1
          sorted[Int(place)] = entry
        }
      }
    }
  }
}
