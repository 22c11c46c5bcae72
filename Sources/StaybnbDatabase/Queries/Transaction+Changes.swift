import StaybnbCore

/// What has changed in a database since some revision, as far as search can tell.
package struct Changes: Sendable {
  /// What one row of the log is about.
  package enum Kind: String, Sendable {
    case settings
    /// A stay was added or removed, or one of the columns that search keeps has changed.
    case stay
    /// A stay's taken nights have changed.
    case calendar
  }

  /// The revision of the last change.
  package let revision: Int64
  /// The stays with changes of the kind that was asked for.
  package let stays: [Listing.ID]
}

/// The `changes` table: a log of the latest writes, which servers poll.
extension Transaction {
  /// A reader that is further behind than this loads everything again, which is then as quick.
  package static let keptChanges: Int64 = 50_000

  /// A number that grows whenever search or the settings are affected. It is 0 in a new database.
  package func revision() throws -> Int64 {
    try all("SELECT max(revision) AS newest FROM changes") { try $0["newest"] as Int64? }
      .first.flatMap { $0 } ?? 0
  }

  /// The changes of one kind after a revision, or nil where the log does not reach back to it.
  package func changes(_ kind: Changes.Kind, since known: Int64) throws -> Changes? {
    let newest = try revision()
    guard known != newest else { return Changes(revision: newest, stays: []) }
    guard known < newest, newest - known <= Self.keptChanges else { return nil }
    let stays = try all(
      "SELECT DISTINCT stay_id FROM changes WHERE revision > \(known) AND kind = \(kind)"
    ) { try $0["stay_id"] as Listing.ID? }
    return Changes(revision: newest, stays: stays.compactMap { $0 })
  }

  /// Adds a row for each stay. Revisions are in order, since there is one writer at a time.
  func log(_ kind: Changes.Kind, of stays: [Listing.ID?]) throws {
    guard !stays.isEmpty else { return }
    let first = try revision() + 1
    // After more changes than the log keeps every reader starts afresh, so it needs only the last.
    let unread = stays.count > Self.keptChanges ? stays.count - 1 : 0
    try insert(
      Array(zip(first..., stays).dropFirst(unread)), into: "changes",
      [Column("revision") { $0.0 }, Column("kind") { _ in kind }, Column("stay_id") { $0.1 }])
    try run("DELETE FROM changes WHERE revision < \(first + Int64(stays.count) - Self.keptChanges)")
  }
}

extension Changes.Kind: StoredAsText {}
