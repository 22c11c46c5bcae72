import StaybnbCore

/// Many folded texts in one buffer, searchable by the starts of their words.
struct TextColumn: Sendable {
  private var bytes: [UInt8] = []
  private var starts = [0]
  private var signatures: [UInt64] = []

  var count: Int { signatures.count }

  subscript(offset: Int) -> ArraySlice<UInt8> { bytes[starts[offset]..<starts[offset + 1]] }

  mutating func append(_ text: String) { append(folded: FoldedText.bytes(text)[...]) }

  mutating func append(folded: ArraySlice<UInt8>) {
    bytes += folded
    starts.append(bytes.count)
    signatures.append(SearchTerm.signature(of: folded))
  }

  @inline(__always)
  func text(at offset: Int, equals range: Range<Int>, in other: [UInt8]) -> Bool {
    let shift = starts[offset] - range.lowerBound
    return starts[offset + 1] - shift == range.upperBound
      && range.allSatisfy { bytes[$0 + shift] == other[$0] }
  }

  /// Whether a word of the text at `offset` starts with the term.
  func text(at offset: Int, has term: SearchTerm) -> Bool {
    signatures[offset] & term.signature == term.signature && term.matches(self[offset])
  }
}
