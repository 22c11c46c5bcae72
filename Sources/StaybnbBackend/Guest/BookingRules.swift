import StaybnbCore
import StaybnbDatabase

/// The rules of booking. They run inside the write that stores the booking.
extension Transaction {
  /// The booking that `key` already made, if any. Throws where that was for another request.
  func earlierBooking(for request: BookingRequest, key: String) throws -> Booking? {
    guard let earlier = try booking(.requestKey(key)) else { return nil }
    let isSameTrip =
      earlier.listing == request.listing && earlier.dates == request.dates
      && earlier.quote.guests == request.guests && earlier.quote.total == request.expectedTotal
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
    try listing.check(nights: dates.nights, guests: request.guests, nightsField: "checkOut")
    if try holds(of: listing.id).contains(where: { $0.dates.overlaps(dates) }) {
      throw StayError.datesTaken(dates)
    }
    let quote = try settings.pricing.quote(
      for: listing, nights: dates.nights, guests: request.guests)
    guard quote.total == request.expectedTotal else { throw StayError(priceChangedTo: quote) }
    return Booking(
      token: SecretToken(), reference: try unusedReference(), status: .confirmed,
      listing: listing.id, title: listing.title, location: listing.location, dates: dates,
      name: request.name, email: request.email, quote: quote, bookedOn: today)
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
