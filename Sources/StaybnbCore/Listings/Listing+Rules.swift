extension Listing {
  /// The most nights that a shortest stay may ask for, and so the most that any trip has.
  package static var longestStay: Int { 3650 }

  private static let petsBit = Amenity("pets")?.bit ?? 0

  /// The party sizes that it takes.
  public var guestRange: ClosedRange<Int> { 1...guests }

  /// How many pets it takes.
  public var petRange: ClosedRange<Int> {
    0...Self.mostPets(stated: rates?.maxPets, amenityBits: Amenity.bits(of: amenities))
  }

  /// The lengths of stay that it takes: at most a year, unless its shortest stay is longer. A season
  /// may set another shortest stay, which ``Availability`` knows.
  public var nightRange: ClosedRange<Int> { Self.nightRange(min: minNights, max: maxNights) }

  package static func nightRange(min shortest: Int?, max longest: Int?) -> ClosedRange<Int> {
    let shortest = shortest ?? 1
    return shortest...max(shortest, min(longest ?? .max, 365))
  }

  package static func mostPets(stated: Int?, amenityBits: UInt32) -> Int {
    stated ?? (amenityBits & petsBit == 0 ? 0 : 2)
  }

  /// What it asks of a trip that begins on a day, or of one without dates.
  package func arrivalRule(on day: Day?) -> ArrivalRule {
    ArrivalRule(on: day, tariff: Tariff(of: self), usual: nightRange)
  }

  /// Throws where it does not take the party.
  package func check(_ party: Party) throws(StayError) {
    guard party.guests <= guests else {
      throw StayError(.againstRules, GuestText.tooManyGuests(most: guests), field: "guests")
    }
    try party.check()
    guard party.pets == 0 || petRange.contains(party.pets) else {
      let message = GuestText.tooManyPets(most: petRange.upperBound)
      throw StayError(.againstRules, message, field: "pets")
    }
  }

  /// The listing as guests see it, with no private field, and a base price that can be paid in the
  /// currency.
  package func published(in currency: Currency) -> Listing {
    var listing = self
    (listing.address, listing.arrivalNotes) = (nil, nil)
    listing.pricePerNight = MinorUnit(of: currency).nightPrice(pricePerNight)
    return listing
  }
}
