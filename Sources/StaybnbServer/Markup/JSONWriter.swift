import StaybnbCore

/// Writes JSON straight to bytes, for the routes where `JSONEncoder` would be the limit.
struct JSONWriter {
  private(set) var bytes: [UInt8] = []

  init(capacity: Int = 256) {
    bytes.reserveCapacity(capacity)
  }

  /// Punctuation and keys.
  mutating func raw(_ json: StaticString) {
    json.withUTF8Buffer { bytes += $0 }
  }

  /// A number that is already text.
  mutating func number(_ digits: String) { bytes += digits.utf8 }

  mutating func integer(_ value: Int) {
    if value < 0 { bytes.append(UInt8(ascii: "-")) }
    digits(value.magnitude, atLeast: 1)
  }

  /// An angle, to eight decimals: about a millimetre.
  mutating func degrees(_ value: Double) {
    let scaled = Int(exactly: (value * 1e8).rounded()) ?? 0
    if scaled < 0 { bytes.append(UInt8(ascii: "-")) }
    digits(scaled.magnitude / 100_000_000, atLeast: 1)
    var (fraction, places) = (scaled.magnitude % 100_000_000, 8)
    guard fraction != 0 else { return }
    while fraction % 10 == 0 { (fraction, places) = (fraction / 10, places - 1) }
    bytes.append(UInt8(ascii: "."))
    digits(fraction, atLeast: places)
  }

  mutating func string(_ text: String) {
    bytes.append(UInt8(ascii: "\""))
    if text.utf8.contains(where: Self.needsEscape) {
      for byte in text.utf8 {
        if Self.needsEscape(byte) {
          bytes += "\\u00\(byte.hexDigits)".utf8
        } else {
          bytes.append(byte)
        }
      }
    } else {
      bytes += text.utf8
    }
    bytes.append(UInt8(ascii: "\""))
  }

  private static func needsEscape(_ byte: UInt8) -> Bool {
    byte < 0x20 || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\")
  }

  private mutating func digits(_ value: UInt, atLeast width: Int) {
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 20) { buffer in
      var (rest, start) = (value, 20)
      while rest != 0 || start > 20 - width {
        start -= 1
        buffer[start] = UInt8(ascii: "0") + UInt8(rest % 10)
        rest /= 10
      }
      bytes += UnsafeBufferPointer(rebasing: buffer[start..<20])
    }
  }
}
