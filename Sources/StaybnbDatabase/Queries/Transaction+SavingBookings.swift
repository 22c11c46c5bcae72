import StaybnbCore

/// Writing a booking, with its price items, its transfers and the nights that it holds.
extension Transaction {
  /// Stores a new booking, or what has changed since `old`. Throws `datesTaken` where another has
  /// one of its nights, which the key of `sold_nights` enforces.
  package func save(_ record: BookingRecord, over old: BookingRecord? = nil) throws {
    guard record != old else { return }
    let booking = record.booking
    // The terms never change, so they are written only with a new booking.
    let terms = old == nil ? try number(of: booking.terms) : nil
    let columns = Self.columns
    var number: Int64 = 0
    try insert(
      [record], into: "bookings", columns + [Column("terms") { _ in terms }],
      ending: "\(.onConflict("token", replace: columns.map(\.name))) RETURNING number"
    ) { number = try $0["number"] }

    if booking.quote != old?.booking.quote {
      if old != nil { try run("DELETE FROM booking_lines WHERE booking = \(number)") }
      try insert(
        Array(booking.quote.items.enumerated()), into: "booking_lines",
        [
          Column("booking") { _ in number }, Column("place") { $0.offset },
          Column("kind") { $0.element.code.rawValue }, Column("label") { $0.element.label },
          Column("amount") { $0.element.signedUnits },
        ])
    }
    try save(record.transfers.filter { old?.transfers.contains($0) != true }, of: booking.reference)
    try holdNights(of: booking, number: number, inPlaceOf: old?.booking)
  }

  private func holdNights(of booking: Booking, number: Int64, inPlaceOf old: Booking?) throws {
    let dates = booking.dates
    if let old {
      guard (old.status, old.listing, old.dates) != (booking.status, booking.listing, dates) else {
        return
      }
      try run("DELETE FROM sold_nights WHERE stay_id = \(old.listing) AND booking = \(number)")
    }
    if booking.status == .confirmed {
      let sold = try insert(
        Array(dates.checkIn.number..<dates.checkOut.number), into: "sold_nights",
        [
          Column("stay_id") { _ in booking.listing }, Column("night") { $0 },
          Column("booking") { _ in number },
        ], ending: "ON CONFLICT DO NOTHING")
      guard sold == dates.nights else { throw StayError.datesTaken(dates) }
    }
    try repackCalendars(of: Set([booking.listing, old?.listing ?? booking.listing]).sorted())
  }

  /// Terms can be long, and many bookings share them, so each is stored once.
  private func number(of terms: BookingTerms) throws -> Int64? {
    guard terms != BookingTerms() else { return nil }
    let json = StoredJSON(terms)
    func number(_ sql: SQL) throws -> Int64? { try all(sql) { try $0["number"] as Int64 }.first }
    return try number("SELECT number FROM booking_terms WHERE json = \(json)")
      ?? number("INSERT INTO booking_terms (json) VALUES (\(json)) RETURNING number")
  }

  private static var columns: [Column<BookingRecord>] {
    [
      Column("token") { $0.booking.token }, Column("reference") { $0.booking.reference },
      Column("request_key") { $0.requestKey }, Column("stage") { $0.booking.stage },
      Column("is_cancelled") { $0.booking.status == .cancelled },
      Column("expires_at") { $0.booking.expiresAt }, Column("stay_id") { $0.booking.listing },
      Column("title") { $0.booking.title }, Column("location") { $0.booking.location },
      Column("check_in") { $0.booking.dates.checkIn },
      Column("check_out") { $0.booking.dates.checkOut }, Column("name") { $0.booking.name },
      Column("email") { $0.booking.email }, Column("phone") { $0.booking.phone },
      Column("message") { $0.booking.message }, Column("guests") { $0.booking.quote.guests },
      Column("children") { $0.booking.quote.party.children },
      Column("pets") { $0.booking.quote.party.pets },
      Column("currency") { $0.booking.quote.currency },
      Column("night_prices") { Lines($0.booking.quote.nightPrices.map(\.description)) },
      Column("booked_on") { $0.booking.bookedOn }, Column("moves") { $0.booking.moves },
      Column("note") { $0.note }, Column("email_code") { $0.emailCode },
      Column("waived") { $0.waived }, Column("reminders") { $0.sentReminders.rawValue },
      Column("balance_day") { $0.sentReminders.contains(.overdue) ? nil : $0.balanceDay },
      Column("due_from") { $0.dueFrom }, Column("is_erased") { $0.isErased },
      Column("search_text") { $0.booking.searchText }, Column("revenue") { $0.earnings.revenue },
      Column("taxes") { $0.earnings.taxes }, Column("due_day") { $0.dueDay },
      Column("is_owed_refund") { $0.excess > 0 },
    ]
  }

  /// Works out the columns that follow from others, for a database from an older version.
  func repackAllBookings() throws {
    try Page.forEachItem(
      fetch: { try records(of: nil, after: $0, limit: Self.batchSize) },
      visit: {
        try insert(
          [$0], into: "bookings", Self.columns,
          ending: .onConflict("token", replace: Self.columns.map(\.name)))
      })
  }
}

extension Booking {
  /// The folded words by which a host finds it.
  fileprivate var searchText: String {
    FoldedText.key("\(reference) \(name) \(email) \(phone?.filter(\.isNumber) ?? "") \(title)")
  }
}
