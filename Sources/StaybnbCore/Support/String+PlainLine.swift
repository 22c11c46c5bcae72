import Foundation

extension String {
  /// Whether it has no line break or other control character.
  package var isPlainLine: Bool {
    unicodeScalars.allSatisfy {
      ![.control, .lineSeparator, .paragraphSeparator].contains($0.properties.generalCategory)
    }
  }

  /// Text of several lines as it is kept: trimmed, with `\n` between lines and a space for a tab.
  /// Nil where it is too long or has another control character.
  package func plainText(atMost length: Int) -> String? {
    let lines = trimmingCharacters(in: .whitespacesAndNewlines)
      .replacingOccurrences(of: "\t", with: " ")
      .split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map(String.init)
    let text = lines.joined(separator: "\n")
    return text.unicodeScalars.count <= length && lines.allSatisfy(\.isPlainLine) ? text : nil
  }

  /// Whether it has nothing but white space.
  package var isBlank: Bool {
    // Most text starts with a visible ASCII character, which spares the Unicode tables.
    !(0x21...0x7E).contains(utf8.first ?? 0) && allSatisfy(\.isWhitespace)
  }
}
