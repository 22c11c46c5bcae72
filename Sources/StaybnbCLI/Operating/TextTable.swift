/// Rows in aligned columns, for a terminal.
struct TextTable: CustomStringConvertible {
  let header: [String]
  let rows: [[String]]

  var description: String {
    let lines = ([header] + rows).map { $0.map(\.printable) }
    let widths = header.indices.map { column in lines.lazy.map { $0[column].count }.max() ?? 0 }
    return lines.map { cells in
      let padded = zip(cells.dropLast(), widths).map {
        $0 + String(repeating: " ", count: $1 - $0.count)
      }
      return (padded + cells.suffix(1)).joined(separator: "  ")
    }.joined(separator: "\n")
  }

  /// Prints the table, or where it has no rows says so on standard error.
  func print(orNote message: String) throws {
    if rows.isEmpty { Console.note(message) } else { try Console.print(description) }
  }
}

extension TextTable {
  /// Columns of the same length. One with no cell is left out, and a missing cell shows a dash.
  init(columns: [(name: String, cells: [String?])]) {
    let shown = columns.filter { $0.cells.contains { $0 != nil } }
    let rows = 0..<(shown.first?.cells.count ?? 0)
    self.init(
      header: shown.map(\.name), rows: rows.map { row in shown.map { $0.cells[row] ?? "-" } })
  }
}

extension String {
  /// The text without what would steer a terminal or turn the rest of a line round.
  var printable: String {
    String(
      String.UnicodeScalarView(
        unicodeScalars.map {
          String($0).isPlainLine && !$0.properties.isBidiControl ? $0 : "\u{FFFD}"
        }))
  }
}
