/// A stay's taken nights in a few bytes, as databases store them and search keeps them.
///
/// Each run is two varints: the days since the last run ended, or since 1 January 1970, and its
/// nights. Earlier nights are left out.
@usableFromInline
package enum PackedRuns {
  /// The runs may overlap and come in any order.
  package static func bytes(of runs: [StayDates]) -> [UInt8] {
    var (bytes, end): ([UInt8], Int) = ([], 0)
    for run in StayDates.merged(runs) where run.checkOut.number > 0 {
      let start = max(0, run.checkIn.number)
      bytes.append(varint: start - end)
      bytes.append(varint: run.checkOut.number - start)
      end = run.checkOut.number
    }
    return bytes
  }

  /// Passes the numbers of each run's first night and of the day after its last, in order.
  @inlinable @inline(__always)
  package static func forEach(in bytes: UnsafeRawBufferPointer, _ visit: (Int, Int) -> Void) {
    var (numbers, end) = (VarintReader(bytes), 0)
    while !numbers.isAtEnd {
      let start = end &+ numbers.nextInt()
      end = start &+ numbers.nextInt()
      visit(start, end)
    }
  }
}
