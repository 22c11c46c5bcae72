/// A statement whose interpolated values are bound, never pasted into its text.
package struct SQL: ExpressibleByStringInterpolation, StringInterpolationProtocol {
  /// A statement's text, as the string literals that make it up. It is compared by their addresses,
  /// so that a driver finds a statement in its cache without building or hashing the text.
  package struct Text: Hashable {
    fileprivate enum Part: Equatable {
      case literal(StaticString)
      case identifier(String)
      case placeholder
      /// Lists of placeholders in brackets, with commas between them.
      case lists(count: Int, length: Int)

      static func == (left: Part, right: Part) -> Bool {
        switch (left, right) {
        case (.literal(let one), .literal(let other)):
          one.utf8Start == other.utf8Start && one.utf8CodeUnitCount == other.utf8CodeUnitCount
        case (.identifier(let one), .identifier(let other)): one == other
        case (.placeholder, .placeholder): true
        case (.lists(let count, let length), .lists(let otherCount, let otherLength)):
          count == otherCount && length == otherLength
        default: false
        }
      }
    }

    fileprivate var parts: [Part] = []
    private var fingerprint = 0

    /// The text, with what `placeholder` gives for each value's number, counted from 1.
    package func string(placeholder: (Int) -> String) -> String {
      var number = 0
      func placeholders(_ count: Int) -> String {
        defer { number += count }
        return (0..<count).map { placeholder(number + $0 + 1) }.joined(separator: ", ")
      }
      return parts.map { part in
        switch part {
        case .literal(let literal): literal.description
        case .identifier(let name): "\"\(name.replacing("\"", with: "\"\""))\""
        case .placeholder: placeholders(1)
        case .lists(let count, let length):
          (0..<count).map { _ in "(\(placeholders(length)))" }.joined(separator: ", ")
        }
      }.joined()
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(fingerprint) }

    fileprivate mutating func append(_ part: Part) {
      let mark =
        switch part {
        case .literal(let literal): Int(bitPattern: literal.utf8Start)
        case .identifier(let name): name.hashValue
        case .placeholder: 0
        case .lists(let count, let length): count &* length
        }
      parts.append(part)
      fingerprint = fingerprint &* 31 &+ mark
    }
  }

  package private(set) var text = Text()
  package private(set) var values: [SQLValue] = []

  package init(literalCapacity: Int, interpolationCount: Int) {
    text.parts.reserveCapacity(2 * interpolationCount + 1)
    values.reserveCapacity(interpolationCount)
  }

  package init(stringLiteral literal: StaticString) {
    text.append(.literal(literal))
  }

  package init(stringInterpolation: SQL) {
    self = stringInterpolation
  }

  package mutating func appendLiteral(_ literal: StaticString) { text.append(.literal(literal)) }

  mutating func appendInterpolation(_ value: (some SQLValueConvertible)?) { bind(value.sqlValue) }

  package mutating func appendInterpolation(_ part: SQL) {
    for piece in part.text.parts { text.append(piece) }
    if !part.values.isEmpty { values += part.values }
  }

  /// Text as `lower` gives a column: with only its ASCII letters changed. On a bound value,
  /// PostgreSQL's own `lower` would go by the database's locale.
  mutating func appendInterpolation(lowered text: String) {
    let capitals = UInt8(ascii: "A")...UInt8(ascii: "Z")
    let bytes = text.utf8.map { capitals.contains($0) ? $0 | 0x20 : $0 }
    bind(.text(String(decoding: bytes, as: UTF8.self)))
  }

  /// Values in brackets, for `IN`. There must be at least one.
  mutating func appendInterpolation(list: some Collection<some SQLValueConvertible>) {
    text.append(.lists(count: 1, length: list.count))
    values += list.map(\.sqlValue)
  }

  /// A list in brackets for each record, for `VALUES`. There must be at least one.
  mutating func appendInterpolation<Record>(rows: ArraySlice<Record>, columns: [Column<Record>]) {
    text.append(.lists(count: rows.count, length: columns.count))
    values.reserveCapacity(values.count + rows.count * columns.count)
    for record in rows {
      for column in columns { values.append(column.value(record)) }
    }
  }

  /// The same, from the values of one row after another.
  mutating func appendInterpolation(rows flat: [SQLValue], length: Int) {
    text.append(.lists(count: flat.count / length, length: length))
    values = values.isEmpty ? flat : values + flat
  }

  /// Names of columns, with commas between them.
  mutating func appendInterpolation(names: [StaticString]) {
    append(names) { sql, name in sql.appendLiteral(name) }
  }

  /// Names of tables or columns that are known only at run time, quoted and with commas between.
  package mutating func appendInterpolation(identifiers: [String]) {
    append(identifiers) { sql, name in sql.text.append(.identifier(name)) }
  }

  package mutating func appendInterpolation(text: String) { bind(.text(text)) }

  package mutating func bind(_ value: SQLValue) {
    text.append(.placeholder)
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
  /// Bytes that outlive the statement's run, so that a driver need not copy them. Even an empty
  /// run of them has an address.
  case borrowedText(UnsafeRawBufferPointer)
  case borrowedBlob(UnsafeRawBufferPointer)
}
