import StaybnbCore

/// The row that names a table's columns. Names match whatever their case, spaces and punctuation.
struct TableHeader {
  let line: Int
  /// The names as typed.
  let names: [String]
  private let columns: [String: Int]

  init(_ row: CSVRow) {
    line = row.line
    names = (0..<row.count).map { row[$0].trimmed }
    columns = Dictionary(zip(names.map(Self.key), names.indices)) { first, _ in first }
  }

  /// `Price per night`, `price_per_night` and `pricePerNight` have one key.
  static func key(_ name: String) -> String {
    String(utf8: FoldedText.bytes(name).filter { $0 != FoldedText.space })
  }

  /// The position of the column with this name.
  subscript(name: String) -> Int? { columns[Self.key(name)] }

  /// Passes each row below the header to `visit`, which may throw a `RowProblem`.
  func readRows(
    from stream: ByteStream, into session: ImportSession, _ visit: (CSVRow) throws -> Void
  ) throws {
    var reader = CSVReader(stream)
    while let row = try reader.next() {
      guard row.line > line else { continue }
      try session.readRow(at: row.line) {
        // Such a row is cut off or shifted, so that its values may stand under the wrong names.
        guard row.count >= names.count, row.isBlank(from: names.count) else {
          throw RowProblem(
            "the row does not have the header's \(names.count) cells", value: "\(row.count) cells")
        }
        try visit(row)
      }
    }
  }
}
