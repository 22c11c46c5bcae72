/// A catalogue's currency and default fees, from which every quote is derived.
public struct Pricing: Hashable, Sendable, Codable {
  /// The currency of every amount in the catalogue.
  public let currency: Currency
  /// The cleaning fee of a stay that has none of its own.
  public let cleaningFee: Amount
  /// The service fee, in percent of the price of the nights, from 0 to 100.
  public let servicePercent: Amount

  /// Dollars, a cleaning fee of 85 and a service fee of 14%.
  public static let standard = Pricing(checked: .usd, cleaningFee: 85, servicePercent: 14)

  /// Makes a pricing, or throws where a fee is out of range.
  public init(currency: Currency, cleaningFee: Amount, servicePercent: Amount) throws(StayError) {
    var faults: [StayError.Fault] = []
    if !ListingField.cleaningFee.allows(cleaningFee) {
      faults.append(StayError.Fault("cleaningFee", mustBe: ListingField.cleaningFee.expectation))
    }
    if servicePercent > 100 {
      faults.append(StayError.Fault("servicePercent", mustBe: "from 0 to 100"))
    }
    try StayError.check(faults)
    self.init(checked: currency, cleaningFee: cleaningFee, servicePercent: servicePercent)
  }

  private init(checked currency: Currency, cleaningFee: Amount, servicePercent: Amount) {
    self.currency = currency
    self.cleaningFee = cleaningFee
    self.servicePercent = servicePercent
  }

  /// Reads a pricing, with the same checks as the memberwise initialiser.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    try self.init(
      currency: fields.decode(Currency.self, forKey: .currency),
      cleaningFee: fields.decode(Amount.self, forKey: .cleaningFee),
      servicePercent: fields.decode(Amount.self, forKey: .servicePercent))
  }

  /// The same fees in another currency.
  package func with(_ currency: Currency) -> Pricing {
    Pricing(checked: currency, cleaningFee: cleaningFee, servicePercent: servicePercent)
  }
}
