import Foundation
import StaybnbCore

extension SQLiteEditor {
  func feeds(of stay: Listing.ID?) throws -> [Feed] {
    let condition: SQL = stay == nil ? "1" : "stay_id = \(stay)"
    return try connection.all(
      """
      SELECT stay_id, name, address, attempted_at, problem FROM feeds WHERE \(condition)
      ORDER BY stay_id, name
      """
    ) { row in
      Feed(
        stay: try row.listingID(), name: row.text(), address: row.optionalText(),
        lastAttempt: Feed.Attempt(
          time: Date(timeIntervalSince1970: row.double()), problem: row.optionalText()))
    }
  }

  func save(_ feed: Feed) throws {
    try connection.run(
      """
      INSERT OR REPLACE INTO feeds VALUES (
        \(feed.stay), \(feed.name), \(feed.address),
        \(feed.lastAttempt.time.timeIntervalSince1970), \(feed.lastAttempt.problem))
      """)
  }

  func remove(_ feed: Feed) throws {
    try connection.run("DELETE FROM feeds WHERE stay_id = \(feed.stay) AND name = \(feed.name)")
    try setBlocks([], of: feed.stay, from: .feed(feed.name))
  }

  func calendarToken(of stay: Listing.ID) throws -> SecretToken? {
    try connection.all("SELECT token FROM calendar_tokens WHERE stay_id = \(stay)") {
      try $0.parsed(SecretToken.init)
    }.first
  }

  func stay(withCalendarToken token: SecretToken) throws -> Listing.ID? {
    try connection.all("SELECT stay_id FROM calendar_tokens WHERE token = \(token.description)") {
      try $0.listingID()
    }.first
  }

  func setCalendarToken(_ token: SecretToken, of stay: Listing.ID) throws {
    try connection.run(
      "INSERT OR REPLACE INTO calendar_tokens VALUES (\(stay), \(token.description))")
  }
}
