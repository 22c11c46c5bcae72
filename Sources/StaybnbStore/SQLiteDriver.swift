import CSQLite
import Foundation
import StaybnbCore
import StaybnbDatabase

/// A database file with one writing connection and as many reading ones as there are readers.
///
/// With a write-ahead log, readers never wait for the writer, in this process or another.
package final class SQLiteDriver: DatabaseDriver {
  /// After a write of this many pages, which is about 8 MB, the log is emptied.
  private static let largeWrite = 2000

  private let path: String
  private let readers = Locked<[Connection]>([])
  private let writer: Locked<Connection>
  private let watch: FileWatch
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
    (writer, watch) = try Self.explaining("Cannot use the database \(path)") {
      let connection = try Connection(path: path)
      // A statement that inserts many rows keeps an undo log, which is slow on disk. What is
      // deleted is overwritten, so that an erased guest is gone from the file. On Apple's systems,
      // a plain fsync leaves a commit in the disk's cache.
      try connection.run(
        script: """
          PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
          PRAGMA cache_size = -65536; PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON;
          PRAGMA journal_size_limit = 8388608
          """)
      return (Locked(connection), try FileWatch(path: path))
    }
  }

  /// SQLite would take "", ":memory:" and "file:…" for something other than a file's name.
  static func fileName(_ path: String) -> String { path.hasPrefix("/") ? path : "./" + path }

  package func migrate(finish: (any DriverConnection) throws -> Void) throws {
    try Self.explaining("Cannot use the database \(path)") {
      try writer.withLock { connection in
        connection.waitForLocks(upTo: .seconds(Database.secondsToWait))
        try Schema.migrate(connection, finish: finish)
        // The first read makes the log's file, which the watch looks for.
        try connection.run("PRAGMA user_version")
      }
    }
  }

  package func read<Result>(_ body: (any DriverConnection) throws -> Result) throws -> Result {
    try watching {
      let connection = try readers.withLock { $0.popLast() } ?? newReader()
      defer { readers.withLock { $0.append(connection) } }
      return try connection.transaction("BEGIN") { try body(connection) }
    }
  }

  package func write<Result>(_ body: (any DriverConnection) throws -> Result) throws -> Result {
    try watching { try write(waiting: Double(Database.secondsToWait), body) }
  }

  package func discardOldVersions() throws { try watching { try writer.withLock(emptyLog) } }

  package func backUp(to destination: String) throws {
    try Backup(destination: destination).run { partial in
      try watch.checkIsInPlace()
      try Connection(path: path).run("VACUUM INTO \(text: partial)")
    }
  }

  package func checkIsInPlace() throws { try watching(watch.checkIsInPlace) }

  package func checkHealth() throws {
    try watching {
      try watch.checkIsInPlace()
      try watch.checkHasRoom()
      try watch.checkIsUndamaged()
      guard access(path, W_OK) == 0 else { throw SQLiteError(code: SQLITE_READONLY, message: "") }
      do {
        try write(waiting: 0.1) { connection in
          let format = try connection.number("PRAGMA user_version")
          try connection.run(script: "PRAGMA user_version = \(format)")
        }
      } catch let error as SQLiteError where error.code == SQLITE_BUSY {
        return
      }
    }
  }

  private func write<Result>(waiting seconds: Double, _ body: (Connection) throws -> Result) throws
    -> Result
  {
    let deadline = ContinuousClock.now + .seconds(seconds)
    guard turn.wait(timeout: .now() + seconds) == .success else {
      throw SQLiteError(code: SQLITE_BUSY, message: "it is busy")
    }
    defer { turn.signal() }
    return try writer.withLock { connection in
      try watch.checkIsInPlace()
      connection.waitForLocks(upTo: deadline - .now)
      let result = try connection.transaction("BEGIN IMMEDIATE") { try body(connection) }
      try watch.checkIsInPlace()
      // The commit is made. If this fails, `journal_size_limit` shortens the log at a later one.
      if connection.takePagesWritten() >= Self.largeWrite { try? emptyLog(&connection) }
      return result
    }
  }

  private func emptyLog(_ connection: inout Connection) throws {
    connection.waitForLocks(upTo: .seconds(2))
    try connection.run(script: "PRAGMA wal_checkpoint(TRUNCATE)")
  }

  private func newReader() throws -> Connection {
    // It would open whatever has the file's name now.
    try watch.checkIsInPlace()
    let connection = try Connection(path: path)
    try connection.run(script: "PRAGMA query_only = ON")
    return connection
  }

  private func watching<Result>(_ body: () throws -> Result) throws -> Result {
    try Self.explaining("The database is not available") {
      do {
        return try body()
      } catch let error as SQLiteError {
        watch.note(error)
        throw error
      }
    }
  }

  private static func explaining<Result>(_ opening: String, _ body: () throws -> Result) throws
    -> Result
  {
    do {
      return try body()
    } catch let error as SQLiteError {
      throw StayError(.unavailable, "\(opening): \(error.cause)")
    }
  }
}
