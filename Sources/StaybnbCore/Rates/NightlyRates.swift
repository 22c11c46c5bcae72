/// As much of a stay's rates as a calendar needs to price any night and to apply seasons' rules.
struct NightlyRates: Hashable, Sendable {
  let currency: Currency
  let tariff: Tariff
  private let basePrice: Amount
  /// Only the weekend price and the seasons.
  private let rates: Rates

  init(of listing: Listing, in currency: Currency) {
    self.init(currency: currency, basePrice: listing.pricePerNight, rates: listing.rates ?? Rates())
  }

  private init(currency: Currency, basePrice: Amount, rates: Rates) {
    self.currency = currency
    self.basePrice = basePrice
    self.rates = Rates(weekendPrice: rates.weekendPrice, seasons: rates.seasons)
    tariff = Tariff(rates: self.rates)
  }

  func prices(on dates: StayDates) -> [Amount] {
    TripPricer(pricing: .standard.with(currency), dates: dates)
      .nightPrices(base: basePrice, tariff: tariff)
  }
}

extension NightlyRates: Codable {
  private enum CodingKeys: CodingKey {
    case currency, price
  }

  init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    try self.init(
      currency: fields.decode(Currency.self, forKey: .currency),
      basePrice: fields.decode(Amount.self, forKey: .price), rates: Rates(from: decoder))
  }

  func encode(to encoder: any Encoder) throws {
    try rates.encode(to: encoder)
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encode(currency, forKey: .currency)
    try fields.encode(basePrice, forKey: .price)
  }
}
