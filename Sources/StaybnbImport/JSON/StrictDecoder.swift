import StaybnbCore

/// Decodes a parsed value with a type's own `Decodable` code, and refuses the names that the type
/// does not have. It knows objects, lists, text, whole numbers and amounts.
///
/// Foundation's decoder would need the text again, and would pass over a misspelt name.
struct StrictDecoder: Decoder {
  /// An object has a name that its type lacks, or has one twice.
  struct StrayName: Error {
    /// Dotted, such as `rates.seasons.prise`.
    let path: String
    /// The names that the object may have.
    let known: [String]
  }

  private let value: JSONValue
  let codingPath: [any CodingKey]
  var userInfo: [CodingUserInfoKey: Any] { [:] }

  init(_ value: JSONValue, at codingPath: [any CodingKey]) {
    self.value = value
    self.codingPath = codingPath
  }

  func container<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
    guard let members = value.members else { throw fault(mustBe: "an object") }
    // A type has few names, so this ends early however many members there are.
    for (position, member) in members.enumerated() {
      let isRepeated = members[..<position].contains { $0.name == member.name }
      guard isRepeated || Key(stringValue: member.name) == nil else { continue }
      let known = (Key.self as? any CaseIterable.Type).map { Self.names(of: $0) } ?? []
      let path = codingPath.map(\.stringValue) + [member.name]
      throw StrayName(path: path.joined(separator: "."), known: known)
    }
    return KeyedDecodingContainer(Object(value: value, codingPath: codingPath))
  }

  func unkeyedContainer() throws -> any UnkeyedDecodingContainer {
    guard let elements = value.elements else { throw fault(mustBe: "a list") }
    return List(elements: elements, codingPath: codingPath)
  }

  func singleValueContainer() -> any SingleValueDecodingContainer { self }

  private static func names<Keys: CaseIterable>(of keys: Keys.Type) -> [String] {
    Keys.allCases.compactMap { ($0 as? any CodingKey)?.stringValue }
  }

  private func decoded<Value: Decodable>(as type: Value.Type) throws -> Value {
    type == Amount.self ? try decode(type) : try Value(from: self)
  }

  private func fault(mustBe expectation: String) -> DecodingError {
    let reason = value == .null ? "is missing" : "must be \(expectation)"
    return .dataCorrupted(.init(codingPath: codingPath, debugDescription: reason))
  }
}

extension StrictDecoder: SingleValueDecodingContainer {
  func decodeNil() -> Bool { value == .null }

  func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
    let scalar: Value? =
      switch value {
      case .string(let text): text as? Value
      case .number(let digits) where type == Int.self: NumberText.integer(digits) as? Value
      case .number(let digits) where type == Amount.self: NumberText.amount(digits) as? Value
      default: nil
      }
    guard let scalar else { throw fault(mustBe: type == String.self ? "text" : "a number") }
    return scalar
  }
}

extension StrictDecoder {
  private struct Object<Key: CodingKey>: KeyedDecodingContainerProtocol {
    let value: JSONValue
    let codingPath: [any CodingKey]

    var allKeys: [Key] { value.members?.compactMap { Key(stringValue: $0.name) } ?? [] }

    func contains(_ key: Key) -> Bool { value[key.stringValue] != nil }
    func decodeNil(forKey key: Key) -> Bool { !contains(key) }

    func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
      try member(key).decoded(as: type)
    }

    func nestedContainer<Nested: CodingKey>(keyedBy type: Nested.Type, forKey key: Key) throws
      -> KeyedDecodingContainer<Nested>
    {
      try member(key).container(keyedBy: type)
    }

    func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
      try member(key).unkeyedContainer()
    }

    func superDecoder() -> any Decoder { StrictDecoder(value, at: codingPath) }
    func superDecoder(forKey key: Key) -> any Decoder { member(key) }

    private func member(_ key: Key) -> StrictDecoder {
      StrictDecoder(value[key.stringValue] ?? .null, at: codingPath + [key])
    }
  }

  /// Its elements have the list's own path, since errors name no positions.
  private struct List: UnkeyedDecodingContainer {
    let elements: [JSONValue]
    let codingPath: [any CodingKey]
    var currentIndex = 0

    var count: Int? { elements.count }
    var isAtEnd: Bool { currentIndex >= elements.count }

    mutating func decodeNil() -> Bool {
      guard !isAtEnd, elements[currentIndex] == .null else { return false }
      currentIndex += 1
      return true
    }

    mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
      try next().decoded(as: type)
    }

    mutating func nestedContainer<Nested: CodingKey>(keyedBy type: Nested.Type) throws
      -> KeyedDecodingContainer<Nested>
    {
      try next().container(keyedBy: type)
    }

    mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer {
      try next().unkeyedContainer()
    }

    mutating func superDecoder() -> any Decoder { next() }

    private mutating func next() -> StrictDecoder {
      defer { currentIndex += 1 }
      return StrictDecoder(isAtEnd ? .null : elements[currentIndex], at: codingPath)
    }
  }
}
