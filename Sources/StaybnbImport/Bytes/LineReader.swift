/// Splits a stream at LF, CRLF or CR.
struct LineReader {
  private let stream: ByteStream
  /// The number of the line that `next()` gave last, from 1.
  private(set) var line = 0

  init(_ stream: ByteStream) {
    self.stream = stream
  }

  /// The next line without its end, or nil after the last.
  mutating func next() throws -> ArraySlice<UInt8>? {
    line += 1
    while true {
      let (length, available) = stream.unread.withUnsafeBufferPointer { bytes in
        var index = 0
        while index < bytes.count, !bytes[index].isLineEnd { index += 1 }
        return (index, bytes.count)
      }
      guard length <= ReadLimits.rowBytes else { throw ReadLimits.rowTooLong(line: line) }
      guard length + 1 < available || stream.isComplete else {
        try stream.extend()
        continue
      }
      guard available > 0 else { return nil }
      let unread = stream.unread
      let isPair = unread.dropFirst(length).starts(with: [.carriageReturn, .lineFeed])
      stream.skip(min(available, length + (isPair ? 2 : 1)))
      return unread.prefix(length)
    }
  }
}
