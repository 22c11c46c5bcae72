import Foundation
import StaybnbCore

/// The `feeds` that come in, and the `calendar_tokens` of those that go out.
extension Transaction {
  /// The feeds of one stay, or of all, in order of stay and name.
  package func feeds(of stay: Listing.ID?) throws -> [Feed] {
    let ofStay: SQL = stay.map { "WHERE stay_id = \($0)" } ?? ""
    return try feeds("\(ofStay) ORDER BY stay_id, name")
  }

  /// The feeds whose last reading failed, in the same order.
  package func failingFeeds() throws -> [Feed] {
    try feeds("WHERE problem IS NOT NULL AND \(Self.hasStay) ORDER BY stay_id, name")
  }

  /// The feed that has waited longest for a server to read it again.
  package func feedToRefresh(at time: Date) throws -> Feed? {
    try feeds("WHERE refresh_at <= \(time) AND \(Self.hasStay) ORDER BY refresh_at LIMIT 1").first
  }

  /// An import that removes a stay leaves its feeds, for if it comes back. They rest until then.
  private static var hasStay: SQL { "EXISTS (SELECT 1 FROM stays WHERE id = stay_id)" }

  private func feeds(_ clauses: SQL) throws -> [Feed] {
    try all("SELECT * FROM feeds \(clauses)") { row in
      try Feed(
        stay: row["stay_id"], name: row["name"], address: row["address"],
        options: Set((row["options"] as Lines).texts.compactMap(Feed.Option.init)),
        lastAttempt: Feed.Attempt(time: row["attempted_at"], problem: row["problem"]),
        failures: row["failures"], refreshAt: row["refresh_at"])
    }
  }

  /// Adds a feed, or replaces the one with its stay and name. Its blocks are set separately.
  package func save(_ feed: Feed) throws {
    let columns: [Column<Feed>] = [
      Column("address") { $0.address },
      Column("options") { Lines($0.options.map(\.rawValue).sorted()) },
      Column("attempted_at") { $0.lastAttempt.time }, Column("problem") { $0.lastAttempt.problem },
      Column("failures") { $0.failures }, Column("refresh_at") { $0.refreshAt },
    ]
    try insert(
      [feed], into: "feeds", [Column("stay_id") { $0.stay }, Column("name") { $0.name }] + columns,
      ending: .onConflict("stay_id, name", replace: columns.map(\.name)))
  }

  /// Removes a feed with its blocks.
  package func remove(_ feed: Feed) throws {
    try run("DELETE FROM feeds WHERE stay_id = \(feed.stay) AND name = \(feed.name)")
    try setBlocks([feed.stay: []], from: .feed(feed.name))
  }

  /// Where the feeds of one stay, or of all, overlap bookings on `today` or later. One query, in
  /// order of stay, first night and feed.
  package func feedClashes(of stay: Listing.ID?, today: Day) throws -> [FeedClash] {
    // The cross joins fix the order, so that each block takes one look at the sold nights.
    let ofStay: SQL = stay.map { "AND blocks.stay_id = \($0)" } ?? ""
    return try all(
      """
      SELECT DISTINCT blocks.stay_id AS stay_id, reference, source,
        bookings.check_in AS check_in, bookings.check_out AS check_out,
        blocks.check_in AS block_in, blocks.check_out AS block_out
      FROM blocks CROSS JOIN sold_nights CROSS JOIN bookings
      WHERE blocks.check_out > \(today) \(ofStay) AND sold_nights.stay_id = blocks.stay_id
        AND night >= blocks.check_in AND night < blocks.check_out AND number = booking
        AND bookings.check_out > \(today) AND stage != \(Booking.Stage.awaitingEmail)
      ORDER BY stay_id, check_in, block_in, source
      """
    ) { row -> FeedClash? in
      let block = try StayDates(checkIn: max(row["block_in"], today), checkOut: row["block_out"])
      guard case .feed(let name) = try row["source"] as BlockSource,
        let nights = try row.dates().shared(with: block)
      else { return nil }
      return try FeedClash(
        stay: row["stay_id"], feed: name, reference: row["reference"], nights: nights)
    }.compactMap { $0 }
  }

  /// The secret in the address of a stay's own calendar, once it has been given one.
  package func calendarToken(of stay: Listing.ID) throws -> SecretToken? {
    try all("SELECT token FROM calendar_tokens WHERE stay_id = \(stay)") {
      try $0["token"] as SecretToken
    }.first
  }

  package func stay(withCalendarToken token: SecretToken) throws -> Listing.ID? {
    try all("SELECT stay_id FROM calendar_tokens WHERE token = \(token)") {
      try $0["stay_id"] as Listing.ID
    }.first
  }

  /// Replaces the stay's earlier token, if any.
  package func setCalendarToken(_ token: SecretToken, of stay: Listing.ID) throws {
    try run(
      """
      INSERT INTO calendar_tokens (stay_id, token) VALUES (\(stay), \(token))
      \(.onConflict("stay_id", replace: ["token"]))
      """)
  }
}
