/// The points in Morton order, one array for each field: 40 bytes a point.
struct Columns {
  let spots: [GridPoint]
  let coordinates: [Coordinate]
  let values: [Int64]
  let tags: [UInt64]

  var count: Int { spots.count }

  /// The summary of every point in a run.
  func summary(of run: Range<Int>) -> Summary {
    var total = Summary()
    for position in run { total.add(summary(at: position)) }
    return total
  }

  /// The summary of the points in a run that match.
  func summary(of run: Range<Int>, matching filter: ClusterFilter) -> Summary {
    var total = Summary()
    scan(run, matching: filter) { word, matches in
      var bits = matches
      while bits != 0 {
        total.add(summary(at: word &* 64 &+ bits.trailingZeroBitCount))
        bits &= bits &- 1
      }
    }
    return total
  }

  /// Adds the points in a run that match to a set.
  func collect(_ run: Range<Int>, matching filter: ClusterFilter, into set: inout PositionSet) {
    scan(run, matching: filter) { word, matches in set.insert(matches, inWord: word) }
  }

  /// Reports a run's matches as the words of a ``PositionSet``, up to 64 points at a time.
  @inline(__always)
  private func scan(
    _ run: Range<Int>, matching filter: ClusterFilter, _ report: (_ word: Int, UInt64) -> Void
  ) {
    var start = run.lowerBound
    while start < run.upperBound {
      let word = start &>> 6
      let end = min(run.upperBound, (word &+ 1) &* 64)
      var bits = filter.subset?.word(word) ?? .max
      bits = bits &>> UInt64(start & 63) & UInt64.max &>> UInt64(64 &- (end &- start))
      if bits != 0 && filter.asksAboutPoints { bits &= matches(from: start, to: end, filter) }
      report(word, bits &<< UInt64(start & 63))
      start = end
    }
  }

  /// One bit for each of up to 64 points, set where its value and tags match. No branch depends on
  /// the data, because a filter that matches at random would defeat the branch predictor.
  @inline(__always)
  private func matches(from start: Int, to end: Int, _ filter: ClusterFilter) -> UInt64 {
    let lowest = filter.values?.lowerBound ?? .min
    let span = UInt64(truncatingIfNeeded: (filter.values?.upperBound ?? .max) &- lowest)
    let (required, forbidden) = (filter.requiredTags, filter.forbiddenTags)
    var bits: UInt64 = 0
    var position = start
    while position < end {
      let tags = tags[position]
      let inRange: UInt64 = UInt64(truncatingIfNeeded: values[position] &- lowest) <= span ? 1 : 0
      let tagged: UInt64 = (~tags & required) | (tags & forbidden) == 0 ? 1 : 0
      bits = bits &>> 1 | (inRange & tagged) &<< 63
      position &+= 1
    }
    return bits &>> UInt64(64 &- (end &- start))
  }

  @inline(__always)
  private func summary(at position: Int) -> Summary {
    let (spot, place) = (spots[position], coordinates[position])
    return Summary(
      count: 1, member: UInt32(truncatingIfNeeded: position), top: spot.y, bottom: spot.y,
      sumX: UInt64(spot.x), sumY: UInt64(spot.y), west: place.longitude, east: place.longitude,
      south: place.latitude, north: place.latitude, lowestValue: values[position])
  }
}
