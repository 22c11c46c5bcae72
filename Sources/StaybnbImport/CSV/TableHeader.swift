import StaybnbCore

/// The row that names a table's columns. Names match whatever their case, spaces and punctuation.
struct TableHeader {
  let line: Int
  /// The names as typed.
  let names: [String]
  let dialect: TableDialect
  /// The number of cells, with those at the end that have no name.
  private let width: Int
  private let columns: [String: Int]

  init(_ row: CSVRow, dialect: TableDialect = TableDialect()) {
    line = row.line
    var names = (0..<row.count).map { row[$0].trimmed }
    while names.last == "" { names.removeLast() }
    self.names = names
    width = row.count
    let isPadded = row.cells.dropFirst().allSatisfy {
      row.bytes.dropFirst($0.range.lowerBound).first == .space
    }
    self.dialect = TableDialect(
      delimiter: dialect.delimiter, isPadded: isPadded, isSheet: dialect.isSheet)
    columns = Dictionary(zip(names.map(Self.key), names.indices)) { first, _ in first }
  }

  /// `Price per night`, `price_per_night` and `pricePerNight` have one key.
  static func key(_ name: String) -> String {
    String(utf8: FoldedText.bytes(name).filter { $0 != FoldedText.space })
  }

  /// The position of the column with this name.
  subscript(name: String) -> Int? { columns[Self.key(name)] }

  /// The same for every table with these headings, in any order unless some are alike.
  var signature: String {
    let keys = names.map(Self.key)
    let list = (Set(keys).count == keys.count ? keys.sorted() : keys).joined(separator: ",")
    return ListingIdentity.id(named: list).description
  }

  /// A column's name for a message.
  func label(_ column: Int) -> String {
    guard column < names.count, !names[column].isEmpty else { return "column \(column + 1)" }
    return String(names[column].singleLine.unicodeScalars.prefix(80))
  }

  /// The names of the first few of these columns, for a message.
  func labels(_ columns: [Int]) -> String {
    (columns.prefix(12).map(label) + (columns.count > 12 ? ["…"] : [])).joined(separator: ", ")
  }

  /// The other columns, but for the row numbers that programs add.
  func columns(besides known: Set<Int>) -> [Int] {
    let hasIndex = ["", "unnamed0", "index", "row", "fid"].contains(Self.key(names.first ?? ""))
    return names.indices.dropFirst(hasIndex ? 1 : 0).filter { !known.contains($0) }
  }

  /// The rows below the header in the start of a file, as a later one may explain an earlier.
  func firstRows(of stream: ByteStream) throws -> [CSVRow] {
    let start = try stream.peek(FileSample.size)
    let wholeLines = start.prefix(upTo: start.lastIndex(where: \.isLineEnd) ?? start.startIndex)
    var reader = CSVReader(
      ByteStream(bytes: start.count < FileSample.size ? start : wholeLines), dialect: dialect)
    var rows: [CSVRow] = []
    while let row = try? reader.next() {
      if row.line > line { rows.append(row) }
    }
    return rows
  }

  /// Throws a `RowProblem` where a cell that is read has a formula whose result was never saved.
  func checkFormulas(in row: CSVRow, leavingOut leftOut: [Int]) throws {
    guard dialect.isSheet else { return }
    for column in names.indices where row[column] == SheetSource.unsavedFormula {
      if leftOut.contains(column) { continue }
      throw RowProblem(
        "a formula has no saved result; open the workbook in a spreadsheet, and save it",
        value: label(column))
    }
  }

  /// Passes each row below the header to `visit`, which may throw a `RowProblem`. Then it reports
  /// the columns that are left out, but for those with neither a name nor a value.
  func readRows(
    from stream: ByteStream, into session: ImportSession, leavingOut leftOut: [Int] = [],
    _ visit: (CSVRow) throws -> Void
  ) throws {
    var unread = Set(leftOut.filter { !names[$0].isEmpty })
    let unnamed = leftOut.filter { names[$0].isEmpty }
    defer { session.noteLeftOut(unread.sorted().map(label), line: line) }
    var reader = CSVReader(stream, dialect: dialect)
    var hasNamedEncoding = false
    while let row = try reader.next() {
      guard row.line > line else { continue }
      try session.readRow(at: row.line) {
        guard !row.runsOn else {
          throw RowProblem("a stray quote joins the row to the lines below it; remove or close it")
        }
        // Such a row is cut off or shifted, so that its values may stand under the wrong names.
        guard dialect.isSheet || row.count >= names.count && row.isBlank(from: width) else {
          throw RowProblem(
            "the row does not have the header's \(names.count) cells", value: "\(row.count) cells")
        }
        for column in unnamed where row.value(at: column) != nil { unread.insert(column) }
        for column in names.count..<max(names.count, row.count) where row.value(at: column) != nil {
          unread.insert(column)
        }
        if row.count > width, !dialect.isSheet {
          session.notes.warn(
            "the row has more cells than the header; a separator inside a cell needs quotes")
        }
        if !hasNamedEncoding, stream.isWindows1252, row.bytes.contains(where: { $0 >= 0x80 }) {
          hasNamedEncoding = true
          let cells = (0..<row.count).map { row[$0] }
          session.notes.warn(
            "the file is not UTF-8, and was read as Windows-1252; if this looks wrong, "
              + "save it as UTF-8 or name its encoding with --encoding",
            value: cells.first { !$0.allSatisfy(\.isASCII) })
        }
        try visit(row)
      }
    }
    if let row = stream.sheet?.hiddenRow, row > line {
      session.warnOfFile("hidden rows were read too; delete those that are not wanted", line: row)
    }
    if let row = stream.sheet?.mergedRow, row > line {
      session.warnOfFile(
        "a cell that is merged over several rows counts only for the first; fill it into each",
        line: row)
    }
  }
}
