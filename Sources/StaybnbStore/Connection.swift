import CSQLite
import StaybnbDatabase

/// One connection to a database file, for one thread at a time.
final class Connection: DriverConnection {
  /// Each length of a list makes another statement, so the cache needs a limit.
  private static let mostCachedStatements = 100

  private let handle: OpaquePointer
  private var cache: [SQL.Text: Statement] = [:]
  private var isRunning = false

  /// The file must exist.
  init(path: String) throws {
    var opened: OpaquePointer?
    let flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX
    let code = sqlite3_open_v2(path, &opened, flags, nil)
    guard code == SQLITE_OK, let opened else {
      sqlite3_close(opened)
      throw SQLiteError(code: code, message: String(cString: sqlite3_errstr(code)))
    }
    handle = opened
    waitForLocks(upTo: .seconds(3))
  }

  func waitForLocks(upTo time: Duration) {
    sqlite3_busy_timeout(handle, Int32(max(time, .zero) / .milliseconds(1)))
  }

  deinit {
    cache = [:]
    sqlite3_close(handle)
  }

  /// Runs statements that take no values.
  func run(script: String) throws {
    try check(sqlite3_exec(handle, script, nil, nil, nil))
  }

  @discardableResult
  func run(_ sql: SQL, visit: (any DriverRow) throws -> Void = { _ in }) throws -> Int {
    guard !isRunning else {
      throw SQLiteError(code: SQLITE_MISUSE, message: "a query began inside another's rows")
    }
    let statement = try cachedStatement(for: sql.text)
    isRunning = true
    defer {
      sqlite3_reset(statement.handle)
      sqlite3_clear_bindings(statement.handle)
      isRunning = false
    }
    try sql.values.withUnsafeBufferPointer { values in
      for offset in values.indices {
        // A place that is not bound is null already.
        if case .null = values[offset] { continue }
        try check(statement.bind(values[offset], at: Int32(offset + 1)))
      }
    }
    while try check(sqlite3_step(statement.handle)) == SQLITE_ROW { try visit(statement) }
    return Int(sqlite3_changes(handle))
  }

  /// Runs `body` between `begin` and a commit, and rolls back if anything throws.
  func transaction<Result>(_ begin: SQL, _ body: () throws -> Result) throws -> Result {
    try run(begin)
    defer {
      if sqlite3_get_autocommit(handle) == 0 { sqlite3_exec(handle, "ROLLBACK", nil, nil, nil) }
    }
    let result = try body()
    try run("COMMIT")
    return result
  }

  /// The first value that a statement gives.
  func number(_ sql: SQL) throws -> Int64 {
    var number: Int64 = 0
    try run(sql) { number = $0.integer(at: 0) }
    return number
  }

  func columns(of table: String) throws -> [StoredColumn] {
    let kinds: [String: StoredColumn.Kind] = ["INTEGER": .integer, "REAL": .real, "BLOB": .blob]
    var columns: [StoredColumn] = []
    try run("SELECT name, type FROM pragma_table_info(\(text: table))") {
      columns.append(StoredColumn(name: $0.text(at: 0), kind: kinds[$0.text(at: 1)] ?? .text))
    }
    return columns
  }

  /// SQLite numbers a new row after the highest that the table has.
  func finishCopy() {}

  /// How many pages it has written since the last call.
  func takePagesWritten() -> Int {
    var (pages, most): (Int32, Int32) = (0, 0)
    sqlite3_db_status(handle, SQLITE_DBSTATUS_CACHE_WRITE, &pages, &most, 1)
    return Int(pages)
  }

  /// Whether its path now leads to another file, or to none.
  var hasMoved: Bool {
    var moved: Int32 = 0
    sqlite3_file_control(handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved)
    return moved != 0
  }

  /// Whether the header on disk says that the file has a write-ahead log. It is read through
  /// SQLite's own descriptor, as closing another would drop the process's locks.
  var hasLogInHeader: Bool {
    var file: UnsafeMutablePointer<sqlite3_file>?
    sqlite3_file_control(handle, "main", SQLITE_FCNTL_FILE_POINTER, &file)
    var writeVersion: UInt8 = 0
    _ = file?.pointee.pMethods?.pointee.xRead(file, &writeVersion, 1, 18)
    return writeVersion == 2
  }

  private func cachedStatement(for text: SQL.Text) throws -> Statement {
    if let statement = cache[text] { return statement }
    var prepared: OpaquePointer?
    try check(sqlite3_prepare_v2(handle, text.string { _ in "?" }, -1, &prepared, nil))
    guard let prepared else { throw SQLiteError(code: SQLITE_MISUSE, message: "empty statement") }
    let statement = Statement(prepared)
    if cache.count >= Self.mostCachedStatements { cache = [:] }
    cache[text] = statement
    return statement
  }

  @discardableResult
  private func check(_ code: Int32) throws -> Int32 {
    guard code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE else {
      throw SQLiteError(code: code, message: String(cString: sqlite3_errmsg(handle)))
    }
    return code
  }
}
