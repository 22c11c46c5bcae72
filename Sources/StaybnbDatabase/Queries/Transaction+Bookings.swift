import StaybnbCore

/// A way to find one booking.
package enum BookingKey {
  case token(SecretToken)
  case reference(String)
  /// The idempotency key of the request that made it.
  case requestKey(String)
}

/// The `bookings` table, with each booking's price items and the nights that it holds.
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
        name, email, guests, children, pets, currency, night_prices, booked_on)
      VALUES (
        \(booking.token), \(booking.reference), \(requestKey), FALSE, \(booking.listing),
        \(booking.title), \(booking.location), \(dates.checkIn), \(dates.checkOut),
        \(booking.name), \(booking.email), \(quote.guests), \(quote.party.children),
        \(quote.party.pets), \(quote.currency), \(Lines(quote.nightPrices.map(\.description))),
        \(booking.bookedOn))
      RETURNING number
      """
    ) { try $0["number"] as Int64 }.first
    try insert(
      Array(quote.items.enumerated()), into: "booking_lines",
      [
        Column("booking") { _ in number }, Column("place") { $0.offset },
        Column("kind") { $0.element.code.rawValue }, Column("label") { $0.element.label },
        Column("amount") { $0.element.signedUnits },
      ])
    let sold = try insert(
      Array(dates.checkIn.number..<dates.checkOut.number), into: "sold_nights",
      [
        Column("stay_id") { _ in booking.listing }, Column("night") { $0 },
        Column("booking") { _ in number },
      ], ending: "ON CONFLICT DO NOTHING")
    guard sold == dates.nights else { throw StayError.datesTaken(dates) }
    try repackCalendars(of: [booking.listing])
  }

  /// Frees a confirmed booking's nights, and keeps its record.
  package func markCancelled(_ booking: Booking) throws {
    try run("UPDATE bookings SET is_cancelled = TRUE WHERE token = \(booking.token)")
    try run(
      """
      DELETE FROM sold_nights WHERE stay_id = \(booking.listing)
        AND booking = (SELECT number FROM bookings WHERE token = \(booking.token))
      """)
    try repackCalendars(of: [booking.listing])
  }

  /// Reads bookings and their items in one query. `clauses` may end in an order and a limit.
  private func bookings(where clauses: SQL) throws -> [(number: Int64, booking: Booking)] {
    var found: [(number: Int64, items: [Quote.Item], make: ([Quote.Item]) -> Booking)] = []
    try forEach(
      """
      SELECT number, token, reference, is_cancelled, stay_id, title, location, check_in, check_out,
        name, email, guests, children, pets, currency, night_prices, booked_on, kind, label, amount
      FROM (SELECT * FROM bookings WHERE \(clauses)) AS chosen
      LEFT JOIN booking_lines ON booking = number
      ORDER BY number, place
      """
    ) { row in
      // A booking has a row for each item.
      let number: Int64 = try row["number"]
      if found.last?.number != number { found.append((number, [], try Self.booking(in: row))) }
      if let code = try row["kind"] as String? {
        found[found.count - 1].items.append(
          try Quote.Item(
            code: .init(rawValue: code), label: row["label"], signedUnits: row["amount"]))
      }
    }
    return found.map { ($0.number, $0.make($0.items)) }
  }

  /// Reads all of a booking but its items, and returns what makes it once they are known.
  private static func booking(in row: Row) throws -> ([Quote.Item]) -> Booking {
    let dates = try row.dates()
    let party = try Party(guests: row["guests"], children: row["children"], pets: row["pets"])
    let currency: Currency = try row["currency"]
    let nightPrices = try (row["night_prices"] as Lines).texts.compactMap { Amount($0) }
    let (token, stay): (SecretToken, Listing.ID) = try (row["token"], row["stay_id"])
    let (reference, title): (String, String) = try (row["reference"], row["title"])
    let (name, email): (String, String) = try (row["name"], row["email"])
    let (location, bookedOn): (String?, Day) = try (row["location"], row["booked_on"])
    let status: Booking.Status = try row["is_cancelled"] ? .cancelled : .confirmed
    return { items in
      let quote = Quote(
        nights: dates.nights, party: party, currency: currency, items: items,
        nightPrices: nightPrices)
      return Booking(
        token: token, reference: reference, status: status, listing: stay, title: title,
        location: location, dates: dates, name: name, email: email, quote: quote, bookedOn: bookedOn
      )
    }
  }
}
