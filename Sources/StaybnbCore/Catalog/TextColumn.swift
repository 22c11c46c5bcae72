/// Many folded texts in one buffer, searchable by the starts of their words.
struct TextColumn: Sendable {
  /// One word that a guest typed, folded.
  struct Term: Hashable {
    let bytes: [UInt8]
    let signature: UInt64

    /// Its folded words, each with its space. In a script without spaces there may be several.
    var words: [ArraySlice<UInt8>] {
      let starts = bytes.indices.filter { bytes[$0] == FoldedText.space }
      return zip(starts, starts.dropFirst() + [bytes.count]).map { bytes[$0..<$1] }
    }

    /// The distinct words of a search. Only the first 16 count.
    static func terms(in text: String) -> [Term] {
      let words = text.prefix(400).split {
        $0.isWhitespace || ($0.isPunctuation && $0 != "'" && $0 != "’")
      }
      let folded = words.map { FoldedText.bytes(String($0)) }.filter { !$0.isEmpty }
      return folded.prefix(16).map { Term(bytes: $0, signature: TextColumn.signature(of: $0[...])) }
    }
  }

  private var bytes: [UInt8] = []
  private var starts = [0]
  /// For each text, a bit for the first three bytes of each word: most texts fail on this alone.
  private var signatures: [UInt64] = []

  var count: Int { signatures.count }

  subscript(offset: Int) -> ArraySlice<UInt8> { bytes[starts[offset]..<starts[offset + 1]] }

  mutating func append(_ text: String) { append(folded: FoldedText.bytes(text)[...]) }

  mutating func append(folded: ArraySlice<UInt8>) {
    bytes += folded
    starts.append(bytes.count)
    signatures.append(Self.signature(of: folded))
  }

  @inline(__always)
  func text(at offset: Int, equals range: Range<Int>, in other: [UInt8]) -> Bool {
    let shift = starts[offset] - range.lowerBound
    return starts[offset + 1] - shift == range.upperBound
      && range.allSatisfy { bytes[$0 + shift] == other[$0] }
  }

  /// Whether a word of the text at `offset` starts with the term.
  func text(at offset: Int, has term: Term) -> Bool {
    guard signatures[offset] & term.signature == term.signature else { return false }
    var start = starts[offset]
    let lastStart = starts[offset + 1] - term.bytes.count
    while start <= lastStart {
      var matched = 0
      while bytes[start + matched] == term.bytes[matched] {
        matched += 1
        if matched == term.bytes.count { return true }
      }
      start += 1
    }
    return false
  }

  private static func signature(of folded: ArraySlice<UInt8>) -> UInt64 {
    var signature: UInt64 = 0
    var window: UInt32 = 0
    for byte in folded {
      window = window << 8 | UInt32(byte)
      if window >> 24 == FoldedText.space {
        signature |= 1 << UInt64((window &* 0x9E37_79B1) >> 26)
      }
    }
    return signature
  }
}
