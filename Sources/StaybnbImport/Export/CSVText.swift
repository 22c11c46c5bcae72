/// Writes CSV that a spreadsheet opens safely.
enum CSVText {
  /// The first line, after the byte order mark by which Excel knows UTF-8.
  static func header(_ names: [String]) -> String { "\u{FEFF}" + line(names) }

  static func line(_ cells: [String]) -> String {
    cells.joined(separator: ",") + "\r\n"
  }

  /// A quoted cell. An apostrophe goes before what a spreadsheet would run as a formula, and
  /// before an apostrophe, so that taking one away always gives the text back.
  static func cell(_ value: String) -> String {
    var cell: [UInt8] = [.quote]
    if let first = value.utf8.first(where: { $0 != .space }), "=+-@\t\r\n'".utf8.contains(first) {
      cell.append(UInt8(ascii: "'"))
    }
    for byte in value.utf8 {
      if byte == .quote { cell.append(.quote) }
      cell.append(byte)
    }
    return String(utf8: cell + [.quote])
  }
}
