/// Parses one JSON value (RFC 8259).
///
/// Foundation's parsers turn numbers into binary, or need the types in advance; an import must
/// keep a number's digits and carry on past a field of the wrong type.
struct JSONParser {
  /// The text is not JSON.
  struct Malformed: Error {
    /// Bytes from the start to the fault.
    let offset: Int
  }

  private let bytes: UnsafeBufferPointer<UInt8>
  private let line: Int
  private var index = 0

  /// Throws `Malformed`, or a `ReadError` that names `line` where the value is over a limit.
  static func parse(_ text: ArraySlice<UInt8>, line: Int) throws -> JSONValue {
    try text.withUnsafeBufferPointer { bytes in
      var parser = JSONParser(bytes: bytes, line: line)
      let value = try parser.value(depth: 0)
      guard parser.nextToken() == nil else { throw parser.fault }
      return value
    }
  }

  private var fault: Malformed { Malformed(offset: index) }

  private mutating func nextToken() -> UInt8? {
    while index < bytes.count, bytes[index].isBlank { index += 1 }
    return index < bytes.count ? bytes[index] : nil
  }

  private mutating func take(_ character: Unicode.Scalar) -> Bool {
    guard index < bytes.count, bytes[index] == UInt8(ascii: character) else { return false }
    index += 1
    return true
  }

  private mutating func takeToken(_ character: Unicode.Scalar) -> Bool {
    nextToken() != nil && take(character)
  }

  private mutating func value(depth: Int) throws -> JSONValue {
    guard depth <= ReadLimits.jsonDepth else {
      throw ReadError("the JSON nests over the limit of \(ReadLimits.jsonDepth) deep", line: line)
    }
    switch nextToken() {
    case UInt8.quote: return .string(try string())
    case UInt8(ascii: "{"): return try object(depth: depth + 1)
    case UInt8(ascii: "["): return try array(depth: depth + 1)
    case UInt8(ascii: "t"): return try literal("true", .bool(true))
    case UInt8(ascii: "f"): return try literal("false", .bool(false))
    case UInt8(ascii: "n"): return try literal("null", .null)
    // Python writes this for a missing number.
    case UInt8(ascii: "N"): return try literal("NaN", .null)
    default: return try number()
    }
  }

  private mutating func object(depth: Int) throws -> JSONValue {
    index += 1
    var members: [JSONValue.Member] = []
    if takeToken("}") { return .object(members) }
    members.reserveCapacity(depth == 1 ? 32 : 4)
    repeat {
      let name = try string()
      guard takeToken(":") else { throw fault }
      members.append(JSONValue.Member(name: name, value: try value(depth: depth)))
    } while takeToken(",")
    guard takeToken("}") else { throw fault }
    return .object(members)
  }

  private mutating func array(depth: Int) throws -> JSONValue {
    index += 1
    var elements: [JSONValue] = []
    if takeToken("]") { return .array(elements) }
    repeat { elements.append(try value(depth: depth)) } while takeToken(",")
    guard takeToken("]") else { throw fault }
    return .array(elements)
  }

  private mutating func literal(_ word: String, _ value: JSONValue) throws -> JSONValue {
    guard bytes[index...].starts(with: word.utf8) else { throw fault }
    index += word.utf8.count
    return value
  }

  private mutating func number() throws -> JSONValue {
    let start = index
    _ = take("-")
    try digits()
    if take(".") { try digits() }
    if take("e") || take("E") {
      _ = take("+") || take("-")
      try digits()
    }
    return .number(text(start..<index))
  }

  private mutating func digits() throws {
    let start = index
    while index < bytes.count, bytes[index].isDigit { index += 1 }
    guard index > start else { throw fault }
  }

  private mutating func string() throws -> String {
    guard takeToken("\"") else { throw fault }
    let opening = index
    var result = plainRun()
    while !take("\"") {
      guard take("\\") else { throw fault }
      result.unicodeScalars.append(try escape())
      result += plainRun()
    }
    guard index - opening <= ReadLimits.fieldBytes else {
      throw ReadLimits.fieldTooLong(line: line)
    }
    return result
  }

  private mutating func plainRun() -> String {
    var end = index
    while end < bytes.count, bytes[end] != .quote, bytes[end] != .backslash { end += 1 }
    defer { index = end }
    return text(index..<end)
  }

  private func text(_ range: Range<Int>) -> String {
    String(decoding: UnsafeBufferPointer(rebasing: bytes[range]), as: UTF8.self)
  }

  private mutating func escape() throws -> Unicode.Scalar {
    guard index < bytes.count else { throw fault }
    let letter = Unicode.Scalar(bytes[index])
    index += 1
    switch letter {
    case "\"", "\\", "/": return letter
    case "n": return "\n"
    case "r": return "\r"
    case "t": return "\t"
    case "b": return "\u{8}"
    case "f": return "\u{C}"
    case "u": return try unicodeEscape()
    default: throw fault
    }
  }

  /// Half a surrogate pair becomes the replacement character.
  private mutating func unicodeEscape() throws -> Unicode.Scalar {
    let first = try codeUnit()
    let afterFirst = index
    if UTF16.isLeadSurrogate(first), take("\\"), take("u") {
      let second = try codeUnit()
      if UTF16.isTrailSurrogate(second) {
        let value = 0x10000 + UInt32(first & 0x3FF) << 10 + UInt32(second & 0x3FF)
        return Unicode.Scalar(value) ?? "\u{FFFD}"
      }
    }
    index = afterFirst
    return Unicode.Scalar(first) ?? "\u{FFFD}"
  }

  private mutating func codeUnit() throws -> UInt16 {
    guard index + 4 <= bytes.count, let unit = UInt16(text(index..<index + 4), radix: 16) else {
      throw fault
    }
    index += 4
    return unit
  }
}
