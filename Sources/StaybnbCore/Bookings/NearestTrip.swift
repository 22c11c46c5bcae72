/// The trip that a stay takes which is nearest to what a guest asked for.
package struct NearestTrip: Hashable, Sendable {
  /// What is priced where the guest has not said.
  private static let usual = (nights: 5, guests: 2)

  package let nights: Int
  package let guests: Int
  /// The day of arrival that was asked for, with these nights. They may be taken.
  package let dates: StayDates?
  /// Whether the stay's limits ruled out something that was asked for.
  package let isAdjusted: Bool

  /// Where both `nights` and `dates` are given, check-out follows `nights`.
  package init(at listing: Listing, dates: StayDates? = nil, nights: Int? = nil, guests: Int?) {
    let askedNights = nights ?? dates?.nights
    let nearNights = listing.nightRange.nearest(to: askedNights ?? Self.usual.nights)
    let nearGuests = listing.guestRange.nearest(to: guests ?? Self.usual.guests)
    let nightsDiffer = askedNights != nil && askedNights != nearNights
    let guestsDiffer = guests != nil && guests != nearGuests

    self.nights = nearNights
    self.guests = nearGuests
    self.dates = dates.flatMap { StayDates(from: $0.checkIn, nights: nearNights) }
    isAdjusted = nightsDiffer || guestsDiffer
  }
}
