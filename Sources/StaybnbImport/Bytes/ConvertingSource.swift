import Foundation

/// Converts text to UTF-8 with iconv.
final class ConvertingSource: ByteSource {
  private let stream: ByteStream
  private let encoding: TextEncoding
  private let converter: iconv_t
  /// The error for bytes that the encoding does not have.
  private let refusal: ReadError

  init(_ stream: ByteStream, from encoding: TextEncoding, refusal: ReadError? = nil) throws {
    guard let converter = encoding.openConverter() else {
      throw ReadError("this system's iconv cannot read \(encoding.name); save the file as UTF-8")
    }
    self.stream = stream
    self.encoding = encoding
    self.converter = converter
    self.refusal = refusal ?? ReadError("the text is not \(encoding.name), or is cut off")
  }

  deinit { iconv_close(converter) }

  func nextChunk() throws -> [UInt8] {
    while true {
      var input = Array(try stream.peek(FileSource.chunkSize))
      let (text, used) = convert(&input)
      stream.skip(used)
      if !text.isEmpty || input.isEmpty { return text }
      // Bytes such as a byte order mark give no text. Where none are used, the next are invalid.
      if used == 0 { return try skipInvalidBytes(available: input.count) }
    }
  }

  /// Converts as far as it can. Empty input gives the last character, if iconv held that back.
  private func convert(_ input: inout [UInt8]) -> (text: [UInt8], used: Int) {
    var inputLeft = input.count
    let text = [UInt8](unsafeUninitializedCapacity: FileSource.chunkSize) { output, count in
      input.withUnsafeMutableBytes { bytes in
        var source = bytes.isEmpty ? nil : bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
        var target = UnsafeMutableRawPointer(output.baseAddress)?.assumingMemoryBound(
          to: CChar.self)
        var room = output.count
        iconv(converter, &source, &inputLeft, &target, &room)
        count = output.count - room
      }
    }
    return (text, input.count - inputLeft)
  }

  /// Half of an emoji, which programs leave when they shorten UTF-16 text, costs only itself.
  private func skipInvalidBytes(available: Int) throws -> [UInt8] {
    guard encoding == .utf16BigEndian || encoding == .utf16LittleEndian else { throw refusal }
    guard available >= 2 else { throw ReadError("the UTF-16 text is cut off") }
    stream.skip(2)
    return Array("\u{FFFD}".utf8)
  }
}
