/// Where a site's catalogue, bookings and calendars are kept.
///
/// Where the database is locked, full or broken, a function throws a `StayError` of the kind
/// `unavailable`.
package struct Database: Sendable {
  /// How long a write waits for its turn.
  package static let secondsToWait = 10

  private let driver: any DatabaseDriver

  /// Brings the database's tables up to date.
  package init(driver: any DatabaseDriver) throws {
    try driver.migrate { connection in
      // What search and the console read is worked out from other columns, by code that SQL cannot run.
      let transaction = Transaction(connection: connection)
      try transaction.repackAllStays()
      try transaction.repackAllCalendars()
      try transaction.repackAllBookings()
    }
    self.driver = driver
  }

  /// Runs `body` on the database as it is at one moment. It never waits for a writer.
  package func read<Result>(_ body: (Transaction) throws -> Result) throws -> Result {
    try driver.read { try body(Transaction(connection: $0)) }
  }

  /// Runs `body` as the only writer. Its changes are on disk when this returns. If it throws,
  /// nothing has changed, unless the error is `StayError.unansweredCommit`.
  package func write<Result>(_ body: (Transaction) throws -> Result) throws -> Result {
    try driver.write { try body(Transaction(connection: $0)) }
  }

  /// Call it after erasing, so that what was erased is not left in a log.
  package func discardOldVersions() throws { try driver.discardOldVersions() }

  /// Writes everything, as of one moment, to a new file. Throws where `path` is taken.
  package func backUp(to path: String) throws { try driver.backUp(to: path) }

  /// Throws where the database has been removed or replaced since it was opened. It never waits.
  package func checkIsInPlace() throws { try driver.checkIsInPlace() }

  /// Throws where the database cannot be reached or written, or is full or damaged.
  package func checkHealth() throws { try driver.checkHealth() }
}
