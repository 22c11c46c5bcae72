import Foundation

extension String {
  /// Whether it has no line break or other control character.
  package var isPlainLine: Bool { unicodeScalars.allSatisfy(\.isPlain) }

  /// Text of several lines as it is kept: trimmed, with `\n` between lines and a space for a tab.
  /// Nil where it is too long or has another control character.
  ///
  /// It takes one pass, because a host's terms go through it whenever the settings are read.
  package func plainText(atMost length: Int) -> String? {
    var (bytes, count, isAfterReturn) = ([UInt8](), 0, false)
    for scalar in trimmingCharacters(in: .whitespacesAndNewlines).unicodeScalars {
      defer { isAfterReturn = scalar == "\r" }
      if scalar.isPlain {
        UTF8.encode(scalar) { bytes.append($0) }
      } else if scalar == "\n", isAfterReturn {
        continue
      } else if scalar == "\t" || Character(scalar).isNewline {
        bytes.append(UInt8(ascii: scalar == "\t" ? " " : "\n"))
      } else {
        return nil
      }
      count += 1
    }
    return count <= length ? String(decoding: bytes, as: UTF8.self) : nil
  }

  /// Whether it has nothing but white space.
  package var isBlank: Bool {
    // Most text starts with a visible ASCII character, which spares the Unicode tables.
    !(0x21...0x7E).contains(utf8.first ?? 0) && allSatisfy(\.isWhitespace)
  }
}

extension Unicode.Scalar {
  /// Whether it is neither a control character nor a line or paragraph separator.
  fileprivate var isPlain: Bool {
    0x20...0x7E ~= value
      || ![.control, .lineSeparator, .paragraphSeparator].contains(properties.generalCategory)
  }
}
