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
    var cell: [UInt8] = []
    append(quoted: (needsGuard(value.utf8) ? "'" + value : value).utf8, to: &cell)
    return String(utf8: cell)
  }

  /// The text without the apostrophe that `cell` put before it.
  static func unguarded(_ text: String) -> String {
    let rest = text.utf8.dropFirst()
    return text.utf8.first == apostrophe && needsGuard(rest) ? String(utf8: rest) : text
  }

  /// Three decimals get a fourth, so that they cannot be taken for thousands.
  static func unmistakable(_ number: String) -> String {
    number.utf8.dropLast(3).last == .point ? number + "0" : number
  }

  /// Adds text in quotes.
  static func append(quoted text: some Sequence<UInt8>, to output: inout [UInt8]) {
    output.append(.quote)
    for byte in text {
      if byte == .quote { output.append(.quote) }
      output.append(byte)
    }
    output.append(.quote)
  }

  private static let apostrophe = UInt8(ascii: "'")

  private static func needsGuard(_ text: some Sequence<UInt8>) -> Bool {
    text.first { $0 != .space }.map("=+-@\t\r\n'".utf8.contains) == true
  }
}
