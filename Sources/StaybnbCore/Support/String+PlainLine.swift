extension String {
  /// Whether it has no line break or other control character.
  package var isPlainLine: Bool {
    unicodeScalars.allSatisfy {
      ![.control, .lineSeparator, .paragraphSeparator].contains($0.properties.generalCategory)
    }
  }

  /// Whether it has nothing but white space.
  package var isBlank: Bool {
    // Most text starts with a visible ASCII character, which spares the Unicode tables.
    !(0x21...0x7E).contains(utf8.first ?? 0) && allSatisfy(\.isWhitespace)
  }
}
