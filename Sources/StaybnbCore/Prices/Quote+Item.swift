import Foundation

extension Quote {
  /// One charge or discount. Those of zero are left out.
  public struct Item: Hashable, Sendable {
    /// What an item is for. Later versions may add codes.
    public struct Code: RawRepresentable, Hashable, Sendable, Codable {
      /// The sum of the nights' prices.
      public static let nights = Code(rawValue: "nights")
      /// What comes off the nights of a long stay.
      public static let discount = Code(rawValue: "discount")
      /// The fee for guests beyond those that the nightly price covers.
      public static let extraGuests = Code(rawValue: "extraGuests")
      /// The fee for pets.
      public static let pets = Code(rawValue: "pets")
      /// Cleaning, once a stay.
      public static let cleaning = Code(rawValue: "cleaning")
      /// A percentage of the nights, after any discount.
      public static let service = Code(rawValue: "service")
      /// One tax.
      public static let tax = Code(rawValue: "tax")

      /// The code in JSON.
      public let rawValue: String

      /// Makes a code.
      public init(rawValue: String) {
        self.rawValue = rawValue
      }
    }

    /// What it is for.
    public let code: Code
    /// The words for guests, such as "Weekly discount (10%)".
    public let label: String
    /// Its size. In JSON a deduction's is negative.
    public let amount: Amount
    /// Whether it comes off the total.
    public let isDeduction: Bool

    package init(code: Code, label: String, signedUnits: Int64) {
      self.code = code
      self.label = label
      amount = Amount(units: Int64(clamping: signedUnits.magnitude))
      isDeduction = signedUnits < 0
    }

    init(_ line: Line) {
      self.init(
        code: Code(rawValue: line.kind.rawValue), label: line.label, signedUnits: line.amount.units)
    }

    package var signedUnits: Int64 { isDeduction ? -amount.units : amount.units }

    /// Such as `$85` or `−$76`.
    package func amountText(in currency: Currency) -> String {
      (isDeduction ? "−" : "") + currency.format(amount)
    }
  }
}

extension Quote.Item: Codable {
  private enum CodingKeys: CodingKey {
    case code, label, amount
  }

  /// Reads an item, whose amount may be negative.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    let signed = try fields.decode(Decimal.self, forKey: .amount)
    guard let size = Amount(signed.magnitude) else {
      throw fields.fault(.amount, mustBe: "an amount with at most four decimals")
    }
    try self.init(
      code: fields.decode(Code.self, forKey: .code),
      label: fields.decode(String.self, forKey: .label),
      signedUnits: signed < 0 ? -size.units : size.units)
  }

  /// Writes the item, with a negative amount for a deduction.
  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encode(code, forKey: .code)
    try fields.encode(label, forKey: .label)
    if isDeduction {
      try fields.encode(-amount.decimal, forKey: .amount)
    } else {
      try fields.encode(amount, forKey: .amount)
    }
  }
}

extension Quote.Line {
  /// The items as the four kinds of line, whose list is closed.
  static func folding(_ items: [Quote.Item]) -> [Quote.Line] {
    [Kind.nights, .extraGuests, .cleaning, .service].compactMap { kind in
      let own = items.filter { Kind(holding: $0.code) == kind }
      let units = own.reduce(0) { $0 &+ $1.signedUnits }
      guard units > 0 else { return nil }
      return Quote.Line(
        kind: kind, label: ChargeLabels.label(folding: own), amount: Amount(units: units))
    }
  }
}

extension Quote.Line.Kind {
  fileprivate init(holding code: Quote.Item.Code) {
    self =
      switch code {
      case .nights, .discount: .nights
      case .extraGuests, .pets: .extraGuests
      case .cleaning: .cleaning
      default: .service
      }
  }
}
