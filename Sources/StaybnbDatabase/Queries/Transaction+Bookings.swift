import StaybnbCore

/// A way to find one booking.
package enum BookingKey {
  case token(SecretToken)
  case reference(String)
  /// The idempotency key of the request that made it.
  case requestKey(String)
}

/// The `bookings` table, with each booking's price lines and the nights that it holds.
extension Transaction {
  package func booking(_ key: BookingKey) throws -> Booking? {
    let condition: SQL =
      switch key {
      case .token(let token): "token = \(token)"
      case .reference(let reference): "reference = \(reference)"
      case .requestKey(let key): "request_key = \(key)"
      }
    return try bookings(where: condition).first?.booking
  }

  /// The bookings that these tokens open, in no order.
  package func bookings(_ tokens: [SecretToken]) throws -> [Booking] {
    try tokens.batches.flatMap { try bookings(where: "token IN \(list: $0)").map(\.booking) }
  }

  /// Up to `limit` bookings of one stay or of all, cancelled ones too, oldest first.
  package func bookings(of stay: Listing.ID?, after number: Int64?, limit: Int) throws -> Page<
    Booking, Int64
  > {
    let ofStay: SQL = stay.map { "AND stay_id = \($0)" } ?? ""
    let rows = try bookings(
      where: "number > \(number ?? 0) \(ofStay) ORDER BY number LIMIT \(limit)")
    return Page(rows.map(\.booking), lastKey: rows.last?.number, limit: limit)
  }

  /// The confirmed bookings of these stays that have a night on `day` or later, in no order.
  package func confirmedBookings(of stays: [Listing.ID], from day: Day) throws -> [Booking] {
    try stays.batches.flatMap { batch in
      try bookings(where: "stay_id IN \(list: batch) AND NOT is_cancelled AND check_out > \(day)")
        .map(\.booking)
    }
  }

  /// Stores a confirmed booking. Throws `datesTaken` where another has one of its nights, which
  /// the key of `sold_nights` enforces.
  package func add(_ booking: Booking, requestKey: String) throws {
    let (dates, quote) = (booking.dates, booking.quote)
    let number: Int64? = try all(
      """
      INSERT INTO bookings (
        token, reference, request_key, is_cancelled, stay_id, title, location, check_in, check_out,
        name, email, guests, currency, booked_on)
      VALUES (
        \(booking.token), \(booking.reference), \(requestKey), FALSE, \(booking.listing),
        \(booking.title), \(booking.location), \(dates.checkIn), \(dates.checkOut),
        \(booking.name), \(booking.email), \(quote.guests), \(quote.currency), \(booking.bookedOn))
      RETURNING number
      """
    ) { try $0["number"] as Int64 }.first
    try insert(
      Array(quote.lines.enumerated()), into: "booking_lines",
      [
        Column("booking") { _ in number }, Column("place") { $0.offset },
        Column("kind") { $0.element.kind }, Column("label") { $0.element.label },
        Column("amount") { $0.element.amount },
      ])
    let sold = try insert(
      Array(dates.checkIn.number..<dates.checkOut.number), into: "sold_nights",
      [
        Column("stay_id") { _ in booking.listing }, Column("night") { $0 },
        Column("booking") { _ in number },
      ], ending: "ON CONFLICT DO NOTHING")
    guard sold == dates.nights else { throw StayError.datesTaken(dates) }
    try noteCalendarChange(of: [booking.listing])
  }

  /// Frees a confirmed booking's nights, and keeps its record.
  package func markCancelled(_ booking: Booking) throws {
    try run("UPDATE bookings SET is_cancelled = TRUE WHERE token = \(booking.token)")
    try run(
      """
      DELETE FROM sold_nights WHERE stay_id = \(booking.listing)
        AND booking = (SELECT number FROM bookings WHERE token = \(booking.token))
      """)
    try noteCalendarChange(of: [booking.listing])
  }

  /// Reads bookings and their lines in one query. `clauses` may end in an order and a limit.
  private func bookings(where clauses: SQL) throws -> [(number: Int64, booking: Booking)] {
    var found: [(number: Int64, booking: Booking)] = []
    try forEach(
      """
      SELECT number, token, reference, is_cancelled, stay_id, title, location, check_in, check_out,
        name, email, guests, currency, booked_on, kind, label, amount
      FROM (SELECT * FROM bookings WHERE \(clauses)) AS chosen
      LEFT JOIN booking_lines ON booking = number
      ORDER BY number, place
      """
    ) { row in
      // A booking has a row for each line, and each row replaces the booking with a longer one.
      let number: Int64 = try row["number"]
      var lines = found.last?.number == number ? found.removeLast().booking.quote.lines : []
      if let kind = try row["kind"] as Quote.Line.Kind? {
        lines.append(try Quote.Line(kind: kind, label: row["label"], amount: row["amount"]))
      }
      found.append((number, try Self.booking(in: row, lines: lines)))
    }
    return found
  }

  private static func booking(in row: Row, lines: [Quote.Line]) throws -> Booking {
    let dates = try row.dates()
    let quote = try Quote(
      nights: dates.nights, guests: row["guests"], currency: row["currency"], lines: lines)
    return try Booking(
      token: row["token"], reference: row["reference"],
      status: row["is_cancelled"] ? .cancelled : .confirmed, listing: row["stay_id"],
      title: row["title"], location: row["location"], dates: dates, name: row["name"],
      email: row["email"], quote: quote, bookedOn: row["booked_on"])
  }
}

extension Quote.Line.Kind: StoredAsText {
  var storedText: String { rawValue }
  init?(storedText: String) { self.init(rawValue: storedText) }
}
