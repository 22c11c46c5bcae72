import StaybnbCore

extension SQLiteEditor {
  private var bookings: BookingTable { BookingTable(connection: connection) }

  func booking(_ key: BookingKey) throws -> Booking? { try bookings.find(key) }

  func scanBookings(_ visit: (Booking) throws -> Void) throws { try bookings.scan(visit) }

  func holds(of stay: Listing.ID) throws -> [Hold] {
    try connection.all(
      """
      SELECT check_in, check_out, 1, reference FROM bookings
      WHERE stay_id = \(stay) AND NOT is_cancelled
      UNION ALL SELECT check_in, check_out, 0, source FROM blocks WHERE stay_id = \(stay)
      ORDER BY 1, 2, 4
      """
    ) { row in
      let (dates, isBooking, text) = (try row.dates(), row.bool(), row.text())
      return Hold(
        dates: dates, cause: isBooking ? .booking(reference: text) : .block(BlockSource(text)))
    }
  }

  func changedCalendars(since revision: Int64) throws -> (stays: [Listing.ID], revision: Int64) {
    var newest = revision
    let stays = try connection.all(
      "SELECT revision, stay_id FROM calendar_changes WHERE revision > \(revision)"
    ) { row in
      newest = max(newest, row.int64())
      return try row.listingID()
    }
    return (stays, newest)
  }

  func add(_ booking: Booking, requestKey: String) throws {
    try bookings.add(booking, requestKey: requestKey)
    try noteChange(to: booking.listing)
  }

  func markCancelled(_ booking: Booking) throws {
    try bookings.markCancelled(booking)
    try noteChange(to: booking.listing)
  }

  func setBlocks(_ runs: [StayDates], of stay: Listing.ID, from source: BlockSource) throws {
    try connection.run("DELETE FROM blocks WHERE stay_id = \(stay) AND source = \(source.text)")
    for run in StayDates.merged(runs) {
      try connection.run(
        "INSERT INTO blocks VALUES (\(stay), \(source.text), \(run.checkIn), \(run.checkOut))")
    }
    try noteChange(to: stay)
  }

  private func noteChange(to stay: Listing.ID) throws {
    try connection.run("INSERT OR REPLACE INTO calendar_changes (stay_id) VALUES (\(stay))")
  }
}

extension BlockSource {
  private static let feedPrefix = "feed:"

  fileprivate init(_ text: String) {
    self =
      switch text {
      case Self.manual.text: .manual
      case Self.catalog.text: .catalog
      default: .feed(String(decoding: text.utf8.dropFirst(Self.feedPrefix.count), as: UTF8.self))
      }
  }

  fileprivate var text: String {
    switch self {
    case .manual: "manual"
    case .catalog: "catalog"
    case .feed(let name): Self.feedPrefix + name
    }
  }
}
