import Foundation

/// An exact sum of money that is not negative, to four decimal places of the major unit.
///
/// In JSON it is a plain number in major units, such as `19.99`.
public struct Amount: Hashable, Comparable, Sendable {
  package static let unitsPerMajor: Int64 = 10_000
  package static let decimalPlaces = 4

  /// No money.
  public static let zero = Amount(units: 0)

  /// Ten-thousandths of the major unit. A ``StayMarker``'s `lowestValue` is in these.
  public let units: Int64

  /// Makes an amount from ten-thousandths of the major unit; fewer than none count as none.
  public init(units: Int64) {
    self.units = max(0, units)
  }

  /// Makes an amount, or nil where `decimal` is negative, too large or has over four decimals.
  public init?(_ decimal: Decimal) {
    self.init(decimal.description)
  }

  /// The amount in major units.
  public var decimal: Decimal { Decimal(units) / Decimal(Self.unitsPerMajor) }

  /// The whole major units, without the fraction.
  package var wholePart: Int64 { units / Self.unitsPerMajor }

  /// The digits after the decimal point, without trailing zeros.
  package var fractionDigits: String {
    var digits = String(units % Self.unitsPerMajor + Self.unitsPerMajor).dropFirst()
    while digits.last == "0" { digits.removeLast() }
    return String(digits)
  }

  /// Orders amounts by size.
  public static func < (left: Amount, right: Amount) -> Bool { left.units < right.units }
}

extension Amount: ExpressibleByIntegerLiteral {
  /// Makes an amount of whole major units.
  public init(integerLiteral major: UInt32) {
    self.init(units: Int64(major) * Self.unitsPerMajor)
  }
}

extension Amount: LosslessStringConvertible {
  /// Reads plain digits with an optional decimal point, such as `1250` or `19.99`.
  ///
  /// Returns nil for anything else, and where the value cannot be held exactly.
  public init?(_ text: String) {
    var units: Int64 = 0
    var decimals: Int?
    var hasDigits = false
    func append(_ digit: UInt8) -> Bool {
      guard units <= (Int64.max - 9) / 10 else { return false }
      units = units * 10 + Int64(digit)
      return true
    }
    for byte in text.utf8 {
      let digit = byte &- UInt8(ascii: "0")
      if byte == UInt8(ascii: "."), decimals == nil {
        decimals = 0
      } else if decimals == Self.decimalPlaces {
        guard digit == 0 else { return nil }
      } else {
        guard digit <= 9, append(digit) else { return nil }
        decimals = decimals.map { $0 + 1 }
        hasDigits = true
      }
    }
    guard hasDigits else { return nil }
    for _ in (decimals ?? 0)..<Self.decimalPlaces {
      guard append(0) else { return nil }
    }
    self.init(units: units)
  }

  /// Plain digits in major units, such as `19.99`.
  public var description: String {
    units % Self.unitsPerMajor == 0 ? "\(wholePart)" : "\(wholePart).\(fractionDigits)"
  }
}

extension Amount: Codable {
  /// Reads a plain number, and refuses one that cannot be held exactly.
  public init(from decoder: any Decoder) throws {
    let value = try decoder.singleValueContainer()
    let decimal = try value.decode(Decimal.self)
    guard let amount = Amount(decimal) else {
      throw DecodingError.dataCorruptedError(
        in: value, debugDescription: "must be an amount of 0 or more, with at most four decimals")
    }
    self = amount
  }

  /// Writes a plain number.
  public func encode(to encoder: any Encoder) throws {
    var value = encoder.singleValueContainer()
    if units % Self.unitsPerMajor == 0 {
      try value.encode(wholePart)
    } else {
      try value.encode(decimal)
    }
  }
}
