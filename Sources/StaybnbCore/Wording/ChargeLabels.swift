/// The words for each charge of one quote.
struct ChargeLabels {
  let currency: Currency
  let nights: Int
  let pets: Int
  let taxes: [Rates.Tax]
  /// Every price that a night has.
  let prices: [Amount]

  func describe(_ charge: TripPricer.Charge) -> (Quote.Item.Code, String) {
    switch charge {
    case .nights: (.nights, nightsLabel)
    case .discount(let minNights, let percent):
      (.discount, "\(Self.discountName(minNights: minNights)) (\(percent)%)")
    case .extraGuests(let count):
      (.extraGuests, "\(Wording.count(count, "extra guest")) × \(nightsText)")
    case .pets: (.pets, "Fee for \(Wording.count(pets, "pet"))")
    case .cleaning: (.cleaning, "Cleaning fee")
    case .service: (.service, "Service fee")
    case .tax(let place): (.tax, taxes[place].name)
    }
  }

  /// The label of a line that several items are folded into.
  static func label(folding items: [Quote.Item]) -> String {
    guard let first = items.first else { return "" }
    if let tax = items.last, tax.code == .tax {
      return first.code == .tax ? "Taxes" : "\(first.label) and taxes"
    }
    return items.dropFirst().reduce(first.label) { label, item in
      label + (item.isDeduction ? ", less " : " and ") + item.label.lowercased()
    }
  }

  private var nightsText: String { Wording.count(nights, "night") }

  private var nightsLabel: String {
    guard let lowest = prices.min(), let highest = prices.max() else { return nightsText }
    return lowest == highest
      ? "\(currency.format(lowest)) × \(nightsText)"
      : "\(nightsText) at \(currency.format(lowest)) to \(currency.format(highest))"
  }

  private static func discountName(minNights: Int) -> String {
    switch minNights {
    case 7: "Weekly discount"
    case 28...31: "Monthly discount"
    default: "Discount from \(Wording.count(minNights, "night"))"
    }
  }
}
