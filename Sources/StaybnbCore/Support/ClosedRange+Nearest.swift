extension ClosedRange {
  /// The value itself if it is in range, or else the nearer end.
  package func nearest(to value: Bound) -> Bound {
    Swift.min(Swift.max(value, lowerBound), upperBound)
  }
}
