import Dispatch
import StaybnbCore
import StaybnbDatabase

/// A PostgreSQL database, which any number of processes on any machines may share.
///
/// Each write begins by locking one row, so there is one writer at a time, as in SQLite.
package final class PostgresDriver: DatabaseDriver {
  package struct Options: Sendable {
    /// The most connections that are open at once.
    package var connections = 10
    /// After this many seconds of silence, the database counts as unreachable. At least 3.
    package var patience = 60
    /// Gets PostgreSQL's own words for a failure, which errors leave out as guests may see them.
    package var report: @Sendable (String) -> Void = { _ in }

    package init() {}
  }

  /// Writes a database to a new SQLite file.
  package typealias BackupWriter = @Sendable (Database, _ path: String) throws -> Void

  private let address: PostgresAddress
  private let options: Options
  private let writeBackup: BackupWriter
  private let pool: Pool
  /// Writers queue here, so that those who wait take up no connection.
  private let turn = DispatchSemaphore(value: 1)
  private let storageFault = Locked<(error: PostgresError, until: ContinuousClock.Instant)?>(nil)

  /// It connects when it is first used.
  package init(_ address: PostgresAddress, options: Options, writeBackup: @escaping BackupWriter) {
    self.address = address
    self.options = options
    self.writeBackup = writeBackup
    pool = Pool(address: address, size: options.connections, patience: options.patience)
  }

  /// Whether Staybnb has made its tables there.
  package func hasTables() throws -> Bool { try opening { try Schema.checkedFormat($0) != nil } }

  package func migrate(finish: (any DriverConnection) throws -> Void) throws {
    try opening { connection in
      guard try Schema.checkedFormat(connection) != Schema.format else { return }
      try beginWrite(on: connection, until: .now + .seconds(60)) { try Schema.lockAll(connection) }
      try Schema.migrate(connection, finish: finish)
      try connection.commit()
    }
  }

  package func read<Result>(_ body: (any DriverConnection) throws -> Result) throws -> Result {
    try explaining {
      try pool.withConnection { connection in
        // A query that we gave up on would go on waiting for a locked table, and hold its connection.
        connection.begin([
          "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", "SET LOCAL lock_timeout = '2s'",
        ])
        let result = try body(connection)
        // What has been read stands, whatever becomes of the connection.
        try? connection.commit()
        return result
      }
    }
  }

  package func write<Result>(_ body: (any DriverConnection) throws -> Result) throws -> Result {
    try explaining {
      let deadline = ContinuousClock.now + .seconds(Database.secondsToWait)
      guard turn.wait(timeout: .now() + .seconds(Database.secondsToWait)) == .success else {
        throw PostgresError.locked
      }
      defer { turn.signal() }
      return try pool.withConnection { connection in
        try beginWrite(on: connection, until: deadline) { try Schema.lockForWriting(connection) }
        let result = try body(connection)
        do {
          try connection.commit()
        } catch let error as PostgresError where connection.link.isBroken {
          options.report(error.detail)
          throw StayError.unansweredCommit
        }
        return result
      }
    }
  }

  /// Autovacuum does that in its own time.
  package func discardOldVersions() {}

  package func backUp(to path: String) throws { try writeBackup(Database(driver: self), path) }

  /// There is no file to lose: each write goes to whatever has the address.
  package func checkIsInPlace() {}

  package func checkHealth() throws {
    try explaining {
      try pool.withConnection { connection in
        connection.begin(["BEGIN"])
        do {
          try Schema.lockForWriting(connection, waits: false)
        } catch let error as PostgresError where error.isLocked {
          return
        }
      }
    }
    if let fault = storageFault.withLock({ $0 }), .now < fault.until {
      throw Self.explanation(of: fault.error)
    }
  }

  /// The wait for the lock is cut into short ones, so that a long silence always means an outage.
  private func beginWrite(
    on connection: Connection, until deadline: ContinuousClock.Instant, lock: () throws -> Void
  ) throws {
    while true {
      // A writer that hangs, or whose machine is gone, loses the lock. A commit is on disk even
      // where the database's own setting would not wait for that.
      connection.begin([
        "BEGIN ISOLATION LEVEL READ COMMITTED",
        """
        SELECT set_config('lock_timeout', '2s', TRUE),
          set_config('idle_in_transaction_session_timeout', \(text: "\(options.patience)s"), TRUE),
          CASE WHEN current_setting('synchronous_commit') = 'off'
            THEN set_config('synchronous_commit', 'on', TRUE) END
        """,
      ])
      do {
        return try lock()
      } catch let error as PostgresError where error.isLocked && .now < deadline {
        connection.rollBack()
      }
    }
  }

  /// Only the operator sees what fails at the start, so that has PostgreSQL's own words.
  private func opening<Result>(_ body: (Connection) throws -> Result) throws -> Result {
    do {
      return try pool.withConnection(body)
    } catch let error as PostgresError {
      throw StayError(.unavailable, "Cannot use the database \(address): \(error.detail)")
    }
  }

  private func explaining<Result>(_ body: () throws -> Result) throws -> Result {
    do {
      return try body()
    } catch let error as PostgresError {
      if error.isStorageFault { storageFault.withLock { $0 = (error, .now + .seconds(30)) } }
      if error.detail != error.cause { options.report(error.detail) }
      throw Self.explanation(of: error)
    }
  }

  private static func explanation(of error: PostgresError) -> StayError {
    StayError(.unavailable, "The database is not available: \(error.cause)")
  }
}
