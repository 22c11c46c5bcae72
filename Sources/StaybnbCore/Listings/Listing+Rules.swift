extension Listing {
  /// The party sizes that it takes.
  public var guestRange: ClosedRange<Int> { 1...guests }

  /// The lengths of stay that it takes: at most a year, unless its shortest stay is longer.
  public var nightRange: ClosedRange<Int> { Self.nightRange(min: minNights, max: maxNights) }

  package static func nightRange(min shortest: Int?, max longest: Int?) -> ClosedRange<Int> {
    let shortest = shortest ?? 1
    return shortest...max(shortest, min(longest ?? .max, 365))
  }

  /// Throws where it does not take such a stay.
  package func check(nights: Int, guests: Int, nightsField: String = "nights") throws(StayError) {
    guard guestRange.contains(guests) else {
      let limit = guests < 1 ? "at least 1" : "at most \(self.guests)"
      throw StayError(.againstRules, "guests must be \(limit) at this stay", field: "guests")
    }
    guard nightRange.contains(nights) else {
      let limit = Wording.count(nightRange.nearest(to: nights), "night")
      let side = nights < nightRange.lowerBound ? "least" : "most"
      throw StayError(.againstRules, "This stay is for at \(side) \(limit)", field: nightsField)
    }
  }
}
