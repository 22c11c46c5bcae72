import CSQLite
import Dispatch
import StaybnbCore

/// A database file with one writing connection and as many reading ones as there are readers.
///
/// With a write-ahead log, readers never wait for the writer, in this process or another.
final class Database: Sendable {
  let path: String
  private let readers = Locked<[Connection]>([])
  private let writer: Locked<Connection>
  /// Writers queue here with a deadline, or behind a locked file their waits would add up.
  private let turn = DispatchSemaphore(value: 1)

  /// Opens or makes the file, and brings its schema up to date.
  init(path: String) throws {
    self.path = path
    do {
      let connection = try Connection(path: path)
      try connection.run(
        script: "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -65536")
      try Schema.prepare(connection)
      writer = Locked(connection)
    } catch let error as SQLiteError {
      throw StayError(.unavailable, "Cannot use the database \(path): \(error.cause)")
    }
  }

  /// Runs `body` on the database as it is at one moment.
  func read<Result>(_ body: (Connection) throws -> Result) throws -> Result {
    try explainingErrors {
      let connection = try readers.withLock { $0.popLast() } ?? Connection(path: path)
      defer { readers.withLock { $0.append(connection) } }
      return try connection.transaction("BEGIN") { try body(connection) }
    }
  }

  /// Runs `body` as one transaction, which is on disk when this returns.
  func write<Result>(_ body: (Connection) throws -> Result) throws -> Result {
    try explainingErrors {
      guard turn.wait(timeout: .now() + 5) == .success else {
        throw SQLiteError(code: SQLITE_BUSY, message: "it is busy")
      }
      defer { turn.signal() }
      return try writer.withLock { connection in
        try connection.transaction("BEGIN IMMEDIATE") { try body(connection) }
      }
    }
  }

  private func explainingErrors<Result>(_ body: () throws -> Result) throws -> Result {
    do {
      return try body()
    } catch let error as SQLiteError {
      throw StayError(.unavailable, "The database is not available: \(error.cause)")
    }
  }
}

extension SQLiteError {
  fileprivate var cause: String {
    switch code {
    case SQLITE_BUSY, SQLITE_LOCKED: "another program has locked it; try again in a moment"
    case SQLITE_FULL: "its disk is full"
    case SQLITE_IOERR: "its disk cannot be read or written, and may be full"
    case SQLITE_CANTOPEN: "it cannot be opened; check that its folder exists and is writable"
    case SQLITE_READONLY: "it or its folder is not writable"
    default: message
    }
  }
}
