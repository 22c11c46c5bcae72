import CSQLite
import Foundation
import StaybnbCore

/// Finds what is wrong with an open database's file. SQLite itself would go on writing to one that
/// has been removed, and what it wrote would be lost.
final class FileWatch: Sendable {
  /// A larger file is not read whole for a check.
  private static let checkedBytes: Int64 = 64 << 20
  /// Far more than a booking writes.
  private static let spareBytes = 256 << 10

  private let path: String
  /// It runs no statement, so it is never held for long.
  private let connection: Locked<Connection>
  private let logPath: String
  private let damage = Locked<SQLiteError?>(nil)

  init(path: String) throws {
    self.path = path
    connection = Locked(try Connection(path: path))
    logPath = URL(fileURLWithPath: path).resolvingSymlinksInPath().path + "-wal"
  }

  /// A backup has no log, which shows where one has been copied over the file.
  func checkIsInPlace() throws {
    guard connection.withLock({ $0.hasMoved || !$0.hasLogInHeader }) || access(logPath, F_OK) != 0
    else { return }
    throw SQLiteError(
      code: SQLITE_ERROR, message: "its file has been removed or replaced; restart the server")
  }

  /// Damage that any query has met is reported by every later check.
  func note(_ error: SQLiteError) {
    if error.isDamage { damage.withLock { $0 = error } }
  }

  /// It uses a new connection, as an old one would answer from its cache.
  func checkIsUndamaged() throws {
    if let error = damage.withLock({ $0 }) { throw error }
    let reader = try Connection(path: path)
    let size = try reader.number(
      "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    guard size <= Self.checkedBytes else { return }
    try reader.run("PRAGMA quick_check(1)") { row in
      guard row.text(at: 0) != "ok" else { return }
      throw SQLiteError(code: SQLITE_CORRUPT, message: row.text(at: 0))
    }
  }

  /// It writes a file beside the log. Asking for the free space would miss a quota, and Apple asks
  /// the app for a reason to do so.
  func checkHasRoom() throws {
    let scratch = "\(logPath)-\(UUID().uuidString.prefix(8))"
    let file = open(scratch, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    guard file >= 0 else {
      let isForbidden = [EACCES, EPERM, EROFS].contains(errno)
      throw SQLiteError(code: isForbidden ? SQLITE_READONLY : SQLITE_IOERR, message: "")
    }
    defer { close(file) }
    unlink(scratch)
    let zeros = [UInt8](repeating: 0, count: Self.spareBytes)
    guard write(file, zeros, zeros.count) == zeros.count else {
      throw SQLiteError(code: SQLITE_FULL, message: "")
    }
  }
}
