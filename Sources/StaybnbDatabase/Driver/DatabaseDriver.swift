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
  /// returns. If it throws, or the process ends, nothing has changed.
  func write<Result>(_ body: (any DriverConnection) throws -> Result) throws -> Result

  /// Drops the copies that the engine keeps of rows as they were, unless a reader still needs them.
  func discardOldVersions() throws

  /// Writes a snapshot of everything to a new SQLite file. Throws where `path` is taken.
  func backUp(to path: String) throws
}

/// A connection inside a transaction.
package protocol DriverConnection: AnyObject {
  /// Runs one statement, passes each row of its result to `visit`, and returns how many rows it
  /// changed. `visit` must not run another statement, because PostgreSQL cannot while rows stream.
  @discardableResult
  func run(_ sql: SQL, visit: (any DriverRow) throws -> Void) throws -> Int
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
