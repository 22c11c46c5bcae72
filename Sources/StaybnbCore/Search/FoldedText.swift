import Foundation

/// Text reduced for matching: blind to case, accents, width and punctuation.
package enum FoldedText {
  package static let space = UInt8(ascii: " ")

  /// The folded words of `text`, joined by single spaces.
  package static func key(_ text: String) -> String {
    String(decoding: bytes(text).dropFirst(), as: UTF8.self)
  }

  /// The UTF-8 of the folded words, each with one space before it.
  ///
  /// Scripts that are written without spaces get one word for each character, so that a match
  /// at the start of a word finds any part of them.
  package static func bytes(_ text: String) -> [UInt8] {
    var folded: [UInt8] = []
    folded.reserveCapacity(text.utf8.count + 1)
    append(text, to: &folded)
    return folded
  }

  /// Appends what ``bytes(_:)`` gives.
  package static func append(_ text: String, to folded: inout [UInt8]) {
    var startsWord = true
    func append(_ scalar: Unicode.Scalar) {
      let standsAlone = isWrittenWithoutSpaces(scalar)
      if startsWord || standsAlone { folded.append(space) }
      startsWord = standsAlone
      UTF8.encode(scalar) { folded.append($0) }
    }
    for scalar in text.unicodeScalars {
      switch scalar {
      case "a"..."z", "0"..."9", "A"..."Z":
        if startsWord { folded.append(space) }
        startsWord = false
        folded.append(UInt8(ascii: scalar) | 0x20)
      case "'", "’": break
      case ..<"\u{80}": startsWord = true
      default:
        let index = Int(scalar.value)
        for part in index < latin.count ? latin[index] : fold(scalar) {
          if part == " " { startsWord = true } else { append(part) }
        }
      }
    }
  }

  /// The folding of the commonest letters, worked out once.
  private static let latin = (0..<UInt32(0x250)).map { Unicode.Scalar($0).map(fold) ?? [] }

  /// Letters that Unicode does not decompose, though people type them without their marks.
  private static let plainLetters: [Unicode.Scalar: String] = [
    "ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i",
    "ħ": "h", "ς": "σ",
  ]

  private static func fold(_ scalar: Unicode.Scalar) -> [Unicode.Scalar] {
    if scalar.properties.isUnifiedIdeograph { return [scalar] }
    let parts = String(scalar).decomposedStringWithCompatibilityMapping.lowercased().unicodeScalars
    return parts.flatMap { part -> [Unicode.Scalar] in
      if let plain = plainLetters[part] { return Array(plain.unicodeScalars) }
      if part.properties.generalCategory == .nonspacingMark { return [] }
      return part.properties.isAlphabetic || part.properties.numericType != nil ? [part] : [" "]
    }
  }

  /// Thai, Lao, Myanmar, Khmer, kana and Han.
  private static func isWrittenWithoutSpaces(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.value {
    case ..<0x0E00: false
    case ...0x0EFF, 0x1000...0x109F, 0x1780...0x17FF, 0x2E80...0x9FFF, 0x20000...: true
    default: false
    }
  }
}
