import StaybnbCore

/// Taken nights: the `blocks` table, bookings' dates, and the log of whose nights have changed.
extension Transaction {
  /// A stay's confirmed bookings and blocks, in order of their first night. They may overlap.
  package func holds(of stay: Listing.ID) throws -> [Hold] {
    try all(
      """
      SELECT check_in, check_out, TRUE AS is_booking, reference AS cause FROM bookings
      WHERE stay_id = \(stay) AND NOT is_cancelled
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

  /// Each stay whose holds have changed since `revision`, with those that have a night on `day` or
  /// later, and the revision to ask with next time. Revision 0 gives every stay that ever had one.
  package func takenNights(changedSince revision: Int64, from day: Day) throws -> (
    runs: [Listing.ID: [StayDates]], revision: Int64
  ) {
    var runs: [Listing.ID: [StayDates]] = [:]
    var newest = revision
    try forEach("SELECT revision, stay_id FROM calendar_changes WHERE revision > \(revision)") {
      newest = max(newest, try $0["revision"])
      runs[try $0["stay_id"]] = []
    }
    guard !runs.isEmpty else { return (runs, newest) }
    let isWanted: SQL = "revision > \(revision) AND check_out > \(day)"
    try forEach(
      """
      SELECT stay_id, check_in, check_out FROM calendar_changes JOIN bookings USING (stay_id)
      WHERE \(isWanted) AND NOT is_cancelled
      UNION ALL
      SELECT stay_id, check_in, check_out FROM calendar_changes JOIN blocks USING (stay_id)
      WHERE \(isWanted)
      """
    ) { row in runs[try row["stay_id"], default: []].append(try row.dates()) }
    return (runs, newest)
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
      try noteCalendarChange(of: Array(stays))
    }
  }

  /// Gives each stay, of at most one batch, a row with a new revision in place of its old one.
  func noteCalendarChange(of stays: [Listing.ID]) throws {
    try run("DELETE FROM calendar_changes WHERE stay_id IN \(list: stays)")
    try insert(stays, into: "calendar_changes", [Column("stay_id") { $0 }])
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
