extension Range<Int> {
  /// Visits each block that the positions touch, with a bit for each of them in it.
  @inline(__always)
  func forEachBlock(_ visit: (Int, UInt64) -> Void) {
    var start = lowerBound
    while start < upperBound {
      let end = Swift.min(upperBound, (start | 63) &+ 1)
      let bits = UInt64.max &>> UInt64(truncatingIfNeeded: 64 &- (end &- start))
      visit(start &>> 6, bits &<< UInt64(truncatingIfNeeded: start))
      start = end
    }
  }
}

extension UInt64 {
  /// Visits the number of each bit that is set, from the lowest.
  @inline(__always)
  func forEachBit(_ visit: (Int) -> Void) {
    var rest = self
    while rest != 0 {
      visit(rest.trailingZeroBitCount)
      rest &= rest &- 1
    }
  }
}
