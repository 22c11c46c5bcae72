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
    try book(request, key: key, within: .none)
  }

  /// Books the nights, or gives the booking that `key` already made. A new booking counts towards
  /// `limit`, and so does a key that was used for another.
  package func book(_ request: BookingRequest, key: String, within limit: AddressLimit) throws
    -> Booking
  {
    try BookingRequest.check(key: key)
    do {
      return try bookOnce(request, key: key, within: limit)
    } catch let error as StayError where error == .unansweredCommit {
      // The key finds the booking if it was made, and otherwise it is made now. If the database is
      // still away, the caller sends the same key again.
      return try bookOnce(request, key: key, within: limit)
    } catch let error as StayError where error == .reusedKey {
      try database.write { try limit.admit(to: .booking, at: clock.now, in: $0) }
      throw error
    }
  }

  private func bookOnce(_ request: BookingRequest, key: String, within limit: AddressLimit) throws
    -> Booking
  {
    try changeCalendars { transaction, view in
      if let earlier = try transaction.earlierBooking(for: request, key: key) { return earlier }
      let booking = try transaction.newBooking(for: request, in: view)
      try limit.admit(to: .booking, nights: request.dates.nights, at: clock.now, in: transaction)
      return try transaction.change(
        BookingRecord(booking, requestKey: key), isNew: true, by: .guest, at: clock
      ) { $0.start() }.record
    }
  }

  /// Cancels under the booking's policy, unless the refund is another than `expectedRefund`.
  package func cancel(_ token: SecretToken, expectedRefund: Amount? = nil) throws -> Booking {
    try changeCalendars { transaction, _ in
      try transaction.change(transaction.existingRecord(token), by: .guest, at: clock) {
        try $0.cancelForGuest(expectedRefund: expectedRefund)
      }.record
    }
  }

  package func booking(_ token: SecretToken) throws -> Booking {
    try database.read { try shown($0.existingRecord(token), in: $0, view($0.settings())) }
  }

  package func trip(_ token: SecretToken) throws -> BookedTrip {
    guard let trip = try trips([token]).first else { throw StayError.noBooking }
    return trip
  }

  /// The trips that these tokens open, by group and in each group's order. Unknown tokens are
  /// passed over.
  package func trips(_ tokens: Set<SecretToken>) throws -> [BookedTrip] {
    try database.read { transaction in
      let view = view(try transaction.settings())
      let records = try transaction.records(Array(tokens))
      let stays = try transaction.listings(records.map(\.booking.listing))
      let bookings = records.map { view.booking($0, at: stays[$0.booking.listing]) }
      return TripGroup.allCases.flatMap { $0.members(of: bookings, today: view.today) }.map {
        BookedTrip(
          booking: $0,
          listing: stays[$0.listing].flatMap {
            $0.isUnlisted ? nil : $0.published(in: pricing.currency)
          },
          today: view.today)
      }
    }
  }

  /// The file that adds a booking to the guest's own calendar.
  package func calendarFile(for booking: Booking) -> [UInt8] {
    ICalendar.file(for: booking, stamp: clock.now)
  }

  // MARK: By email

  /// The trip whose address the code in an emailed link confirms. This changes nothing.
  package func trip(emailCode code: SecretToken) throws -> BookedTrip {
    try trip(database.read { try $0.existingRecord(emailCode: code).booking.token })
  }

  /// Takes a booking on to its next stage, or ends it and throws where its nights have been
  /// blocked. A repeat changes nothing.
  package func confirmEmail(_ code: SecretToken) throws -> Booking {
    var hasNights = true
    let booking = try changeCalendars { transaction, _ in
      try transaction.change(transaction.existingRecord(emailCode: code), by: .guest, at: clock) {
        hasNights = try $0.confirmEmail()
      }.record
    }
    guard hasNights else { throw StayError(.datesTaken, GuestText.takenBeforeConfirming) }
    return booking
  }

  /// Has an address's links sent to it. It does the same work whether or not the address is known.
  package func requestLinks(for email: String, within limit: AddressLimit = .none) throws {
    let email = try BookingRequest.checked(email: email)
    guard view(try host.settings()).sendsMail else {
      throw StayError(.againstRules, GuestText.noMailHere)
    }
    try database.write { transaction in
      try limit.admit(to: .links, at: clock.now, in: transaction)
      try transaction.addLinkRequest(from: email, at: clock.now)
    }
  }

  private func shown(_ record: BookingRecord, in transaction: Transaction, _ view: GuestView) throws
    -> Booking
  {
    view.booking(record, at: try transaction.listing(record.booking.listing))
  }

  private func changeCalendars(_ body: (Transaction, GuestView) throws -> BookingRecord) throws
    -> Booking
  {
    let booking = try database.write { transaction in
      let view = view(try transaction.settings())
      return try shown(body(transaction, view), in: transaction, view)
    }
    // The change is on disk and must be reported as made. The next refresh repeats this one.
    try? refreshTakenNights(in: snapshot)
    return booking
  }
}

extension Transaction {
  fileprivate func existingRecord(emailCode code: SecretToken) throws -> BookingRecord {
    guard let record = try record(.emailCode(code)) else { throw StayError.noBooking }
    return record
  }
}
