/// Many folded texts in one buffer, searchable by the starts of their words.
struct TextColumn: Sendable {
  /// One word that a guest typed, folded.
  struct Term: Hashable {
    let bytes: [UInt8]
    let signature: UInt64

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

  mutating func append(_ text: String) {
    let start = bytes.count
    FoldedText.append(text, to: &bytes)
    starts.append(bytes.count)
    signatures.append(Self.signature(of: bytes[start...]))
  }

  /// The same texts, the one at `offsets.first` first.
  func reordered(_ offsets: some Sequence<Int>) -> TextColumn {
    var column = TextColumn()
    column.bytes.reserveCapacity(bytes.count)
    column.starts.reserveCapacity(starts.count)
    column.signatures.reserveCapacity(signatures.count)
    for offset in offsets {
      column.bytes += bytes[starts[offset]..<starts[offset + 1]]
      column.starts.append(column.bytes.count)
      column.signatures.append(signatures[offset])
    }
    return column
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
