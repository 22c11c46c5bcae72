import StaybnbCore
import StaybnbDatabase

/// The rules of booking. They run inside the write that stores the booking.
extension Transaction {
  /// The booking that `key` already made, if any. Throws where that was for another request.
  func earlierBooking(for request: BookingRequest, key: String) throws -> Booking? {
    guard let earlier = try booking(.requestKey(key)) else { return nil }
    let isSameTrip =
      earlier.listing == request.listing && earlier.dates == request.dates
      && earlier.quote.party == request.party && earlier.quote.total == request.expectedTotal
    guard isSameTrip, earlier.name == request.name, earlier.email == request.email else {
      let message = "Idempotency-Key was already used for a different booking"
      throw StayError(.againstRules, message, field: "Idempotency-Key")
    }
    return earlier
  }

  /// The booking that a request asks for, not yet stored. Throws where a rule forbids it.
  func newBooking(for request: BookingRequest, at clock: WallClock) throws -> Booking {
    guard let listing = try listing(request.listing) else {
      throw StayError.noListing(request.listing, field: "listing")
    }
    let (settings, dates) = (try settings(), request.dates)
    let today = settings.today(at: clock.now)
    try dates.checkIsAhead(of: today)
    try listing.check(request.party)
    try availability(of: listing, settings: settings, today: today).check(dates)
    let quote = try settings.pricing.quote(
      for: listing, nights: dates.nights, from: dates.checkIn, party: request.party)
    guard quote.total == request.expectedTotal else { throw StayError(priceChangedTo: quote) }
    return Booking(
      token: SecretToken(), reference: try unusedReference(), status: .confirmed,
      listing: listing.id, title: listing.title, location: listing.location, dates: dates,
      name: request.name, email: request.email, quote: quote, bookedOn: today)
  }

  /// The calendar that guests are shown, and that a booking is checked against.
  func availability(of listing: Listing, settings: CatalogSettings, today: Day) throws
    -> Availability
  {
    Availability(
      of: listing, in: settings.pricing.currency, today: today,
      taken: try holds(of: listing.id).map(\.dates), rules: settings.calendarRules)
  }

  /// Eight of the letters and digits that are not mistaken for each other.
  private func unusedReference() throws -> String {
    while true {
      let reference = String(
        (0..<8).compactMap { _ in "ACDEFGHJKMNPQRTUVWXY34679".randomElement() })
      if try booking(.reference(reference)) == nil { return reference }
    }
  }
}
