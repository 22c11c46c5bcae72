/// A workbook's sheet as CSV, so that every format of table can read it. Each row, even an empty
/// one, ends in a line feed.
final class SheetSource: ByteSource {
  /// Stands for a formula that was written by a program, and that no spreadsheet has worked out.
  static let unsavedFormula = "#NOT-CALCULATED"

  private static let mostRows = 1 << 20

  private struct Cell {
    var column = 0
    var type: String?
    var style = 0
    var hasFormula = false
  }

  /// The last hidden row, and the first row of the last cell that is merged over several.
  private(set) var hiddenRow: Int?
  private(set) var mergedRow: Int?

  private let reader: XMLReader
  private let workbook: Workbook
  private var output: [UInt8] = []
  private var bytesGiven = 0
  private var hasMore = true
  /// The row that is being read, from 1, and how many line feeds have been written.
  private var row = 0
  private var linesEnded = 0
  private var isHidden = false
  /// The last column that has been written, and the cell that is being read, each from 0.
  private var column: Int?
  private var cell = Cell()
  private var text = CellText()

  init(_ reader: XMLReader, in workbook: Workbook) {
    self.reader = reader
    self.workbook = workbook
  }

  func nextChunk() throws -> [UInt8] {
    while hasMore, output.count < FileSample.size { hasMore = try reader.readMore(handle) }
    bytesGiven += output.count
    defer { output = [] }
    return output
  }

  private func handle(_ event: XMLReader.Event) throws {
    try text.add(event, line: row)
    switch event {
    case .start(let name, let attributes):
      if name == "c" { try startCell(attributes) }
      if name == "f" { cell.hasFormula = true }
      if name == "row" { try startRow(attributes) }
      if name == "mergeCell" { noteMerge(attributes["ref"] ?? "") }
    case .end(let name):
      if name == "c" { try endCell() }
      if name == "sheetData" { endLines(upTo: row) }
    case .text: break
    }
  }

  /// Empty rows and cells are left out, so each says where it is, unless it follows the last.
  private func startRow(_ attributes: XMLReader.Attributes) throws {
    guard let number = Int(attributes["r"] ?? "\(row + 1)"), number > row, number <= Self.mostRows
    else { throw ZipArchive.damaged }
    endLines(upTo: number - 1)
    (row, column, cell) = (number, nil, Cell(column: -1))
    isHidden = ["1", "true"].contains(attributes["hidden"])
  }

  /// Takes a range such as `B2:B4`.
  private func noteMerge(_ range: String) {
    let rows = range.split { !$0.isNumber }.compactMap { Int($0) }
    if rows.count == 2, rows[0] != rows[1] { mergedRow = max(rows[0], mergedRow ?? 0) }
  }

  private func endLines(upTo count: Int) {
    output += repeatElement(.lineFeed, count: max(0, count - linesEnded))
    linesEnded = max(count, linesEnded)
  }

  private func startCell(_ attributes: XMLReader.Attributes) throws {
    let letters = attributes["r"]?.utf8.prefix(while: \.isLetter).prefix(4)
    let stated = letters.map { $0.reduce(0) { $0 * 26 + Int($1 & 0x1F) } - 1 }
    let position = stated ?? cell.column + 1
    guard position < ReadLimits.columns else { throw ReadLimits.tooManyColumns(line: row) }
    guard position > cell.column, row > linesEnded else { throw ZipArchive.damaged }
    cell = Cell(
      column: position, type: attributes["t"], style: attributes["s"].flatMap { Int($0) } ?? 0)
  }

  private func endCell() throws {
    let value = try value(stored: text.take())
    guard !value.isEmpty else { return }
    output += repeatElement(.comma, count: max(0, cell.column - (column ?? 0)))
    column = cell.column
    if isHidden { hiddenRow = row }
    CSVText.append(quoted: value, to: &output)
    // Many cells may refer to one long text.
    guard output.count <= ReadLimits.unpackedGraceBytes else {
      throw ReadLimits.rowTooLong(line: row)
    }
    try workbook.archive.check(unpacked: bytesGiven + output.count)
  }

  private func value(stored: [UInt8]) throws -> [UInt8] {
    guard !stored.isEmpty else {
      return cell.hasFormula && cell.type != "str" ? Array(Self.unsavedFormula.utf8) : []
    }
    switch cell.type {
    case "s": return try workbook.strings[Int(String(utf8: stored).trimmed) ?? -1]
    case "b": return Array((stored == [UInt8(ascii: "0")] ? "FALSE" : "TRUE").utf8)
    case "n", nil:
      let formats = workbook.formats
      let format = formats.indices.contains(cell.style) ? formats[cell.style] : .plain
      let number = String(utf8: stored).trimmed
      return Array(format.text(of: number, startsIn1904: workbook.startsIn1904).utf8)
    default: return stored
    }
  }
}
