/// One read or write of the database. The files in `Queries` give it every query.
///
/// Queries use only the SQL that SQLite and PostgreSQL share, and take many rows at a time.
package struct Transaction {
  /// How many rows or ids go into one statement. It keeps the bound values well below the limits
  /// of both engines.
  static let batchSize = 500

  let connection: any DriverConnection

  /// Runs a statement, and returns how many rows it changed.
  @discardableResult
  func run(_ sql: SQL) throws -> Int { try connection.run(sql) { _ in } }

  func forEach(_ sql: SQL, _ visit: (Row) throws -> Void) throws {
    try connection.run(sql) { try visit(Row(cells: $0)) }
  }

  func all<Value>(_ sql: SQL, _ read: (Row) throws -> Value) throws -> [Value] {
    var values: [Value] = []
    try forEach(sql) { values.append(try read($0)) }
    return values
  }

  /// Whether the query gives any row.
  func exists(_ sql: SQL) throws -> Bool { try !all("\(sql) LIMIT 1") { _ in }.isEmpty }

  /// How many rows there are in a table, which a `WHERE` clause may follow.
  func count(_ rows: SQL) throws -> Int {
    try all("SELECT count(*) AS n FROM \(rows)") { try $0["n"] as Int }.first ?? 0
  }

  /// Inserts the records, many in each statement, and returns how many rows that changed.
  ///
  /// `ending` is an `ON CONFLICT` or a `RETURNING` clause, whose rows go to `visit`.
  @discardableResult
  func insert<Record>(
    _ records: [Record], into table: SQL, _ columns: [Column<Record>], ending: SQL = "",
    visit: (Row) throws -> Void = { _ in }
  ) throws -> Int {
    var changed = 0
    for batch in records.batches {
      let sql: SQL = """
        INSERT INTO \(table) (\(names: columns.map(\.name)))
        VALUES \(rows: batch, columns: columns) \(ending)
        """
      changed += try connection.run(sql) { try visit(Row(cells: $0)) }
    }
    return changed
  }
}

/// A column's name, and its value for a record that is being inserted.
struct Column<Record> {
  let name: StaticString
  let value: (Record) -> SQLValue

  init(_ name: StaticString, _ value: @escaping (Record) -> some SQLValueConvertible) {
    self.name = name
    self.value = { value($0).sqlValue }
  }
}

extension SQL {
  /// The clause that makes an insert replace these columns of the row with the same key.
  static func onConflict(_ key: SQL, replace names: [StaticString]) -> SQL {
    var sql: SQL = "ON CONFLICT (\(key)) DO UPDATE SET "
    sql.append(names) { sql, name in
      for part in [name, " = excluded.", name] { sql.appendLiteral(part) }
    }
    return sql
  }
}

extension Array {
  /// The elements in slices that each fit one statement.
  package var batches: [ArraySlice<Element>] {
    stride(from: 0, to: count, by: Transaction.batchSize).map {
      self[$0...].prefix(Transaction.batchSize)
    }
  }
}
