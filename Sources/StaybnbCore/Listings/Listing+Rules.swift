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
      let message = guests < 1 ? GuestText.noGuests : GuestText.tooManyGuests(most: self.guests)
      throw StayError(.againstRules, message, field: "guests")
    }
    guard nightRange.contains(nights) else {
      let message =
        nights < nightRange.lowerBound
        ? GuestText.tooFewNights(least: nightRange.lowerBound)
        : GuestText.tooManyNights(most: nightRange.upperBound)
      throw StayError(.againstRules, message, field: nightsField)
    }
  }
}
