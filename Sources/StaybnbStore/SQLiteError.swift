import CSQLite

/// What SQLite refused, and why.
struct SQLiteError: Error {
  let code: Int32
  let message: String

  var isDamage: Bool { code == SQLITE_CORRUPT || code == SQLITE_NOTADB }

  /// The reason, in words for a host.
  var cause: String {
    switch code {
    case SQLITE_BUSY, SQLITE_LOCKED: "another program has locked it; try again in a moment"
    case SQLITE_FULL: "its disk is full"
    case SQLITE_IOERR: "its disk cannot be read or written, and may be full"
    case SQLITE_CANTOPEN: "it cannot be opened; check that its folder exists and is writable"
    case SQLITE_READONLY: "it or its folder is not writable"
    case SQLITE_CORRUPT: "it is damaged; restore a backup"
    default: message
    }
  }
}
