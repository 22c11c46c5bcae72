import StaybnbCore

/// Copying one database into another, of either engine.
extension Database {
  /// Every table, each after those that it refers to.
  package static let tables = [
    "settings", "changes", "stays", "stay_details", "stay_aliases", "reviews", "outlines",
    "photos", "photo_outcomes", "photo_copies", "column_choices", "uploads", "booking_terms",
    "bookings", "booking_lines", "booking_events", "booking_modes", "sold_nights", "transfers",
    "blocks", "calendars", "calendar_tokens", "feeds", "outbox", "link_requests",
    "barred_addresses", "hosts", "sessions", "login_attempts", "admissions", "leases",
  ]

  /// Writes every row, as of one moment, to a database that has none. Then it reads them back and
  /// compares them, and commits only if they are the same. Returns how many rows each table has.
  @discardableResult
  package func copy(to target: Database) throws -> [String: Int] {
    try target.write { new in
      for table in Self.tables where try new.exists("SELECT 1 FROM \(identifiers: [table])") {
        throw StayError(.againstRules, "the target is not empty: its table \(table) has rows")
      }
      let counts = try read { old in
        try Self.tables.map { table in
          let copy = TableCopy(name: table, columns: try new.connection.columns(of: table))
          return (table, try copy.run(from: old, to: new))
        }
      }
      try new.connection.finishCopy()
      return Dictionary(counts) { first, _ in first }
    }
  }
}

private struct TableCopy {
  /// What some rows hold, whatever their order.
  private struct Checksum: Equatable {
    var rows = 0
    var sum: UInt64 = 0
  }

  /// A statement takes rows until it has a batch of them, or this many bytes.
  private static let batchBytes = 4 << 20

  let name: String
  /// Both sides are read as the target's kinds, since SQLite has no booleans.
  let columns: [StoredColumn]

  func run(from source: Transaction, to target: Transaction) throws -> Int {
    var (batch, count) = ([UInt8](), 0)
    func flush() throws {
      if count > 0 { try insert(batch, count: count, into: target) }
      batch.removeAll(keepingCapacity: true)
      count = 0
    }
    let sent = try scan(source) { row in
      batch += row
      count += 1
      if count == Transaction.batchSize || batch.count >= Self.batchBytes { try flush() }
    }
    try flush()
    guard try scan(target, visit: { _ in }) == sent else {
      throw StayError(.unavailable, "the copy of the table \(name) differs, so nothing was kept")
    }
    return sent.rows
  }

  /// Passes each row to `visit`, packed.
  private func scan(_ transaction: Transaction, visit: (ArraySlice<UInt8>) throws -> Void) throws
    -> Checksum
  {
    var (packer, checksum) = (Packer(), Checksum())
    try transaction.forEach(
      "SELECT \(identifiers: columns.map(\.name)) FROM \(identifiers: [name])"
    ) { row in
      packer.reset()
      for (position, column) in columns.enumerated() {
        packer.add(value: row.cells.value(at: position, as: column.kind))
      }
      var fingerprint = Fingerprint()
      fingerprint.add(packer.bytes)
      checksum.rows += 1
      checksum.sum &+= fingerprint.value
      try visit(packer.bytes)
    }
    return checksum
  }

  private func insert(_ packed: [UInt8], count: Int, into target: Transaction) throws {
    try packed.withUnsafeBytes { bytes in
      var unpacker = Unpacker(bytes)
      let values = (0..<count * columns.count).map { _ in unpacker.value() }
      try target.run(
        """
        INSERT INTO \(identifiers: [name]) (\(identifiers: columns.map(\.name)))
        VALUES \(rows: values, length: columns.count)
        """)
    }
  }
}

extension DriverRow {
  fileprivate func value(at position: Int, as kind: StoredColumn.Kind) -> SQLValue {
    if isNull(at: position) { return .null }
    return switch kind {
    case .bool: .bool(bool(at: position))
    case .integer: .integer(integer(at: position))
    // Adding 0 drops the sign of a zero, as SQLite does.
    case .real: .real(real(at: position) + 0)
    case .text: .borrowedText(bytes(at: position))
    case .blob: .borrowedBlob(bytes(at: position))
    }
  }
}
