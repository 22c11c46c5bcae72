import Foundation
import StaybnbCore

/// The `feeds` that come in, and the `calendar_tokens` of those that go out.
extension Transaction {
  /// The feeds of one stay, or of all, in order of stay and name.
  package func feeds(of stay: Listing.ID?) throws -> [Feed] {
    let ofStay: SQL = stay.map { "WHERE stay_id = \($0)" } ?? ""
    return try all(
      """
      SELECT stay_id, name, address, attempted_at, problem FROM feeds \(ofStay)
      ORDER BY stay_id, name
      """
    ) { row in
      try Feed(
        stay: row["stay_id"], name: row["name"], address: row["address"],
        lastAttempt: Feed.Attempt(
          time: Date(timeIntervalSince1970: row["attempted_at"]), problem: row["problem"]))
    }
  }

  /// Adds a feed, or replaces the one with its stay and name. Its blocks are set separately.
  package func save(_ feed: Feed) throws {
    try run(
      """
      INSERT INTO feeds (stay_id, name, address, attempted_at, problem)
      VALUES (
        \(feed.stay), \(feed.name), \(feed.address),
        \(feed.lastAttempt.time.timeIntervalSince1970), \(feed.lastAttempt.problem))
      \(.onConflict("stay_id, name", replace: ["address", "attempted_at", "problem"]))
      """)
  }

  /// Removes a feed with its blocks.
  package func remove(_ feed: Feed) throws {
    try run("DELETE FROM feeds WHERE stay_id = \(feed.stay) AND name = \(feed.name)")
    try setBlocks([feed.stay: []], from: .feed(feed.name))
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
