/// A window on a source, so that a reader sees each row in one piece and can look ahead.
final class ByteStream {
  private let source: (any ByteSource)?
  private var buffer: [UInt8] = []
  private var position = 0
  /// Whether `unread` is all that is left.
  private(set) var isComplete = false

  init(_ source: any ByteSource) {
    self.source = source
  }

  init(bytes: some Sequence<UInt8>) {
    source = nil
    buffer = Array(bytes)
    isComplete = true
  }

  /// What has arrived and has not been skipped.
  var unread: ArraySlice<UInt8> { buffer[position...] }

  func skip(_ count: Int) { position += count }

  /// Adds the source's next piece to `unread`, or finds that there is none.
  func extend() throws {
    guard !isComplete, let chunk = try source?.nextChunk() else { return }
    isComplete = chunk.isEmpty
    buffer.removeFirst(position)
    position = 0
    buffer += chunk
  }

  /// The next `count` bytes, or fewer at the end. They stay unread.
  func peek(_ count: Int) throws -> ArraySlice<UInt8> {
    while buffer.count - position < count, !isComplete { try extend() }
    return unread.prefix(count)
  }

  func starts(with signature: [UInt8]) throws -> Bool {
    try peek(signature.count).elementsEqual(signature)
  }
}

extension ByteStream {
  /// A file's bytes, unpacked where it is gzipped.
  static func unpacked(_ source: any ByteSource) throws -> ByteStream {
    let stream = ByteStream(source)
    return try stream.starts(with: GzipSource.signature) ? ByteStream(GzipSource(stream)) : stream
  }

  /// What is unread, as UTF-8 without a byte order mark.
  ///
  /// Unless `encoding` names another, the text must be UTF-8, UTF-16 or Windows-1252.
  func text(encoding: TextEncoding?) throws -> ByteStream {
    var stream = self
    let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]
    if let encoding = try encoding ?? stream.utf16Encoding() {
      stream = ByteStream(try ConvertingSource(stream, from: encoding))
    } else if try !stream.starts(with: byteOrderMark), try !stream.peek(64).contains(0) {
      // A zero byte marks a file that is not text, and its signature must stay as it is.
      stream = ByteStream(UnmarkedTextSource(stream))
    }
    while try stream.starts(with: byteOrderMark) { stream.skip(byteOrderMark.count) }
    return stream
  }

  /// Nil unless the stream starts with a byte order mark of UTF-16, or with Latin text in it.
  private func utf16Encoding() throws -> TextEncoding? {
    let start = Array(try peek(64))
    if start.starts(with: [0xFE, 0xFF]) { return .utf16BigEndian }
    if start.starts(with: [0xFF, 0xFE]) { return .utf16LittleEndian }
    func isMostlyZero(from offset: Int) -> Bool {
      stride(from: offset, to: start.count, by: 2).filter { start[$0] == 0 }.count * 4 > start.count
    }
    let (even, odd) = (isMostlyZero(from: 0), isMostlyZero(from: 1))
    return even == odd ? nil : even ? .utf16BigEndian : .utf16LittleEndian
  }

  /// Whether the text was not UTF-8, and so is taken to be Windows-1252.
  var isWindows1252: Bool { (source as? UnmarkedTextSource)?.isWindows1252 == true }

  /// Nil unless the text is a workbook's sheet, as CSV.
  var sheet: SheetSource? { source as? SheetSource }
}
