import Foundation
import StaybnbCore

/// A way to find one booking.
package enum BookingKey {
  case token(SecretToken)
  case reference(String)
  /// The idempotency key of the request that made it.
  case requestKey(String)
  case emailCode(SecretToken)
  case transfer(key: SecretToken)
  /// Stripe's id of one of its checkouts, payments or refunds.
  case stripe(String)
}

/// Reading bookings. Each function takes three queries at most, however many it finds.
extension Transaction {
  package func record(_ key: BookingKey) throws -> BookingRecord? {
    let condition: SQL =
      switch key {
      case .token(let token): "token = \(token)"
      case .reference(let reference): "reference = \(reference)"
      case .requestKey(let key): "request_key = \(key)"
      case .emailCode(let code): "email_code = \(code)"
      case .transfer(let key): "reference IN (SELECT booking FROM transfers WHERE token = \(key))"
      case .stripe(let id):
        """
        reference IN (
          SELECT booking FROM transfers WHERE stripe_id = \(id) OR payment_intent = \(id))
        """
      }
    return try records(where: condition).first
  }

  /// The bookings that these tokens open, in no order.
  package func records(_ tokens: [SecretToken]) throws -> [BookingRecord] {
    try tokens.batches.flatMap { try records(where: "token IN \(list: $0)") }
  }

  /// A guest's bookings, oldest first. The case of ASCII letters makes no difference.
  package func records(email: String) throws -> [BookingRecord] {
    try records(where: "lower(email) = \(lowered: email)")
  }

  /// Up to `limit` bookings of one stay or of all, cancelled ones too, oldest first.
  package func records(of stay: Listing.ID?, after number: Int64?, limit: Int) throws -> Page<
    BookingRecord, Int64
  > {
    let ofStay: SQL = stay.map { "AND stay_id = \($0)" } ?? ""
    let rows = try numberedRecords(
      where: "number > \(number ?? 0) \(ofStay) ORDER BY number LIMIT \(limit)")
    return Page(rows.map(\.record), lastKey: rows.last?.number, limit: limit)
  }

  /// The bookings of these stays that hold a night on `day` or later, in no order.
  package func standingBookings(of stays: [Listing.ID], from day: Day) throws -> [Booking] {
    try stays.batches.flatMap { batch in
      try records(where: "stay_id IN \(list: batch) AND NOT is_cancelled AND check_out > \(day)")
        .map(\.booking)
    }
  }

  /// `clauses` may end in an order and a limit.
  func records(where clauses: SQL) throws -> [BookingRecord] {
    try numberedRecords(where: clauses).map(\.record)
  }

  func numberedRecords(where clauses: SQL) throws -> [(
    number: Int64, record: BookingRecord
  )] {
    var found: [(number: Int64, terms: Int64?, items: [Quote.Item], record: BookingRecord)] = []
    try forEach(
      """
      SELECT chosen.*, kind, label, amount FROM (SELECT * FROM bookings WHERE \(clauses)) AS chosen
      LEFT JOIN booking_lines ON booking = number
      ORDER BY number, place
      """
    ) { row in
      // A booking has a row for each item.
      let number: Int64 = try row["number"]
      if found.last?.number != number {
        found.append((number, try row["terms"], [], try Self.record(in: row)))
      }
      if let code = try row["kind"] as String? {
        found[found.count - 1].items.append(
          try Quote.Item(
            code: .init(rawValue: code), label: row["label"], signedUnits: row["amount"]))
      }
    }
    let terms = try terms(numbered: Array(Set(found.compactMap(\.terms))))
    let transfers = try transfers(of: found.map(\.record.booking.reference))
    return found.map { number, termsNumber, items, bare in
      var record = bare
      let quote = bare.booking.quote
      record.booking.quote = Quote(
        nights: quote.nights, party: quote.party, currency: quote.currency, items: items,
        nightPrices: quote.nightPrices)
      if let own = termsNumber.flatMap({ terms[$0] }) { record.booking.terms = own }
      record.transfers = transfers[bare.booking.reference] ?? []
      return (number, record)
    }
  }

  private func terms(numbered numbers: [Int64]) throws -> [Int64: BookingTerms] {
    var terms: [Int64: BookingTerms] = [:]
    for batch in numbers.batches {
      try forEach("SELECT number, json FROM booking_terms WHERE number IN \(list: batch)") { row in
        terms[try row["number"]] = try (row["json"] as StoredJSON<BookingTerms>).value
      }
    }
    return terms
  }

  /// Reads all of a booking but its items, terms and transfers.
  private static func record(in row: Row) throws -> BookingRecord {
    let dates = try row.dates()
    let quote = try Quote(
      nights: dates.nights,
      party: Party(guests: row["guests"], children: row["children"], pets: row["pets"]),
      currency: row["currency"], items: [],
      nightPrices: (row["night_prices"] as Lines).texts.compactMap { Amount($0) })
    var booking = try Booking(
      token: row["token"], reference: row["reference"], status: .confirmed, listing: row["stay_id"],
      title: row["title"], location: row["location"], dates: dates, name: row["name"],
      email: row["email"], quote: quote, bookedOn: row["booked_on"])
    booking.enter(try row["stage"])
    (booking.phone, booking.message) = try (row["phone"], row["message"])
    (booking.expiresAt, booking.moves) = try (row["expires_at"], row["moves"])
    var record = try BookingRecord(booking, requestKey: row["request_key"])
    (record.emailCode, record.note) = try (row["email_code"], row["note"])
    (record.waived, record.isErased) = try (row["waived"], row["is_erased"])
    record.dueFrom = try row["due_from"]
    record.sentReminders = try BookingRecord.Reminders(rawValue: row["reminders"])
    return record
  }
}

extension Booking.Stage: StoredAsText {}
