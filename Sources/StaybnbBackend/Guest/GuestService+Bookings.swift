import StaybnbCore
import StaybnbDatabase

/// A booking as its guest sees it today.
package struct BookedTrip: Sendable {
  package let booking: Booking
  /// The stay without its reviews, or nil where it has left the catalogue.
  package let listing: Listing?
  package let today: Day

  package var group: TripGroup { TripGroup(of: booking, today: today) }
}

/// Making, reading and cancelling bookings.
extension GuestService {
  package func book(_ request: BookingRequest, key: String) throws -> Booking {
    try book(request, key: key) {}
  }

  /// Books the nights, or gives the booking that `key` already made. `admit` is called only where
  /// a new booking is about to be made, and may refuse it by throwing.
  package func book(_ request: BookingRequest, key: String, admit: () throws -> Void) throws
    -> Booking
  {
    try BookingRequest.check(key: key)
    return try changeCalendars { transaction in
      if let earlier = try transaction.earlierBooking(for: request, key: key) {
        return try withArrival(earlier, in: transaction)
      }
      let booking = try transaction.newBooking(for: request, at: clock)
      try admit()
      try transaction.add(booking, requestKey: key)
      return try withArrival(booking, in: transaction)
    }
  }

  package func cancel(_ token: SecretToken) throws -> Booking {
    try changeCalendars { try $0.cancel(.byGuest(token), at: clock).booking }
  }

  package func booking(_ token: SecretToken) throws -> Booking {
    try database.read { try withArrival($0.existingBooking(token), in: $0) }
  }

  package func trip(_ token: SecretToken) throws -> BookedTrip {
    guard let trip = try trips([token]).first else { throw StayError.noBooking }
    return trip
  }

  /// The trips that these tokens open, by group and in each group's order. Unknown tokens are
  /// passed over.
  package func trips(_ tokens: Set<SecretToken>) throws -> [BookedTrip] {
    let today = today
    return try database.read { transaction in
      let bookings = try transaction.bookings(Array(tokens))
      let listings = try transaction.listings(bookings.map(\.listing))
      return TripGroup.allCases.flatMap { $0.members(of: bookings, today: today) }
        .map { booking in
          let stay = listings[booking.listing]
          return BookedTrip(
            booking: booking.withArrival(at: stay, today: today),
            listing: stay?.published(in: pricing.currency), today: today)
        }
    }
  }

  /// The file that adds a booking to the guest's own calendar.
  package func calendarFile(for booking: Booking) -> [UInt8] {
    ICalendar.file(for: booking, stamp: clock.now)
  }

  private func withArrival(_ booking: Booking, in transaction: Transaction) throws -> Booking {
    booking.withArrival(at: try transaction.listing(booking.listing), today: today)
  }

  private func changeCalendars(_ body: (Transaction) throws -> Booking) throws -> Booking {
    let booking = try database.write(body)
    // The change is on disk and must be reported as made. The next refresh repeats this one.
    try? refreshTakenNights(in: snapshot)
    return booking
  }
}
