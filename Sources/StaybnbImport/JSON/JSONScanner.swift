/// Walks through the outer arrays and objects of a JSON text, holding one inner value at a time.
final class JSONScanner {
  private let stream: ByteStream
  /// The line of the next unread byte, from 1.
  private(set) var line = 1

  init(_ stream: ByteStream) {
    self.stream = stream
  }

  /// The next byte that is not blank, or nil at the end. It stays unread.
  func nextToken() throws -> UInt8? {
    while let byte = try stream.peek(1).first {
      guard byte.isBlank else { return byte }
      if byte == .lineFeed { line += 1 }
      stream.skip(1)
    }
    return nil
  }

  /// Reads an array. `element` must read one value, which starts on `line`.
  func readArray(_ element: () throws -> Void) throws {
    try readItems(between: "[", and: "]", element)
  }

  /// Reads an object. `member` is given each name, and must read its value.
  func readObject(_ member: (String) throws -> Void) throws {
    try readItems(between: "{", and: "}") {
      guard case .string(let name) = try value() else { throw try fault(expecting: "a name") }
      guard try take(":") else { throw try fault(expecting: ":") }
      try member(name)
    }
  }

  /// Reads the next value. Where it is an object with this member, `member` must read that one.
  func readMember(_ name: String, _ member: () throws -> Void) throws {
    guard try nextToken() == UInt8(ascii: "{") else { return try skipValue() }
    try readObject { try $0 == name ? member() : skipValue() }
  }

  func skipValue() throws { _ = try value() }

  /// How many brackets open before the next number, such as 3 for a polygon, or 0 where none comes.
  func depthOfNextArray() throws -> Int {
    let marks = try stream.peek(1000).filter { !$0.isBlank }
    let depth = marks.prefix { $0 == UInt8(ascii: "[") }.count
    return [nil, UInt8(ascii: "]")].contains(marks.dropFirst(depth).first) ? 0 : depth
  }

  /// Reads the next value whole.
  func value() throws -> JSONValue {
    guard try nextToken() != nil else { throw try fault(expecting: "a value") }
    let text = try textOfValue()
    do {
      let value = try JSONParser.parse(text, line: line)
      line += Self.lineEnds(in: text)
      stream.skip(text.count)
      return value
    } catch let fault as JSONParser.Malformed {
      let isCutOff = stream.isComplete && fault.offset >= stream.unread.count
      throw ReadError(
        isCutOff ? Self.cutOff : "the JSON is not valid here",
        line: line + Self.lineEnds(in: text.prefix(fault.offset)))
    }
  }

  private static let cutOff = "the JSON stops before its end; the file may be cut off"

  private static func lineEnds(in text: ArraySlice<UInt8>) -> Int {
    text.reduce(0) { $0 + ($1 == .lineFeed ? 1 : 0) }
  }

  private func readItems(
    between opening: Unicode.Scalar, and closing: Unicode.Scalar, _ item: () throws -> Void
  ) throws {
    guard try take(opening) else { throw try fault(expecting: "\(opening)") }
    if try take(closing) { return }
    repeat {
      _ = try nextToken()
      try item()
    } while try take(",")
    guard try take(closing) else { throw try fault(expecting: "a comma or \(closing)") }
  }

  private func take(_ character: Unicode.Scalar) throws -> Bool {
    guard try nextToken() == UInt8(ascii: character) else { return false }
    stream.skip(1)
    return true
  }

  private func fault(expecting expected: String) throws -> ReadError {
    let cause = try nextToken() == nil ? Self.cutOff : "the JSON needs \(expected) here"
    return ReadError(cause, line: line)
  }

  /// The bytes up to where the next value's brackets and quotes balance, or else to the end.
  private func textOfValue() throws -> ArraySlice<UInt8> {
    while true {
      let length = stream.unread.withUnsafeBufferPointer(Self.lengthOfValue)
      if let length { return stream.unread.prefix(length) }
      if stream.isComplete { return stream.unread }
      guard stream.unread.count <= ReadLimits.rowBytes else {
        throw ReadLimits.rowTooLong(line: line)
      }
      try stream.extend()
    }
  }

  private static func lengthOfValue(in bytes: UnsafeBufferPointer<UInt8>) -> Int? {
    var (index, depth) = (0, 0)
    while index < bytes.count {
      switch Unicode.Scalar(bytes[index]) {
      case "\"":
        repeat {
          index += bytes[index] == .backslash ? 2 : 1
        } while index < bytes.count && bytes[index] != .quote
      case "{", "[": depth += 1
      case "}", "]", ",", ":":
        if depth == 0 { return index }
        if bytes[index] != .comma, bytes[index] != UInt8(ascii: ":") { depth -= 1 }
        if depth == 0 { return index + 1 }
      default: break
      }
      index += 1
    }
    return nil
  }
}
