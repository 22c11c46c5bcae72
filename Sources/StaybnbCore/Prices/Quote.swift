/// The all-in price of one stay, line by line. ``Pricing`` makes it.
public struct Quote: Hashable, Sendable {
  /// One of four kinds of charge, which may hold several ``Item``s. Those of zero are left out.
  public struct Line: Hashable, Sendable, Codable {
    /// What a charge is for.
    public enum Kind: String, Sendable, Codable {
      /// The nights, less any discount.
      case nights
      /// The fee for guests beyond those that the nightly price covers, and for pets.
      case extraGuests
      /// Cleaning, once a stay.
      case cleaning
      /// The service fee and taxes.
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
  /// Whom it covers.
  public let party: Party
  /// The currency of every amount.
  public let currency: Currency
  /// The charges in four kinds. They add up to the same total as ``items``.
  public let lines: [Line]
  /// Every charge and discount, in the order in which they are shown.
  public let items: [Item]
  /// The price of each night, in order, or none where the quote is not for dates.
  public let nightPrices: [Amount]

  /// Makes a quote from charges that were worked out elsewhere, or agreed earlier.
  public init(nights: Int, guests: Int, currency: Currency, lines: [Line]) {
    self.nights = nights
    party = Party(guests: guests)
    self.currency = currency
    self.lines = lines
    items = lines.map(Item.init)
    nightPrices = []
  }

  package init(nights: Int, party: Party, currency: Currency, items: [Item], nightPrices: [Amount])
  {
    self.nights = nights
    self.party = party
    self.currency = currency
    lines = Line.folding(items)
    self.items = items
    self.nightPrices = nightPrices
  }

  /// How many guests it covers.
  public var guests: Int { party.guests }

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
    case nights, guests, children, pets, currency, lines, items, nightPrices, total
  }

  /// Reads a quote. The total is always worked out from the lines.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    nights = try fields.decode(Int.self, forKey: .nights)
    party = try Party(
      guests: fields.decode(Int.self, forKey: .guests), children: fields.integer(.children) ?? 0,
      pets: fields.integer(.pets) ?? 0)
    currency = try fields.decode(Currency.self, forKey: .currency)
    lines = try fields.decode([Line].self, forKey: .lines)
    items = try fields.decodeIfPresent([Item].self, forKey: .items) ?? lines.map(Item.init)
    nightPrices = try fields.decodeIfPresent([Amount].self, forKey: .nightPrices) ?? []
  }

  /// Writes the quote with its total.
  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encode(nights, forKey: .nights)
    try fields.encode(guests, forKey: .guests)
    try fields.encode(party.children, forKey: .children)
    try fields.encode(party.pets, forKey: .pets)
    try fields.encode(currency, forKey: .currency)
    try fields.encode(lines, forKey: .lines)
    try fields.encode(items, forKey: .items)
    if !nightPrices.isEmpty { try fields.encode(nightPrices, forKey: .nightPrices) }
    try fields.encode(total, forKey: .total)
  }
}
