import CSQLite

/// What SQLite refused, and why.
struct SQLiteError: Error {
  let code: Int32
  let message: String
}

/// One connection to a database file, for one thread at a time.
final class Connection {
  private let handle: OpaquePointer
  /// Prepared statements that are not in use, by their text.
  private var idle: [SQL.Text: OpaquePointer] = [:]

  init(path: String) throws {
    var opened: OpaquePointer?
    let flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX
    let code = sqlite3_open_v2(path, &opened, flags, nil)
    guard code == SQLITE_OK, let opened else {
      sqlite3_close(opened)
      throw SQLiteError(code: code, message: String(cString: sqlite3_errstr(code)))
    }
    handle = opened
    sqlite3_busy_timeout(handle, 3000)
  }

  deinit {
    for statement in idle.values { sqlite3_finalize(statement) }
    sqlite3_close(handle)
  }

  var lastInsertedRow: Int64 { sqlite3_last_insert_rowid(handle) }

  /// Runs statements that take no values.
  func run(script: String) throws {
    try check(sqlite3_exec(handle, script, nil, nil, nil))
  }

  /// Runs one statement, and returns how many rows it changed.
  @discardableResult
  func run(_ sql: SQL) throws -> Int {
    try forEach(sql) { _ in }
    return Int(sqlite3_changes(handle))
  }

  func forEach(_ sql: SQL, _ visit: (inout Row) throws -> Void) throws {
    let statement = try idle.removeValue(forKey: sql.text) ?? prepare(sql.text.string)
    defer {
      sqlite3_reset(statement)
      sqlite3_finalize(idle.updateValue(statement, forKey: sql.text))
    }
    for (offset, value) in sql.values.enumerated() {
      try check(bind(value, to: statement, at: Int32(offset + 1)))
    }
    while try check(sqlite3_step(statement)) == SQLITE_ROW {
      var row = Row(statement: statement)
      try visit(&row)
    }
  }

  func all<Value>(_ sql: SQL, _ read: (inout Row) throws -> Value) throws -> [Value] {
    var values: [Value] = []
    try forEach(sql) { values.append(try read(&$0)) }
    return values
  }

  /// The value of a query that gives one whole number, or zero where it gives no row.
  func integer(_ sql: SQL) throws -> Int64 { try all(sql) { $0.int64() }.first ?? 0 }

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

  private func prepare(_ text: String) throws -> OpaquePointer {
    var statement: OpaquePointer?
    try check(sqlite3_prepare_v2(handle, text, -1, &statement, nil))
    guard let statement else { throw SQLiteError(code: SQLITE_MISUSE, message: "empty statement") }
    return statement
  }

  private func bind(_ value: SQLValue, to statement: OpaquePointer, at place: Int32) -> Int32 {
    // SQLITE_TRANSIENT, a C macro that Swift cannot import: SQLite copies the bytes.
    let copy = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
    switch value {
    case .null: return sqlite3_bind_null(statement, place)
    case .integer(let number): return sqlite3_bind_int64(statement, place, number)
    case .real(let number): return sqlite3_bind_double(statement, place, number)
    case .text(let text):
      return text.withCString {
        sqlite3_bind_text(statement, place, $0, Int32(clamping: text.utf8.count), copy)
      }
    case .blob(let bytes):
      return sqlite3_bind_blob(statement, place, bytes, Int32(clamping: bytes.count), copy)
    }
  }

  @discardableResult
  private func check(_ code: Int32) throws -> Int32 {
    guard code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE else {
      throw SQLiteError(code: code, message: String(cString: sqlite3_errmsg(handle)))
    }
    return code
  }
}
