/// A statement whose interpolated values are bound, never pasted into its text.
package struct SQL: ExpressibleByStringInterpolation, StringInterpolationProtocol {
  /// A statement's text, as the string literals that make it up. It is compared by their addresses,
  /// so that a driver finds a statement in its cache without building or hashing the text.
  package struct Text: Hashable {
    /// Nil stands for a placeholder.
    fileprivate var parts: [StaticString?] = []
    private var fingerprint = 0

    /// The text, with what `placeholder` gives for each value's number, counted from 1.
    package func string(placeholder: (Int) -> String) -> String {
      var number = 0
      return parts.map { part in
        if let part { return part.description }
        number += 1
        return placeholder(number)
      }.joined()
    }

    package static func == (left: Text, right: Text) -> Bool {
      left.parts.elementsEqual(right.parts) {
        $0?.utf8Start == $1?.utf8Start && $0?.utf8CodeUnitCount == $1?.utf8CodeUnitCount
      }
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(fingerprint) }

    fileprivate mutating func append(_ part: StaticString?) {
      parts.append(part)
      fingerprint = fingerprint &* 31 &+ Int(bitPattern: part?.utf8Start)
    }
  }

  package private(set) var text = Text()
  package private(set) var values: [SQLValue] = []

  package init(literalCapacity: Int, interpolationCount: Int) {
    text.parts.reserveCapacity(2 * interpolationCount + 1)
    values.reserveCapacity(interpolationCount)
  }

  package init(stringLiteral literal: StaticString) {
    text.append(literal)
  }

  package init(stringInterpolation: SQL) {
    self = stringInterpolation
  }

  package mutating func appendLiteral(_ literal: StaticString) { text.append(literal) }

  mutating func appendInterpolation(_ value: (some SQLValueConvertible)?) { bind(value.sqlValue) }

  package mutating func appendInterpolation(_ part: SQL) {
    for literal in part.text.parts { text.append(literal) }
    values += part.values
  }

  /// Values in brackets, for `IN`. There must be at least one.
  mutating func appendInterpolation(list: some Sequence<some SQLValueConvertible>) {
    appendLiteral("(")
    append(list) { sql, value in sql.bind(value.sqlValue) }
    appendLiteral(")")
  }

  /// Names of columns, with commas between them.
  mutating func appendInterpolation(names: [StaticString]) {
    append(names) { sql, name in sql.appendLiteral(name) }
  }

  package mutating func bind(_ value: SQLValue) {
    text.append(nil)
    values.append(value)
  }

  /// Calls `write` for each item, and puts commas between them.
  mutating func append<Item>(_ items: some Sequence<Item>, write: (inout SQL, Item) -> Void) {
    for (offset, item) in items.enumerated() {
      if offset > 0 { appendLiteral(", ") }
      write(&self, item)
    }
  }
}

/// A value as a driver binds it.
package enum SQLValue {
  case null
  case bool(Bool)
  case integer(Int64)
  case real(Double)
  case text(String)
  case blob([UInt8])
}
