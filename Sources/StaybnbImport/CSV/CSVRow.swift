/// One row of a table. A cell becomes a string only when it is asked for.
struct CSVRow {
  struct Cell {
    /// Offsets into the row's bytes, with any quotes.
    let range: Range<Int>
    let isQuoted: Bool
  }

  /// The line on which the row starts, from 1.
  let line: Int
  let bytes: ArraySlice<UInt8>
  let cells: [Cell]
  /// Whether a quote closes on a later line in the middle of a cell, as a stray one does.
  var runsOn = false

  var count: Int { cells.count }

  /// Whether no cell holds anything.
  var isBlank: Bool { isBlank(from: 0) }

  func isBlank(from column: Int) -> Bool {
    (column..<max(column, count)).allSatisfy { self[$0].trimmed.isEmpty }
  }

  /// The cell's text as typed, which is empty beyond the row's end.
  subscript(column: Int) -> String {
    guard column < cells.count else { return "" }
    let cell = cells[column]
    return bytes.withUnsafeBufferPointer { row in
      let text = UnsafeBufferPointer(rebasing: row[cell.range])
      return cell.isQuoted ? Self.unquoted(text) : String(decoding: text, as: UTF8.self)
    }
  }

  /// The cell's trimmed text, or nil where it is blank or a word for "missing", such as `N/A`.
  func value(at column: Int) -> String? {
    guard column < cells.count, !cells[column].range.isEmpty else { return nil }
    let cell = cells[column]
    let text =
      cell.isQuoted
      ? self[column].trimmed
      : bytes.withUnsafeBufferPointer {
        String(decoding: UnsafeBufferPointer(rebasing: $0[cell.range]).trimmed, as: UTF8.self)
      }
    let mayBeBlank = text.withBytes { $0.count <= 4 && $0.first?.isDigit != true }
    return mayBeBlank && (text.isEmpty || Self.blanks.contains(text)) ? nil : text
  }

  private static let blanks: Set = [
    "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "None", "\\N", "-", "–", "—",
  ]

  /// Text after the closing quote is kept, as spreadsheets keep it.
  private static func unquoted(_ text: UnsafeBufferPointer<UInt8>) -> String {
    String(unsafeUninitializedCapacity: text.count) { output in
      var (index, count, isOpen) = (1, 0, true)
      while index < text.count {
        let byte = text[index]
        index += 1
        if isOpen, byte == .quote {
          isOpen = index < text.count && text[index] == .quote
          guard isOpen else { continue }
          index += 1
        }
        output[count] = byte
        count += 1
      }
      return count
    }
  }
}
