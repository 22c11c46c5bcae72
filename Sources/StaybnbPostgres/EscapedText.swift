import Foundation

/// PostgreSQL's text cannot hold the byte 0, which SQLite's can. So 0 is stored as 1, 1 and 1 as
/// 1, 2, which keeps the order of texts.
enum EscapedText {
  static func append(_ text: UnsafeRawBufferPointer, to bytes: inout [UInt8]) {
    guard text.has(0) || text.has(1) else {
      bytes += text
      return
    }
    for byte in text { bytes += byte > 1 ? [byte] : [1, byte + 1] }
  }

  /// Nil where nothing in it was escaped.
  static func original(of stored: UnsafeRawBufferPointer) -> [UInt8]? {
    guard stored.has(1) else { return nil }
    var (bytes, rest) = ([UInt8](), stored[...])
    while let byte = rest.popFirst() {
      bytes.append(byte == 1 ? (rest.popFirst() ?? 2) &- 1 : byte)
    }
    return bytes
  }
}

extension UnsafeRawBufferPointer {
  fileprivate func has(_ byte: Int32) -> Bool {
    baseAddress.map { memchr($0, byte, count) != nil } ?? false
  }
}
