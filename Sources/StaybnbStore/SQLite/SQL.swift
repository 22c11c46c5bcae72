import StaybnbCore

/// A statement whose interpolated values are bound, never pasted into its text.
struct SQL: ExpressibleByStringInterpolation, StringInterpolationProtocol {
  /// A statement's text, as the literals that make it up. Their addresses identify it, so that
  /// running a statement again neither builds nor hashes its text.
  struct Text: Hashable {
    fileprivate var parts: [StaticString] = []
    private var fingerprint = 0

    var string: String { parts.map(\.description).joined() }

    static func == (left: Text, right: Text) -> Bool {
      left.parts.elementsEqual(right.parts) {
        $0.utf8Start == $1.utf8Start && $0.utf8CodeUnitCount == $1.utf8CodeUnitCount
      }
    }

    func hash(into hasher: inout Hasher) { hasher.combine(fingerprint) }

    fileprivate mutating func append(_ part: StaticString) {
      parts.append(part)
      fingerprint = fingerprint &* 31 &+ Int(bitPattern: part.utf8Start)
    }
  }

  private(set) var text = Text()
  private(set) var values: [SQLValue] = []

  init(literalCapacity: Int, interpolationCount: Int) {
    text.parts.reserveCapacity(2 * interpolationCount + 1)
    values.reserveCapacity(interpolationCount)
  }

  init(stringLiteral literal: StaticString) {
    text.append(literal)
  }

  init(stringInterpolation: SQL) {
    self = stringInterpolation
  }

  mutating func appendLiteral(_ literal: StaticString) { text.append(literal) }

  mutating func appendInterpolation(_ value: (some SQLBindable)?) {
    text.append("?")
    values.append(value?.sqlValue ?? .null)
  }

  mutating func appendInterpolation(_ part: SQL) {
    for literal in part.text.parts { text.append(literal) }
    values += part.values
  }
}

enum SQLValue {
  case null
  case integer(Int64)
  case real(Double)
  case text(String)
  case blob([UInt8])
}

/// A value that a statement can be given.
protocol SQLBindable {
  var sqlValue: SQLValue { get }
}

extension Int64: SQLBindable { var sqlValue: SQLValue { .integer(self) } }
extension Int: SQLBindable { var sqlValue: SQLValue { .integer(Int64(self)) } }
extension Bool: SQLBindable { var sqlValue: SQLValue { .integer(self ? 1 : 0) } }
extension Double: SQLBindable { var sqlValue: SQLValue { .real(self) } }
extension String: SQLBindable { var sqlValue: SQLValue { .text(self) } }
extension [UInt8]: SQLBindable { var sqlValue: SQLValue { .blob(self) } }
extension Amount: SQLBindable { var sqlValue: SQLValue { .integer(units) } }
extension Day: SQLBindable { var sqlValue: SQLValue { .integer(Int64(number)) } }

extension Listing.ID: SQLBindable {
  var sqlValue: SQLValue { .blob(withUnsafeBytes(of: (high.bigEndian, low.bigEndian), Array.init)) }
}
