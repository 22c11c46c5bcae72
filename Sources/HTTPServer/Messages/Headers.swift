/// The header fields of a response, in order. Names are compared without regard to case.
///
/// Control characters are replaced with spaces on the way in, so no text can start a new field.
package struct Headers: Sendable, ExpressibleByDictionaryLiteral, Sequence {
  package typealias Field = (name: String, value: String)

  private var fields: [Field]

  package init(dictionaryLiteral fields: (String, String)...) {
    self.fields = fields.map(Self.field)
  }

  /// The first value of a field. Setting it replaces every field of that name.
  package subscript(name: String) -> String? {
    get { fields.first { namesMatch($0.name.utf8, name.utf8) }?.value }
    set {
      fields.removeAll { namesMatch($0.name.utf8, name.utf8) }
      if let newValue { add(name, newValue) }
    }
  }

  /// Adds a field beside any others of the same name.
  package mutating func add(_ name: String, _ value: String) {
    fields.append(Self.field(name: name, value: value))
  }

  package func makeIterator() -> IndexingIterator<[Field]> {
    fields.makeIterator()
  }

  private static func field(name: String, value: String) -> Field {
    (singleLine(name), singleLine(value))
  }

  private static func singleLine(_ text: String) -> String {
    func isControl(_ byte: UInt8) -> Bool { byte < 0x20 || byte == 0x7F }
    var text = text
    guard text.withUTF8({ $0.contains(where: isControl) }) else { return text }
    return String(decoding: text.utf8.map { isControl($0) ? 0x20 : $0 }, as: UTF8.self)
  }
}

/// Whether two field names are the same, apart from the case of ASCII letters.
func namesMatch(_ left: some Collection<UInt8>, _ right: some Collection<UInt8>) -> Bool {
  func lowercased(_ byte: UInt8) -> UInt8 { byte &- 0x41 < 26 ? byte | 0x20 : byte }
  return left.count == right.count && left.elementsEqual(right) { lowercased($0) == lowercased($1) }
}
