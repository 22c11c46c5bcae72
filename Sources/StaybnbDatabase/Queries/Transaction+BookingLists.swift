import StaybnbCore

/// A list of bookings that a host looks at.
package enum BookingList: Hashable, Sendable {
  /// Those that hold nights and are not over, the soonest first.
  case upcoming
  /// Those that wait for the host's answer, the most urgent first.
  case requests
  /// Those whose guest has a payment that is late or due within a week, the earliest first.
  case dueSoon
  /// Those whose guest is owed money that no refund is under way for.
  case owedRefund
  /// Confirmed ones whose guest arrives, or leaves, on this day.
  case arriving(Day)
  case leaving(Day)
  /// Those in any stage whose first night is in this year, the earliest first.
  case arrivingIn(year: Int)
  /// These three have the latest arrival first.
  case past, ended, all
}

/// What one booking adds to a report.
package struct BookingEarnings {
  package let stay: Listing.ID
  package let dates: StayDates
  /// Whether its nights count as sold.
  package let isConfirmed: Bool
  /// Both are zero where the booking is in another currency.
  package let revenue: Amount
  package let taxes: Amount
}

/// The console's lists of bookings. Each has an index, so that none reads the whole table.
extension Transaction {
  /// Part of a list. Each of the folded `words` must be in a booking's reference, its guest's name,
  /// email or phone, or its stay's title.
  package func records(
    in list: BookingList, matching words: String = "", today: Day, skipping offset: Int = 0,
    limit: Int
  ) throws -> [BookingRecord] {
    var (condition, order) = Self.clauses(of: list, today: today)
    // Folding leaves no wildcard in a word.
    for word in FoldedText.key(words).split(separator: " ").prefix(8) {
      condition = "\(condition) AND search_text LIKE \("%\(word)%" as String)"
    }
    let numbers: [Int64] = try all(
      """
      SELECT number FROM bookings WHERE \(condition)
      ORDER BY \(order), number LIMIT \(limit) OFFSET \(offset)
      """
    ) { try $0["number"] }
    let found = try numbers.batches.flatMap { try numberedRecords(where: "number IN \(list: $0)") }
    let byNumber = Dictionary(found.map { ($0.number, $0.record) }) { first, _ in first }
    return numbers.compactMap { byNumber[$0] }
  }

  package func count(of list: BookingList, today: Day) throws -> Int {
    let condition = Self.clauses(of: list, today: today).condition
    return try count("bookings WHERE \(condition)")
  }

  /// The bookings of these stays that hold one of the nights.
  package func bookings(of stays: [Listing.ID], during dates: StayDates) throws -> [Booking] {
    try stays.batches.flatMap { batch in
      try records(
        where: """
          stay_id IN \(list: batch) AND check_out > \(dates.checkIn)
            AND check_in < \(dates.checkOut) AND NOT is_cancelled
          """
      ).map(\.booking)
    }
  }

  /// Passes each booking with one of the nights to `visit`, which must not use the transaction.
  package func scanEarnings(
    during dates: StayDates, in currency: Currency, _ visit: (BookingEarnings) -> Void
  ) throws {
    // A booking that holds nights has a deadline until it is confirmed.
    try forEach(
      """
      SELECT stay_id, check_in, check_out, NOT is_cancelled AND expires_at IS NULL,
        CASE WHEN currency = \(currency) THEN revenue ELSE 0 END,
        CASE WHEN currency = \(currency) THEN taxes ELSE 0 END
      FROM bookings WHERE check_out > \(dates.checkIn) AND check_in + 0 < \(dates.checkOut)
      """
    ) { row in
      visit(
        try BookingEarnings(
          stay: row[at: 0], dates: StayDates(checkIn: row[at: 1], checkOut: row[at: 2]),
          isConfirmed: row[at: 3], revenue: row[at: 4], taxes: row[at: 5]))
    }
  }

  /// `+ 0` keeps the planner from an index that would make it read the table.
  private static func clauses(of list: BookingList, today: Day) -> (condition: SQL, order: SQL) {
    let confirmed: SQL = "stage = \(Booking.Stage.confirmed)"
    return switch list {
    case .upcoming: ("NOT is_cancelled AND check_out + 0 >= \(today)", "check_in")
    case .requests: ("expires_at IS NOT NULL AND stage = \(Booking.Stage.requested)", "expires_at")
    case .dueSoon: ("due_day <= \(today.adding(days: 7))", "due_day")
    case .owedRefund: ("is_owed_refund", "check_in")
    case .arriving(let day): ("check_in = \(day) AND \(confirmed)", "title")
    case .leaving(let day): ("check_out = \(day) AND \(confirmed)", "title")
    case .arrivingIn(let year):
      (
        "check_in BETWEEN \(Day(year: year, month: 1, day: 1)) AND \(Day(year: year, month: 12, day: 31))",
        "check_in"
      )
    case .past: ("NOT is_cancelled AND check_out + 0 < \(today)", "check_in DESC")
    case .ended: ("is_cancelled", "check_in DESC")
    case .all: ("TRUE", "check_in DESC")
    }
  }
}
