extension Range<Int> {
  /// The first number that passes a test which all later ones pass too, or else the range's end.
  @inline(__always)
  func partitionPoint(where isBeyond: (Int) -> Bool) -> Int {
    var (low, high) = (lowerBound, upperBound)
    while low < high {
      let middle = (low &+ high) / 2
      if isBeyond(middle) { high = middle } else { low = middle &+ 1 }
    }
    return low
  }
}
