/// Converts UTF-16 to UTF-8.
final class UTF16Source: ByteSource {
  private let stream: ByteStream
  private let isBigEndian: Bool

  /// Nil unless the stream starts with a byte order mark, or with Latin text in UTF-16.
  init?(_ stream: ByteStream) throws {
    let start = Array(try stream.peek(64))
    func isMostlyZero(from offset: Int) -> Bool {
      stride(from: offset, to: start.count, by: 2).filter { start[$0] == 0 }.count * 4 > start.count
    }
    let (even, odd) = (isMostlyZero(from: 0), isMostlyZero(from: 1))
    let hasMark = start.starts(with: [0xFE, 0xFF]) || start.starts(with: [0xFF, 0xFE])
    guard hasMark || even != odd else { return nil }
    self.stream = stream
    isBigEndian = hasMark ? start[0] == 0xFE : even
  }

  func nextChunk() throws -> [UInt8] {
    let bytes = Array(try stream.peek(FileSource.chunkSize))
    guard bytes.count != 1 else { throw ReadError("the UTF-16 text is cut off") }
    var units = stride(from: 1, to: bytes.count, by: 2).map { index in
      let unit = UInt16(bytes[index - 1]) | UInt16(bytes[index]) << 8
      return isBigEndian ? unit.byteSwapped : unit
    }
    if units.count > 1, units.last.map(UTF16.isLeadSurrogate) == true { units.removeLast() }
    stream.skip(units.count * 2)
    return Array(String(decoding: units, as: UTF16.self).utf8)
  }
}

/// Passes UTF-8 on, and converts Windows-1252. The two agree on ASCII, so the choice is made at
/// the first other byte, however late that comes.
final class UnmarkedTextSource: ByteSource {
  /// Bytes 0x80 to 0x9F, with `?` for the unused. Swift 6.0's Foundation lacks the encoding on Linux.
  private static let beyondLatin1 = Array("€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ".unicodeScalars)

  private let stream: ByteStream
  /// Nil while all has been ASCII.
  private(set) var isWindows1252: Bool?

  init(_ stream: ByteStream) {
    self.stream = stream
  }

  func nextChunk() throws -> [UInt8] {
    _ = try stream.peek(1)
    if isWindows1252 == nil, let odd = Self.firstOddOffset(in: stream.unread) {
      isWindows1252 = !Self.isMostlyUTF8(try stream.peek(odd + 16_384).dropFirst(odd))
    }
    let bytes = Array(stream.unread)
    stream.skip(bytes.count)
    guard isWindows1252 == true else { return bytes }
    var text: [UInt8] = []
    text.reserveCapacity(bytes.count * 2)
    for byte in bytes {
      guard byte >= 0x80 else {
        text.append(byte)
        continue
      }
      let letter = byte < 0xA0 ? Self.beyondLatin1[Int(byte - 0x80)] : Unicode.Scalar(byte)
      guard letter != "?" else {
        throw ReadError("the text is not UTF-8, UTF-16 or Windows-1252; save it as UTF-8")
      }
      text += letter.utf8
    }
    return text
  }

  private static func firstOddOffset(in bytes: ArraySlice<UInt8>) -> Int? {
    bytes.withUnsafeBufferPointer { bytes in
      var index = 0
      while index < bytes.count, bytes[index] < 0x80 { index += 1 }
      return index < bytes.count ? index : nil
    }
  }

  /// One damaged character does not make a file of UTF-8 something else.
  private static func isMostlyUTF8(_ bytes: ArraySlice<UInt8>) -> Bool {
    var (iterator, decoder, balance) = (bytes.makeIterator(), UTF8(), 0)
    while true {
      switch decoder.decode(&iterator) {
      case .scalarValue(let scalar): balance += scalar.isASCII ? 0 : 1
      case .error: balance -= 1
      case .emptyInput: return balance >= 0
      }
    }
  }
}
