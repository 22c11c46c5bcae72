/// Reads RFC 4180 rows with any line ends. A quote inside an unquoted cell is plain text.
struct CSVReader {
  private struct Scan {
    var cells: [CSVRow.Cell] = []
    var length = 0
    var lineEnds = 1
    var runsOn = false
  }

  private let stream: ByteStream
  private let delimiter: UInt8
  private let isPadded: Bool
  private let isSheet: Bool
  private var line = 1
  private var expectedCells = 0

  init(_ stream: ByteStream, dialect: TableDialect = TableDialect()) {
    self.stream = stream
    (delimiter, isPadded, isSheet) = (dialect.delimiter, dialect.isPadded, dialect.isSheet)
  }

  /// The next row that is not blank, or nil after the last.
  mutating func next() throws -> CSVRow? {
    while !stream.unread.isEmpty || !stream.isComplete {
      guard let scan = try stream.unread.withUnsafeBufferPointer(scanRow) else {
        try stream.extend()
        continue
      }
      let row = CSVRow(
        line: line, bytes: stream.unread.prefix(scan.length), cells: scan.cells, runsOn: scan.runsOn
      )
      stream.skip(scan.length)
      line += isSheet ? 1 : scan.lineEnds
      expectedCells = row.count
      if !row.isBlank { return row }
    }
    return nil
  }

  /// Finds the cells of the first row, or returns nil where it may go on beyond `bytes`.
  private func scanRow(in bytes: UnsafeBufferPointer<UInt8>) throws -> Scan? {
    var scan = Scan()
    scan.cells.reserveCapacity(expectedCells)
    var index = 0
    while true {
      while isPadded, index < bytes.count, bytes[index] == .space { index += 1 }
      let (start, linesBefore) = (index, scan.lineEnds)
      let isQuoted = index < bytes.count && bytes[index] == .quote
      let isClosed = !isQuoted || skipQuoted(bytes, from: &index, lineEnds: &scan.lineEnds)
      if scan.lineEnds > linesBefore, index < bytes.count {
        if bytes[index] != delimiter, !bytes[index].isBlank { scan.runsOn = true }
      }
      while index < bytes.count, bytes[index] != delimiter, !bytes[index].isLineEnd { index += 1 }
      try checkLimits(field: index - start, row: index, cells: scan.cells.count)
      // The byte after a line end must be in sight too, as it may be the LF of a CRLF.
      guard index + 1 < bytes.count || stream.isComplete else { return nil }
      guard isClosed else {
        throw ReadError("a quote is never closed; the file may be cut off", line: line)
      }
      scan.cells.append(CSVRow.Cell(range: start..<index, isQuoted: isQuoted))
      guard index < bytes.count, bytes[index] == delimiter else { break }
      index += 1
    }
    let isPair =
      index + 1 < bytes.count && bytes[index] == .carriageReturn && bytes[index + 1] == .lineFeed
    scan.length = min(bytes.count, index + (isPair ? 2 : 1))
    return scan
  }

  /// Moves from an opening quote past the closing one, and returns whether there was one.
  private func skipQuoted(
    _ bytes: UnsafeBufferPointer<UInt8>, from position: inout Int, lineEnds: inout Int
  ) -> Bool {
    var index = position + 1
    defer { position = index }
    while index < bytes.count {
      let byte = bytes[index]
      index += 1
      if byte == .lineFeed { lineEnds += 1 }
      guard byte == .quote else { continue }
      guard index < bytes.count, bytes[index] == .quote else { return true }
      index += 1
    }
    return false
  }

  private func checkLimits(field: Int, row: Int, cells: Int) throws {
    guard field <= ReadLimits.fieldBytes else { throw ReadLimits.fieldTooLong(line: line) }
    guard row <= ReadLimits.rowBytes else { throw ReadLimits.rowTooLong(line: line) }
    guard cells < ReadLimits.columns else { throw ReadLimits.tooManyColumns(line: line) }
  }
}
