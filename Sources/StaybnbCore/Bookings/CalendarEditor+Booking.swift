/// The rules of booking. Each function runs inside the editor's one transaction.
extension CalendarEditor {
  /// Books the nights, or gives the booking that `key` already made. `admit` is called only where
  /// a new booking is about to be made, and may refuse it.
  func book(_ request: BookingRequest, key: String, today: Day, admit: () throws -> Void) throws
    -> Booking
  {
    if let earlier = try booking(.requestKey(key)) {
      guard earlier.answers(request) else {
        let message = "Idempotency-Key was already used for a different booking"
        throw StayError(.againstRules, message, field: "Idempotency-Key")
      }
      return earlier
    }
    guard let listing = try listing(request.listing) else {
      throw StayError.noListing(request.listing, field: "listing")
    }
    let dates = request.dates
    try dates.checkIsAhead(of: today)
    try listing.check(nights: dates.nights, guests: request.guests, nightsField: "checkOut")
    if try holds(of: listing.id).contains(where: { $0.dates.overlaps(dates) }) {
      throw StayError.datesTaken
    }
    let quote = try settings().pricing.quote(
      for: listing, nights: dates.nights, guests: request.guests)
    guard quote.total == request.expectedTotal else { throw StayError(priceChangedTo: quote) }
    try admit()

    var reference = Booking.randomReference()
    while try booking(.reference(reference)) != nil { reference = Booking.randomReference() }
    let made = Booking(
      token: SecretToken(), reference: reference, status: .confirmed, listing: listing.id,
      title: listing.title, location: listing.location, dates: dates, name: request.name,
      email: request.email, quote: quote, bookedOn: today)
    try add(made, requestKey: key)
    return made
  }

  /// Cancels a booking and frees its nights. One that is cancelled already stays as it is.
  package func cancel(_ booking: Booking) throws -> Booking {
    guard booking.status == .confirmed else { return booking }
    try markCancelled(booking)
    var cancelled = booking
    cancelled.status = .cancelled
    return cancelled
  }
}
