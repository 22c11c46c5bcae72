import Foundation
import StaybnbCore

/// What imports remember for later ones: the `stay_aliases` and `column_choices` tables. Also the
/// `uploads` that wait to be imported.
extension Transaction {
  /// The stay that each id stands for, where a file gave the stay that id after its first import.
  package func aliases() throws -> [Listing.ID: Listing.ID] {
    let pairs: [(Listing.ID, Listing.ID)] = try all("SELECT alias, stay_id FROM stay_aliases") {
      try ($0["alias"], $0["stay_id"])
    }
    return Dictionary(pairs) { first, _ in first }
  }

  package func save(aliases: [Listing.ID: Listing.ID]) throws {
    try insert(
      Array(aliases), into: "stay_aliases",
      [Column("alias") { $0.key }, Column("stay_id") { $0.value }],
      ending: .onConflict("alias", replace: ["stay_id"]))
  }

  /// A host's choices of columns, by a key for the headings that they were made for.
  package func columnChoices() throws -> [String: [String]] {
    let pairs: [(String, Lines)] = try all("SELECT headings, choices FROM column_choices") {
      try ($0["headings"], $0["choices"])
    }
    return Dictionary(pairs.map { ($0, $1.texts) }) { first, _ in first }
  }

  /// Replaces the choices for these headings. Each choice is one line.
  package func save(columnChoices choices: [String: [String]]) throws {
    try insert(
      Array(choices), into: "column_choices",
      [Column("headings") { $0.key }, Column("choices") { Lines($0.value) }],
      ending: .onConflict("headings", replace: ["choices"]))
  }

  package func upload(_ token: SecretToken) throws -> (name: String, bytes: [UInt8])? {
    try all("SELECT name, bytes FROM uploads WHERE token = \(token)") {
      try ($0["name"] as String, $0["bytes"] as [UInt8])
    }.first
  }

  package func addUpload(_ bytes: [UInt8], named name: String, as token: SecretToken, at time: Date)
    throws
  {
    try run(
      """
      INSERT INTO uploads (token, name, created_at, bytes)
      VALUES (\(token), \(name), \(time), \(bytes))
      """)
  }

  package func uploads(before time: Date) throws -> [SecretToken] {
    try all("SELECT token FROM uploads WHERE created_at < \(time)") { try $0["token"] }
  }

  package func removeUpload(_ token: SecretToken) throws {
    try run("DELETE FROM uploads WHERE token = \(token)")
  }

  /// The stays that have a feed, or a booking or block that is not over. Some may have been removed.
  package func staysInUse(from day: Day) throws -> Set<Listing.ID> {
    let stays: [Listing.ID] = try all(
      """
      SELECT stay_id FROM bookings WHERE NOT is_cancelled AND check_out > \(day)
      UNION SELECT stay_id FROM blocks WHERE check_out > \(day) AND source <> \(BlockSource.catalog)
      UNION SELECT stay_id FROM feeds
      """
    ) { try $0["stay_id"] }
    return Set(stays)
  }
}
