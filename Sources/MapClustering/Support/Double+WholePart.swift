extension Double {
  /// The whole part of a number from 0 to below 2^32, in both forms. An odd whole number gives the
  /// even one below it, so the rest is from 0 to 1 inclusive.
  ///
  /// `Int(_:)` checks its range with four branches. Adding 1.5 x 2^52 needs none: the sum has no
  /// room for a fraction, and so holds the rounded number in its low bits.
  @inline(__always)
  var wholePart: (integer: UInt32, value: Double) {
    let sum = (self - 0.5) + 0x1.8p52
    return (UInt32(truncatingIfNeeded: sum.bitPattern), sum - 0x1.8p52)
  }
}
