/// A JSON value. Numbers keep their digits, so that long ids and amounts stay exact.
enum JSONValue: Hashable {
  struct Member: Hashable {
    let name: String
    let value: JSONValue
  }

  case null
  case bool(Bool)
  case number(String)
  case string(String)
  case array([JSONValue])
  case object([Member])

  /// The member of an object, unless it is missing or null.
  subscript(name: String) -> JSONValue? {
    guard case .object(let members) = self else { return nil }
    return members.last { $0.name == name }.flatMap { $0.value == .null ? nil : $0.value }
  }

  /// The text of a string, or the digits of a number.
  var text: String? {
    switch self {
    case .string(let text), .number(let text): text
    default: nil
    }
  }

  /// Roughly the memory that it takes.
  var byteCount: Int {
    let content =
      switch self {
      case .null, .bool: 0
      case .string(let text), .number(let text): text.utf8.count
      case .array(let elements): elements.reduce(0) { $0 + $1.byteCount }
      case .object(let members): members.reduce(0) { $0 + $1.name.utf8.count + $1.value.byteCount }
      }
    return MemoryLayout<JSONValue>.stride + content
  }

  var members: [Member]? {
    if case .object(let members) = self { members } else { nil }
  }

  var elements: [JSONValue]? {
    if case .array(let elements) = self { elements } else { nil }
  }
}
