import StaybnbCore

/// A statement whose interpolated values are bound, never pasted into its text.
struct SQL: ExpressibleByStringInterpolation, StringInterpolationProtocol {
  private(set) var text = ""
  private(set) var values: [SQLValue] = []

  init(literalCapacity: Int, interpolationCount: Int) {
    text.reserveCapacity(literalCapacity + interpolationCount)
    values.reserveCapacity(interpolationCount)
  }

  init(stringLiteral text: String) {
    self.text = text
  }

  init(stringInterpolation: SQL) {
    self = stringInterpolation
  }

  mutating func appendLiteral(_ literal: String) { text += literal }

  mutating func appendInterpolation(_ value: (some SQLBindable)?) {
    text += "?"
    values.append(value?.sqlValue ?? .null)
  }

  mutating func appendInterpolation(_ part: SQL) {
    text += part.text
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
