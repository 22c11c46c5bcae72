/// Passes UTF-8 on, and takes other text for Windows-1252. The two agree on ASCII, so the choice is
/// made at the first other byte, however late that comes.
final class UnmarkedTextSource: ByteSource {
  private let stream: ByteStream
  private var isDecided = false
  private var converted: ConvertingSource?

  init(_ stream: ByteStream) {
    self.stream = stream
  }

  var isWindows1252: Bool { converted != nil }

  func nextChunk() throws -> [UInt8] {
    _ = try stream.peek(1)
    if !isDecided, let offset = Self.firstOffsetBeyondASCII(in: stream.unread) {
      isDecided = true
      if !Self.isMostlyUTF8(try stream.peek(offset + 16_384).dropFirst(offset)) {
        converted = try ConvertingSource(stream, from: .windows1252, refusal: .unknownEncoding)
      }
    }
    if let converted { return try converted.nextChunk() }
    defer { stream.skip(stream.unread.count) }
    return Array(stream.unread)
  }

  private static func firstOffsetBeyondASCII(in bytes: ArraySlice<UInt8>) -> Int? {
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

extension ReadError {
  static let unknownEncoding = ReadError(
    "the text is not UTF-8, UTF-16 or Windows-1252; save it as UTF-8")
}
