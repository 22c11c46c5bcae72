import StaybnbCore

/// The `bookings` table, with each booking's price lines and the nights that it holds.
struct BookingTable {
  let connection: Connection

  private static let select: SQL = """
    SELECT number, token, reference, is_cancelled, stay_id, title, location, check_in, check_out,
      name, email, guests, currency, booked_on
    FROM bookings
    """

  func find(_ key: BookingKey) throws -> Booking? {
    let condition: SQL =
      switch key {
      case .token(let token): "token = \(token.description)"
      case .reference(let reference): "reference = \(reference)"
      case .requestKey(let key): "request_key = \(key)"
      }
    return try connection.all("\(Self.select) WHERE \(condition)", booking).first
  }

  func scan(_ visit: (Booking) throws -> Void) throws {
    try connection.forEach("\(Self.select) ORDER BY check_in, number") { try visit(booking(&$0)) }
  }

  func add(_ booking: Booking, requestKey: String) throws {
    let (dates, quote) = (booking.dates, booking.quote)
    try connection.run(
      """
      INSERT INTO bookings VALUES (
        NULL, \(booking.token.description), \(booking.reference), \(requestKey), 0,
        \(booking.listing), \(booking.title), \(booking.location), \(dates.checkIn),
        \(dates.checkOut), \(booking.name), \(booking.email), \(quote.guests),
        \(quote.currency.code), \(booking.bookedOn))
      """)
    let number = connection.lastInsertedRow
    for (place, line) in quote.lines.enumerated() {
      try connection.run(
        """
        INSERT INTO booking_lines
        VALUES (\(number), \(place), \(line.kind.rawValue), \(line.label), \(line.amount))
        """)
    }
    for night in dates.checkIn.number..<dates.checkOut.number {
      let sold = try connection.run(
        "INSERT OR IGNORE INTO sold_nights VALUES (\(booking.listing), \(night), \(number))")
      guard sold == 1 else { throw StayError.datesTaken }
    }
  }

  func markCancelled(_ booking: Booking) throws {
    let number = try connection.integer(
      "SELECT number FROM bookings WHERE token = \(booking.token.description)")
    try connection.run("UPDATE bookings SET is_cancelled = 1 WHERE number = \(number)")
    try connection.run(
      "DELETE FROM sold_nights WHERE stay_id = \(booking.listing) AND booking = \(number)")
  }

  private func booking(_ row: inout Row) throws -> Booking {
    let number = row.int64()
    let (token, reference, isCancelled) = (try row.parsed(SecretToken.init), row.text(), row.bool())
    let (listing, title, location) = (try row.listingID(), row.text(), row.optionalText())
    let (dates, name, email) = (try row.dates(), row.text(), row.text())
    let quote = try Quote(
      nights: dates.nights, guests: row.int(), currency: row.parsed(Currency.init),
      lines: lines(of: number))
    return Booking(
      token: token, reference: reference, status: isCancelled ? .cancelled : .confirmed,
      listing: listing, title: title, location: location, dates: dates, name: name, email: email,
      quote: quote, bookedOn: row.day())
  }

  private func lines(of number: Int64) throws -> [Quote.Line] {
    try connection.all(
      "SELECT kind, label, amount FROM booking_lines WHERE booking = \(number) ORDER BY place"
    ) {
      Quote.Line(kind: try $0.parsed(Quote.Line.Kind.init), label: $0.text(), amount: $0.amount())
    }
  }
}
