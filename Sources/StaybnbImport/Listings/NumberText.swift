import StaybnbCore

/// Numbers as files write them: `1250`, `1250.0`, `1.25e3` or `$1,250.00`.
enum NumberText {
  static func double(_ text: String) -> Double? {
    if let short = text.withBytes(shortDecimal) { return short }
    return plain(text).flatMap { Double($0) }.flatMap { $0.isFinite ? $0 : nil }
  }

  /// Up to 15 digits, as most coordinates have. They and their power of ten are exact, so the
  /// quotient is the nearest double, as `Double.init` gives at five times the cost.
  private static func shortDecimal(_ bytes: UnsafeBufferPointer<UInt8>) -> Double? {
    guard bytes.count <= 15, bytes.last?.isDigit == true else { return nil }
    let isNegative = bytes[0] == UInt8(ascii: "-")
    var (digits, scale) = (0, 0)
    for byte in bytes[(isNegative ? 1 : 0)...] {
      if byte.isDigit {
        (digits, scale) = (digits * 10 + Int(byte & 15), scale * 10)
      } else if byte == .point, scale == 0 {
        scale = 1
      } else {
        return nil
      }
    }
    let value = Double(digits) / Double(max(scale, 1))
    return isNegative ? -value : value
  }

  static func integer(_ text: String) -> Int? {
    Int(text) ?? double(text).flatMap { Int(exactly: $0) }
  }

  /// Inside Airbnb writes `$` for every currency, so the sign says nothing.
  static func amount(_ text: String) -> Amount? {
    guard let digits = plain(text.utf8.first == UInt8(ascii: "$") ? String(text.dropFirst()) : text)
    else { return nil }
    if let exact = Amount(digits) { return exact }
    // A binary fraction such as 19.990000000000002, or an exponent.
    guard let value = Double(digits), value >= 0 else { return nil }
    return Int64(exactly: (value * Double(Amount.unitsPerMajor)).rounded()).map(Amount.init(units:))
  }

  /// The text without its thousands marks, or nil where a comma cannot be one.
  private static func plain(_ text: String) -> String? {
    var hasComma = false
    for byte in text.utf8 {
      if byte.isLetter, byte | 0x20 != UInt8(ascii: "e") { return nil }
      if byte == .comma { hasComma = true }
    }
    guard hasComma else { return text.trimmed }
    guard let number = TypedNumber(text.trimmed) else { return nil }
    if number.doubtfulMark == .comma { return number.whole }
    return number.decimalMark == .point ? number.plain : nil
  }
}
