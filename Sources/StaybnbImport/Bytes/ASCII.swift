/// The bytes that the readers look for.
extension UInt8 {
  static var tab: UInt8 { 0x09 }
  static var lineFeed: UInt8 { 0x0A }
  static var carriageReturn: UInt8 { 0x0D }
  static var space: UInt8 { 0x20 }
  static var quote: UInt8 { 0x22 }
  static var comma: UInt8 { 0x2C }
  static var point: UInt8 { 0x2E }
  static var backslash: UInt8 { 0x5C }

  var isLineEnd: Bool { self == .lineFeed || self == .carriageReturn }
  var isBlank: Bool { self == .space || self == .tab || isLineEnd }
  var isDigit: Bool { self &- 0x30 <= 9 }
  var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }
}

extension UnsafeBufferPointer<UInt8> {
  var trimmed: Self {
    var (start, end) = (0, count)
    while start < end, self[start].isBlank { start += 1 }
    while start < end, self[end - 1].isBlank { end -= 1 }
    return Self(rebasing: self[start..<end])
  }
}

extension String {
  init(utf8 bytes: some Collection<UInt8>) {
    self.init(decoding: bytes, as: UTF8.self)
  }

  /// Passes the UTF-8 to `body`, where it is many times as quick to go through as the `utf8` view.
  @inline(__always)
  func withBytes<Result>(_ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
    var text = self
    return text.withUTF8(body)
  }

  /// The text without spaces, tabs and line ends at either end.
  var trimmed: String {
    withBytes { bytes in
      let inner = bytes.trimmed
      return inner.count == bytes.count ? self : String(decoding: inner, as: UTF8.self)
    }
  }

  /// The text with LF in place of each CRLF.
  var withLineFeeds: String {
    withBytes { $0.contains(.carriageReturn) } ? String(map { $0 == "\r\n" ? "\n" : $0 }) : self
  }

  /// The text with one space in place of each run of line ends and other control characters.
  var singleLine: String {
    guard withBytes({ $0.contains { $0 < .space } }) else { return self }
    return utf8.split { $0 <= .space }.map { String(utf8: $0) }.joined(separator: " ")
  }
}
