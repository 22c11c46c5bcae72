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

  /// What a stay costs. Throws where the listing does not take that many guests or nights.
  public func quote(for listing: Listing, nights: Int, guests: Int) throws(StayError) -> Quote {
    try listing.check(nights: nights, guests: guests)
    return quote(for: listing, nearNights: nights, guests: guests)
  }

  /// What the nearest stay that the listing accepts costs: 5 nights for 2 unless told otherwise.
  public func quote(for listing: Listing, nearNights nights: Int?, guests: Int?) -> Quote {
    let trip = NearestTrip(at: listing, nights: nights, guests: guests)
    let (nights, guests) = (trip.nights, trip.guests)
    let nightsText = Wording.count(nights, "night")
    let rent = listing.pricePerNight.units * Int64(nights)
    let extraGuests = max(0, guests - (listing.includedGuests ?? 1))
    let extra = (listing.extraGuestFee ?? 0).units * Int64(extraGuests * nights)
    let lines: [(Quote.Line.Kind, String, Int64)] = [
      (.nights, "\(currency.format(listing.pricePerNight)) × \(nightsText)", rent),
      (.extraGuests, "\(Wording.count(extraGuests, "extra guest")) × \(nightsText)", extra),
      (.cleaning, "Cleaning fee", (listing.cleaningFee ?? cleaningFee).units),
      (.service, "Service fee", serviceFee(onUnits: rent)),
    ]
    return Quote(
      nights: nights, guests: guests, currency: currency,
      lines: lines.filter { $0.2 > 0 }.map {
        Quote.Line(kind: $0.0, label: $0.1, amount: Amount(units: $0.2))
      })
  }

  /// The percentage, rounded down to a whole major unit.
  private func serviceFee(onUnits rent: Int64) -> Int64 {
    let divisor = 100 * Amount.unitsPerMajor * Amount.unitsPerMajor
    let product = rent.multipliedFullWidth(by: servicePercent.units)
    return divisor.dividingFullWidth(product).quotient * Amount.unitsPerMajor
  }
}
