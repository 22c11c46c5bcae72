extension LocalStayService {
  /// Which of a stay's nights can be booked, read from the database.
  public func availability(of id: Listing.ID) throws -> Availability {
    try store.readCalendars { calendars in
      guard let listing = try calendars.listing(id) else { throw StayError.noListing(id) }
      return Availability(
        today: today, nightRange: listing.nightRange,
        taken: try calendars.holds(of: id).map(\.dates))
    }
  }

  /// Books a stay in one transaction. It blocks until that is on disk, or for some seconds
  /// behind another writer.
  public func book(_ request: BookingRequest, key: String) throws -> Booking {
    try book(request, key: key) {}
  }

  /// Books, where `admit` does not throw. It is not called for a repeat or a refused request.
  package func book(_ request: BookingRequest, key: String, admit: () throws -> Void) throws
    -> Booking
  {
    try BookingRequest.check(key: key)
    return try editCalendars { try $0.book(request, key: key, today: today, admit: admit) }
  }

  /// The booking that a token opens, read from the database.
  public func booking(_ token: SecretToken) throws -> Booking {
    guard let booking = try store.readCalendars({ try $0.booking(.token(token)) }) else {
      throw StayError.noBooking
    }
    return booking
  }

  /// Cancels a booking in one transaction, and blocks until that is on disk.
  public func cancel(_ token: SecretToken) throws -> Booking {
    try editCalendars { calendars in
      guard let booking = try calendars.booking(.token(token)) else { throw StayError.noBooking }
      guard booking.status == .cancelled || booking.canBeCancelled(on: today) else {
        throw StayError(.againstRules, "This stay has begun, so only the host can cancel it")
      }
      return try calendars.cancel(booking)
    }
  }

  private func editCalendars(_ body: (any CalendarEditor) throws -> Booking) throws -> Booking {
    let booking = try store.editCalendars(body)
    // The change is on disk and must be reported as made. The next refresh repeats this one.
    try? catalog.refreshTakenNights(from: store, today: today)
    return booking
  }
}
