import CExpat

/// Streams XML through expat. Names come without their namespace's prefix.
final class XMLReader {
  enum Event {
    case start(String, Attributes)
    /// A piece of text, which is valid only during the call.
    case text(UnsafeRawBufferPointer)
    case end(String)
  }

  /// An element's attributes, which are valid only during the call.
  struct Attributes {
    fileprivate let pairs: UnsafeMutablePointer<UnsafePointer<CChar>?>?

    subscript(name: String) -> String? {
      var next = pairs
      while let pair = next, let key = pair[0] {
        if localName(key) == name { return pair[1].map(String.init(cString:)) }
        next = pair + 2
      }
      return nil
    }
  }

  /// Expat keeps every open element, and any tag that it has not seen the end of.
  private static let deepest = 100
  private static let longestTag = ReadLimits.fieldBytes

  private let source: any ByteSource
  private let parser: XML_Parser
  private var handle: ((Event) throws -> Void)?
  private var failure: (any Error)?
  private var depth = 0
  private var bytesSinceEvent = 0

  init(_ source: any ByteSource) throws {
    guard let parser = XML_ParserCreate(nil) else { throw ReadError("expat could not start") }
    (self.source, self.parser) = (source, parser)
    XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
    XML_SetElementHandler(
      parser,
      { XMLReader.send(.start(localName($1), Attributes(pairs: $2)), to: $0) },
      { XMLReader.send(.end(localName($1)), to: $0) })
    XML_SetCharacterDataHandler(parser) {
      XMLReader.send(.text(UnsafeRawBufferPointer(start: $1, count: Int($2))), to: $0)
    }
    // No workbook has a document type, whose entities could expand without bound.
    XML_SetStartDoctypeDeclHandler(parser) { reader, _, _, _, _ in
      XMLReader.reader(at: reader)?.stop(for: ZipArchive.damaged)
    }
  }

  deinit { XML_ParserFree(parser) }

  /// Passes the events of the source's next piece to `handle`. Returns whether there is more.
  func readMore(_ handle: (Event) throws -> Void) throws -> Bool {
    let chunk = try source.nextChunk()
    bytesSinceEvent += chunk.count
    guard bytesSinceEvent <= Self.longestTag else { throw ZipArchive.damaged }
    let status = withoutActuallyEscaping(handle) { handle in
      self.handle = handle
      defer { self.handle = nil }
      return chunk.withUnsafeBytes {
        let text = $0.baseAddress?.assumingMemoryBound(to: CChar.self)
        return XML_Parse(parser, text, Int32($0.count), chunk.isEmpty ? 1 : 0)
      }
    }
    guard failure == nil, status == XML_STATUS_OK else { throw failure ?? ZipArchive.damaged }
    return !chunk.isEmpty
  }

  func readAll(_ handle: (Event) throws -> Void) throws {
    while try readMore(handle) {}
  }

  private static func reader(at pointer: UnsafeMutableRawPointer?) -> XMLReader? {
    pointer.map { Unmanaged<XMLReader>.fromOpaque($0).takeUnretainedValue() }
  }

  private static func send(_ event: Event, to pointer: UnsafeMutableRawPointer?) {
    guard let reader = reader(at: pointer), reader.failure == nil else { return }
    reader.bytesSinceEvent = 0
    if case .start = event { reader.depth += 1 }
    if case .end = event { reader.depth -= 1 }
    do {
      guard reader.depth <= deepest else { throw ZipArchive.damaged }
      try reader.handle?(event)
    } catch {
      reader.stop(for: error)
    }
  }

  private func stop(for error: any Error) {
    failure = error
    XML_StopParser(parser, 0)
  }
}

private func localName(_ name: UnsafePointer<CChar>?) -> String {
  guard var start = name else { return "" }
  var end = start
  while end.pointee != 0 {
    end += 1
    if end[-1] == UInt8(ascii: ":") { start = end }
  }
  return String(decoding: UnsafeRawBufferPointer(start: start, count: end - start), as: UTF8.self)
}
