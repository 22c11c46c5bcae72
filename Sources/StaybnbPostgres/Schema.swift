import StaybnbDatabase

/// Makes the tables, and guards them. The one row of the table `staybnb` has their format, and is
/// also the lock that writers take.
enum Schema {
  /// The formats have the numbers of SQLite's, and the first that PostgreSQL had was 2.
  static let format = 1 + migrations.count

  /// The format of the tables, or nil where there are none. Refuses a database that is newer, not
  /// ours, or unable to hold all text.
  static func checkedFormat(_ connection: Connection) throws -> Int? {
    var (isOurs, hasOthers, encoding) = (false, false, "")
    // An extension's tables, such as PostGIS's, are no other program's.
    try connection.run(
      """
      SELECT EXISTS (SELECT FROM pg_class WHERE relname = 'staybnb' AND pg_table_is_visible(oid)),
        EXISTS (
          SELECT FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
          WHERE nspname = current_schema() AND relkind IN ('r', 'p')
            AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')),
        current_setting('server_encoding')
      """
    ) { (isOurs, hasOthers, encoding) = ($0.bool(at: 0), $0.bool(at: 1), $0.text(at: 2)) }
    guard ["UTF8", "SQL_ASCII"].contains(encoding) else {
      throw PostgresError.refusal("its encoding is \(encoding); create it with UTF8")
    }
    guard isOurs || !hasOthers else {
      throw PostgresError.refusal("it belongs to another program")
    }
    return isOurs ? try storedFormat(connection, locking: "") : nil
  }

  /// Waits to be the only one that migrates. The key is "Stay" in ASCII.
  static func lockAll(_ connection: Connection) throws {
    try connection.run("SELECT pg_advisory_xact_lock(1400136057)")
  }

  /// Waits to be the only writer, and throws where a newer version has migrated the tables.
  static func lockForWriting(_ connection: Connection, waits: Bool = true) throws {
    _ = try storedFormat(connection, locking: waits ? "FOR UPDATE" : "FOR UPDATE NOWAIT")
  }

  /// Applies the steps that the database lacks. `finish` runs after them, unless it was new.
  static func migrate(_ connection: Connection, finish: (any DriverConnection) throws -> Void)
    throws
  {
    // Another process may have got here first.
    let found = try checkedFormat(connection)
    guard found != format else { return }
    if found != nil { try lockForWriting(connection) }
    for step in migrations.dropFirst(max(0, (found ?? 1) - 1)) { try connection.run(step) }
    if found != nil { try finish(connection) }
    try connection.run("UPDATE staybnb SET format = \(text: "\(format)")::bigint")
  }

  /// Has each table number new rows after those that it was given, and has it analysed for the
  /// query planner.
  static func resumeNumbering(_ connection: Connection) throws {
    var counters: [(table: String, column: String)] = []
    try connection.run(
      """
      SELECT relname, attname FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
      WHERE atthasdef
        AND relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = 'staybnb'::regclass)
      """
    ) { counters.append(($0.text(at: 0), $0.text(at: 1))) }
    for (table, column) in counters {
      try connection.run(
        """
        SELECT setval(
          pg_get_serial_sequence(\(text: table), \(text: column)), max(\(identifiers: [column])))
        FROM \(identifiers: [table])
        """)
    }
    try connection.run("ANALYZE \(identifiers: Database.tables)")
  }

  private static func storedFormat(_ connection: Connection, locking: SQL) throws -> Int {
    var stored: Int?
    try connection.run("SELECT format FROM staybnb \(locking)") {
      stored = Int(clamping: $0.integer(at: 0))
    }
    // As in the middle of a restore. With no row to lock, writers would not take turns.
    guard let stored else { throw PostgresError.refusal("its table staybnb is empty") }
    guard stored <= format else {
      throw PostgresError.refusal("a newer Staybnb wrote it (format \(stored)); upgrade to open it")
    }
    return stored
  }
}
