import CSQLite
import Foundation
import StaybnbCore
import StaybnbDatabase

/// A database file with one writing connection and as many reading ones as there are readers.
///
/// With a write-ahead log, readers never wait for the writer, in this process or another.
package final class SQLiteDriver: DatabaseDriver {
  /// How long a write waits for its turn, which is longer than a large import takes to apply.
  private static let secondsToWait = 10

  private let path: String
  private let readers = Locked<[Connection]>([])
  private let writer: Locked<Connection>
  /// Writers queue here with a deadline. Otherwise, behind a locked file, their waits would add up.
  private let turn = DispatchSemaphore(value: 1)

  /// Opens the file, or makes one that only its owner can read.
  package init(path: String) throws {
    let path = Self.fileName(path)
    self.path = path
    if access(path, F_OK) != 0 {
      // SQLite gives the -wal and -shm files the same permissions. It also reports any failure.
      let file = open(path, O_WRONLY | O_CREAT, 0o600)
      if file >= 0 { close(file) }
    }
    writer = try Self.explaining("Cannot use the database \(path)") {
      let connection = try Connection(path: path)
      // A statement that inserts many rows keeps an undo log, which is slow on disk. What is
      // deleted is overwritten, so that an erased guest is gone from the file.
      try connection.run(
        script: """
          PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -65536;
          PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON
          """)
      return Locked(connection)
    }
  }

  /// SQLite would take "", ":memory:" and "file:…" for something other than a file's name.
  static func fileName(_ path: String) -> String { path.hasPrefix("/") ? path : "./" + path }

  package func migrate(finish: (any DriverConnection) throws -> Void) throws {
    try Self.explaining("Cannot use the database \(path)") {
      try writer.withLock { try Schema.migrate($0, finish: finish) }
    }
  }

  package func read<Result>(_ body: (any DriverConnection) throws -> Result) throws -> Result {
    try Self.explaining {
      let connection = try readers.withLock { $0.popLast() } ?? newReader()
      defer { readers.withLock { $0.append(connection) } }
      return try connection.transaction("BEGIN") { try body(connection) }
    }
  }

  package func write<Result>(_ body: (any DriverConnection) throws -> Result) throws -> Result {
    try Self.explaining {
      let deadline = ContinuousClock.now + .seconds(Self.secondsToWait)
      guard turn.wait(timeout: .now() + .seconds(Self.secondsToWait)) == .success else {
        throw SQLiteError(code: SQLITE_BUSY, message: "it is busy")
      }
      defer { turn.signal() }
      return try writer.withLock { connection in
        connection.waitForLocks(upTo: deadline - .now)
        return try connection.transaction("BEGIN IMMEDIATE") { try body(connection) }
      }
    }
  }

  package func discardOldVersions() throws {
    try Self.explaining {
      try writer.withLock { connection in
        connection.waitForLocks(upTo: .seconds(2))
        try connection.run(script: "PRAGMA wal_checkpoint(TRUNCATE)")
      }
    }
  }

  package func backUp(to destination: String) throws {
    try Backup(source: path, destination: Self.fileName(destination)).run()
  }

  private func newReader() throws -> Connection {
    let connection = try Connection(path: path)
    try connection.run(script: "PRAGMA query_only = ON")
    return connection
  }

  private static func explaining<Result>(
    _ opening: String = "The database is not available", _ body: () throws -> Result
  ) throws -> Result {
    do {
      return try body()
    } catch let error as SQLiteError {
      throw StayError(.unavailable, "\(opening): \(error.cause)")
    }
  }
}
