import StaybnbCore

/// What differs between database engines. Every query is written once, in ``Transaction``.
///
/// Several threads and processes may use one database at once. Where it is locked, full or broken,
/// a function throws a `StayError` of the kind `unavailable`.
package protocol DatabaseDriver: Sendable {
  /// Creates the tables, or brings older ones up to date. Refuses a database from a newer version.
  ///
  /// Where older tables were changed, `finish` runs last in the same transaction.
  func migrate(finish: (any DriverConnection) throws -> Void) throws

  /// Runs `body` on a snapshot that cannot be changed. It never waits for a writer.
  func read<Result>(_ body: (any DriverConnection) throws -> Result) throws -> Result

  /// Runs `body` while no other writer runs in any process. Its changes are on disk when this
  /// returns. If it throws, or the process ends, nothing has changed, unless the error is
  /// `StayError.unansweredCommit`.
  func write<Result>(_ body: (any DriverConnection) throws -> Result) throws -> Result

  /// Drops the copies that the engine keeps of rows as they were, unless a reader still needs them.
  func discardOldVersions() throws

  /// Writes a snapshot of everything to a new SQLite file. Throws where `path` is taken.
  func backUp(to path: String) throws

  /// Throws where the database that was opened has been removed or replaced. It never waits.
  func checkIsInPlace() throws

  /// Throws where a write would fail now for any cause but another writer. It changes no row.
  func checkHealth() throws
}

extension StayError {
  /// The connection was lost during a commit, which may or may not have been made.
  package static let unansweredCommit = StayError(
    .unavailable, "The database did not say whether the change was saved")
}

/// A connection inside a transaction.
package protocol DriverConnection: AnyObject {
  /// Runs one statement, passes each row of its result to `visit`, and returns how many rows it
  /// changed. `visit` must not run another statement, because PostgreSQL cannot while rows stream.
  @discardableResult
  func run(_ sql: SQL, visit: (any DriverRow) throws -> Void) throws -> Int

  /// The columns of one of our tables, in any order.
  func columns(of table: String) throws -> [StoredColumn]

  /// Call it once the tables have been filled with rows that bring their own numbers.
  func finishCopy() throws
}

/// A column, as its engine has it.
package struct StoredColumn: Hashable, Sendable {
  package enum Kind: Sendable {
    case bool, integer, real, text, blob
  }

  package let name: String
  package let kind: Kind

  package init(name: String, kind: Kind) {
    self.name = name
    self.kind = kind
  }
}

/// The current row of a result. It is valid only inside the closure that receives it.
package protocol DriverRow: AnyObject {
  func position(ofColumn name: String) -> Int?
  func isNull(at position: Int) -> Bool
  func bool(at position: Int) -> Bool
  func integer(at position: Int) -> Int64
  func real(at position: Int) -> Double
  /// A blob's bytes, or a text's UTF-8.
  func bytes(at position: Int) -> UnsafeRawBufferPointer
}

extension DriverRow {
  package func text(at position: Int) -> String {
    String(decoding: bytes(at: position), as: UTF8.self)
  }
}
