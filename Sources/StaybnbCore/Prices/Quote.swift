/// The all-in price of one stay, line by line. ``Pricing`` makes it.
public struct Quote: Hashable, Sendable {
  /// One charge. Charges of zero are left out.
  public struct Line: Hashable, Sendable, Codable {
    /// What a charge is for.
    public enum Kind: String, Sendable, Codable {
      /// The nightly price times the nights.
      case nights
      /// The fee for guests beyond those that the nightly price covers.
      case extraGuests
      /// Cleaning, once a stay.
      case cleaning
      /// A percentage of the price of the nights.
      case service
    }

    /// What the charge is for.
    public let kind: Kind
    /// The words for guests, such as "$120 × 5 nights".
    public let label: String
    /// The charge.
    public let amount: Amount

    /// Makes a charge.
    public init(kind: Kind, label: String, amount: Amount) {
      self.kind = kind
      self.label = label
      self.amount = amount
    }
  }

  /// How many nights it covers.
  public let nights: Int
  /// How many guests it covers.
  public let guests: Int
  /// The currency of every amount.
  public let currency: Currency
  /// The charges, in the order in which they are shown.
  public let lines: [Line]

  /// Makes a quote from charges that were worked out elsewhere, or agreed earlier.
  public init(nights: Int, guests: Int, currency: Currency, lines: [Line]) {
    self.nights = nights
    self.guests = guests
    self.currency = currency
    self.lines = lines
  }

  /// The sum of the lines.
  public var total: Amount {
    Amount(units: lines.reduce(0) { $0 + min($1.amount.units, .max - $0) })
  }

  /// The total as guests read it, such as `$769`.
  package var totalText: String { currency.format(total) }

  /// What the total covers, to follow it: "for 5 nights".
  package var coverageText: String { "for \(Wording.count(nights, "night"))" }
}

extension Quote: Codable {
  private enum CodingKeys: String, CodingKey {
    case nights, guests, currency, lines, total
  }

  /// Reads a quote. The total is always worked out from the lines.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    nights = try fields.decode(Int.self, forKey: .nights)
    guests = try fields.decode(Int.self, forKey: .guests)
    currency = try fields.decode(Currency.self, forKey: .currency)
    lines = try fields.decode([Line].self, forKey: .lines)
  }

  /// Writes the quote with its total.
  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encode(nights, forKey: .nights)
    try fields.encode(guests, forKey: .guests)
    try fields.encode(currency, forKey: .currency)
    try fields.encode(lines, forKey: .lines)
    try fields.encode(total, forKey: .total)
  }
}
