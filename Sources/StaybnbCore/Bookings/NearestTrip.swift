/// The trip that a stay takes which is nearest to what a guest asked for.
package struct NearestTrip: Hashable, Sendable {
  /// What is priced where the guest has not said.
  package static var usualNights: Int { 5 }
  package static var usualGuests: Int { 2 }

  package let nights: Int
  package let party: Party
  /// The day of arrival that was asked for, with these nights. They may not be free.
  package let dates: StayDates?
  /// Whether the stay's limits ruled out something that was asked for.
  package let isAdjusted: Bool

  /// Where both `nights` and `dates` are given, check-out follows `nights`.
  package init(
    at listing: Listing, dates: StayDates? = nil, nights: Int? = nil, guests: Int?,
    children: Int = 0, pets: Int = 0
  ) {
    let askedNights = nights ?? dates?.nights
    let nightRange = listing.arrivalRule(on: dates?.checkIn).nightRange
    let nearNights = nightRange.nearest(to: askedNights ?? Self.usualNights)
    // The limit on pets reads every amenity, so a party without any does not ask for it.
    party = Self.party(guests: guests, children: children, pets: pets)
      .fitted(toGuests: listing.guestRange, pets: pets == 0 ? 0...0 : listing.petRange)
    let nightsDiffer = askedNights != nil && askedNights != nearNights
    let guestsDiffer = guests != nil && guests != party.guests

    self.nights = nearNights
    self.dates = dates.flatMap { StayDates(from: $0.checkIn, nights: nearNights) }
    isAdjusted = nightsDiffer || guestsDiffer || party.children != children || party.pets != pets
  }

  /// The trip that a stay's card prices under a search.
  package init(at listing: Listing, for filter: StayFilter) {
    self.init(
      at: listing, dates: filter.dates, guests: filter.guests, children: filter.children,
      pets: filter.pets)
  }

  /// The party that was asked for. Without `guests` it is the usual two, or else the children and
  /// one adult.
  package static func party(guests: Int?, children: Int, pets: Int) -> Party {
    let withOneAdult = min(children, .max - 1) + 1
    return Party(guests: guests ?? max(usualGuests, withOneAdult), children: children, pets: pets)
  }
}
