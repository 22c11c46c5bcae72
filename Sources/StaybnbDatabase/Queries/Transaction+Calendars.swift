import StaybnbCore

/// Taken nights: the `blocks` table and bookings' dates.
extension Transaction {
  /// A stay's blocks and the bookings that hold nights, in order of their first night. They may
  /// overlap.
  package func holds(of stay: Listing.ID, except stage: Booking.Stage? = nil) throws -> [Hold] {
    let notInStage: SQL = stage.map { "AND stage <> \($0)" } ?? ""
    return try all(
      """
      SELECT check_in, check_out, TRUE AS is_booking, reference AS cause FROM bookings
      WHERE stay_id = \(stay) AND NOT is_cancelled \(notInStage)
      UNION ALL
      SELECT check_in, check_out, FALSE, source FROM blocks WHERE stay_id = \(stay)
      ORDER BY check_in, check_out, cause
      """
    ) { row in
      let isBooking: Bool = try row["is_booking"]
      return try Hold(
        dates: row.dates(),
        cause: isBooking ? .booking(reference: row["cause"]) : .block(row["cause"]))
    }
  }

  /// The blocks of these stays that have one of the nights, in order of their first night.
  package func blocks(of stays: [Listing.ID], during dates: StayDates) throws -> [Listing.ID:
    [Hold]]
  {
    var blocks: [Listing.ID: [Hold]] = [:]
    for batch in stays.batches {
      try forEach(
        """
        SELECT * FROM blocks WHERE stay_id IN \(list: batch) AND check_out > \(dates.checkIn)
          AND check_in < \(dates.checkOut)
        ORDER BY check_in, source
        """
      ) { row in
        blocks[try row["stay_id"], default: []].append(
          try Hold(dates: row.dates(), cause: .block(row["source"])))
      }
    }
    return blocks
  }

  /// Replaces what `source` blocks of each stay. The runs may overlap and come in any order.
  package func setBlocks(_ runs: [Listing.ID: [StayDates]], from source: BlockSource) throws {
    for stays in runs.keys.sorted().batches {
      try run("DELETE FROM blocks WHERE stay_id IN \(list: stays) AND source = \(source)")
      let blocks = stays.flatMap { stay in
        StayDates.merged(runs[stay] ?? []).map { (stay: stay, dates: $0) }
      }
      try insert(
        blocks, into: "blocks",
        [
          Column("stay_id") { $0.stay }, Column("source") { _ in source },
          Column("check_in") { $0.dates.checkIn }, Column("check_out") { $0.dates.checkOut },
        ])
      try repackCalendars(of: Array(stays))
    }
  }
}

extension BlockSource: StoredAsText {
  private static let feedPrefix = "feed:"

  var storedText: String {
    switch self {
    case .manual: "manual"
    case .catalog: "catalog"
    case .feed(let name): Self.feedPrefix + name
    }
  }

  init(storedText text: String) {
    self =
      switch text {
      case Self.manual.storedText: .manual
      case Self.catalog.storedText: .catalog
      default: .feed(String(decoding: text.utf8.dropFirst(Self.feedPrefix.count), as: UTF8.self))
      }
  }
}
