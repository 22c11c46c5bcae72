import StaybnbCore

/// One word that somebody typed. It matches a text in which a word starts with it.
package struct SearchTerm: Hashable, Sendable {
  /// Folded, with a space before each word. A script without spaces has a word for each character.
  let bytes: [UInt8]
  let signature: UInt64

  private init(folded: [UInt8]) {
    bytes = folded
    signature = Self.signature(of: folded[...])
  }

  /// The terms of a search. Only the first 16 count.
  package static func terms(in text: String) -> [SearchTerm] {
    let words = text.prefix(400).split {
      $0.isWhitespace || ($0.isPunctuation && $0 != "'" && $0 != "’")
    }
    let folded = words.map { FoldedText.bytes(String($0)) }.filter { !$0.isEmpty }
    return folded.prefix(16).map(SearchTerm.init(folded:))
  }

  /// Each of its folded words, as a term.
  var words: [SearchTerm] {
    bytes.split(separator: FoldedText.space).map { SearchTerm(folded: [FoldedText.space] + $0) }
  }

  /// Whether a word of a folded text starts with the term.
  ///
  /// Both have a space before each word, so any occurrence of the term is at the start of one.
  package func matches(_ text: ArraySlice<UInt8>) -> Bool {
    var start = text.startIndex
    while start + bytes.count <= text.endIndex {
      var matched = 0
      while text[start + matched] == bytes[matched] {
        matched += 1
        if matched == bytes.count { return true }
      }
      start += 1
    }
    return false
  }

  /// A Bloom filter of the first three bytes of each word. A text can match only if its signature
  /// has every bit of the term's, and most texts fail on that alone.
  static func signature(of folded: ArraySlice<UInt8>) -> UInt64 {
    var signature: UInt64 = 0
    var window: UInt32 = 0
    let space = FoldedText.space
    for byte in folded {
      window = window << 8 | UInt32(byte)
      if window >> 24 == space {
        signature |= 1 << UInt64((window &* 0x9E37_79B1) >> 26)
      }
    }
    return signature
  }
}
