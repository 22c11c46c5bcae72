import Foundation

/// Converts text to UTF-8 with iconv.
final class ConvertingSource: ByteSource {
  private let stream: ByteStream
  private let encoding: TextEncoding
  private let converter: iconv_t
  /// The error for bytes that the encoding does not have.
  private let refusal: ReadError
  /// Where iconv writes.
  private var output = [UInt8](repeating: 0, count: FileSource.chunkSize)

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

  /// It goes on past each invalid character, because tiny chunks make readers scan a row again.
  func nextChunk() throws -> [UInt8] {
    var text: [UInt8] = []
    while text.count < FileSource.chunkSize {
      let input = try stream.peek(FileSource.chunkSize)
      let used = convert(input, appendingTo: &text)
      if input.isEmpty { break }
      stream.skip(used)
      if used == 0 { text += try skipInvalidBytes(available: input.count) }
    }
    return text
  }

  /// Converts as far as it can, and returns how many bytes that took. Empty input gives the last
  /// character, if iconv held that back.
  private func convert(_ input: ArraySlice<UInt8>, appendingTo text: inout [UInt8]) -> Int {
    var (inputLeft, room) = (input.count, output.count)
    input.withUnsafeBytes { from in
      output.withUnsafeMutableBytes { [converter] into in
        // iconv only reads its input, though C does not declare it const.
        let start = UnsafeMutableRawPointer(mutating: from.isEmpty ? nil : from.baseAddress)
        var source = start?.assumingMemoryBound(to: CChar.self)
        var target = into.baseAddress?.assumingMemoryBound(to: CChar.self)
        _ = iconv(converter, &source, &inputLeft, &target, &room)
      }
    }
    text += output.prefix(output.count - room)
    return input.count - inputLeft
  }

  /// Half of an emoji, which programs leave when they shorten UTF-16 text, costs only itself.
  private func skipInvalidBytes(available: Int) throws -> [UInt8] {
    guard encoding == .utf16BigEndian || encoding == .utf16LittleEndian else { throw refusal }
    guard available >= 2 else { throw ReadError("the UTF-16 text is cut off") }
    stream.skip(2)
    return Array("\u{FFFD}".utf8)
  }
}
