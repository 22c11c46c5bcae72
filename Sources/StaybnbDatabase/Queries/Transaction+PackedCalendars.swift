import StaybnbCore

/// The `calendars` table: each stay's bookings and blocks as one row of ``PackedRuns``, which is
/// worked out from them at every write. Search reads these, as they are a tenth as many rows.
extension Transaction {
  /// Passes each stay that has taken nights to `visit`, which must not use the transaction or keep
  /// the bytes.
  package func scanCalendars(_ visit: (Listing.ID, UnsafeRawBufferPointer) -> Void) throws {
    try forEach("SELECT stay_id, runs FROM calendars") { row in
      visit(try row[at: 0], row.cells.bytes(at: 1))
    }
  }

  /// The taken nights of each of these stays, which are no bytes where it has none.
  package func calendars(of stays: [Listing.ID]) throws -> [Listing.ID: [UInt8]] {
    var calendars = Dictionary(stays.lazy.map { ($0, [UInt8]()) }) { first, _ in first }
    for batch in stays.batches {
      try forEach("SELECT stay_id, runs FROM calendars WHERE stay_id IN \(list: batch)") { row in
        calendars[try row["stay_id"]] = try row["runs"] as [UInt8]
      }
    }
    return calendars
  }

  /// Works out the rows of some stays, at most one batch, and logs those that have changed.
  func repackCalendars(of stays: [Listing.ID]) throws {
    var runs: [Listing.ID: [StayDates]] = [:]
    try forEach(
      """
      SELECT stay_id, check_in, check_out FROM bookings
      WHERE stay_id IN \(list: stays) AND NOT is_cancelled
      UNION ALL
      SELECT stay_id, check_in, check_out FROM blocks WHERE stay_id IN \(list: stays)
      """
    ) { row in runs[try row["stay_id"], default: []].append(try row.dates()) }

    let stored = try calendars(of: stays)
    let changed = stays.map { (stay: $0, runs: PackedRuns.bytes(of: runs[$0] ?? [])) }
      .filter { $0.runs != stored[$0.stay] }
    guard !changed.isEmpty else { return }
    try run("DELETE FROM calendars WHERE stay_id IN \(list: changed.map(\.stay))")
    try insert(
      changed.filter { !$0.runs.isEmpty }, into: "calendars",
      [Column("stay_id") { $0.stay }, Column("runs") { $0.runs }])
    try log(.calendar, of: changed.map(\.stay))
  }

  /// Works out every row, for a database from an older version.
  func repackAllCalendars() throws {
    let stays = try all("SELECT stay_id FROM bookings UNION SELECT stay_id FROM blocks") {
      try $0["stay_id"] as Listing.ID
    }
    for batch in stays.batches { try repackCalendars(of: Array(batch)) }
  }
}
