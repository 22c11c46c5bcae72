/// Makes up one sample stay's rates. The taxes are as fictional as the stays.
struct SampleRates {
  private var random: SeededRandom
  private let basePrice: Double
  private let usualMinNights: Int
  private let isSouthern: Bool
  private let terrain: Terrain

  /// Takes its own stream of random numbers, so that rates and the rest of a stay vary apart.
  init(seed: UInt64, offset: Int, listing: Listing, terrain: Terrain) {
    random = SeededRandom(seed: ~seed, stream: offset)
    basePrice = Double(listing.pricePerNight.wholePart)
    usualMinNights = listing.nightRange.lowerBound
    isSouthern = listing.latitude < 0
    self.terrain = terrain
  }

  /// Half of the stays have seasons. Taxes go by the destination.
  mutating func rates(in destination: Destination, takesPets: Bool) -> Rates? {
    var rates = Rates(taxes: destination.taxes)
    if random.chance(0.5) {
      rates.seasons = seasons()
      if random.chance(0.6) { rates.weekendPrice = price(times: 1.1...1.3) }
    }
    if random.chance(0.45) {
      rates.discounts = [.init(minNights: 7, percent: random.pick([5, 10, 10, 15]))]
      if random.chance(0.6) {
        rates.discounts.append(.init(minNights: 28, percent: random.pick([20, 25, 30])))
      }
    }
    if takesPets, random.chance(0.6) { rates.petFee = random.pick([15, 20, 30]) }
    return rates.isEmpty ? nil : rates
  }

  private mutating func seasons() -> [Season] {
    let (high, low) =
      isSouthern
      ? (("12-15", "03-01"), ("06-01", "09-01")) : (("06-15", "09-01"), ("11-01", "03-01"))
    var summer = season("Summer", high, times: 1.25...1.6)
    if random.chance(0.3) {
      let isWeekly = terrain != .city && random.chance(0.4)
      summer?.minNights = max(usualMinNights, isWeekly ? 7 : 3)
      summer?.arrivalDays = isWeekly ? [.saturday] : []
    }
    let quiet = random.chance(0.6) ? season("Low season", low, times: 0.7...0.9) : nil
    let newYear = random.chance(0.5) ? season("New Year", ("12-29", "01-02"), times: 1.6...2) : nil
    return [summer, quiet, newYear].compactMap { $0 }
  }

  private mutating func season(
    _ name: String, _ edges: (String, String), times: ClosedRange<Double>
  )
    -> Season?
  {
    guard let from = Season.Edge(edges.0), let until = Season.Edge(edges.1) else { return nil }
    return Season(name: name, from: from, until: until, price: price(times: times))
  }

  private mutating func price(times factors: ClosedRange<Double>) -> Amount {
    SampleStay.dollars(basePrice * random.number(factors))
  }
}

extension Destination {
  fileprivate var taxes: [Rates.Tax] {
    switch name {
    case "Lisbon, Portugal", "Tuscany, Italy":
      [.init(name: "Tourist tax", charge: .amount(2, per: .adultNight, maxNights: 7))]
    case "Paris, France", "Chamonix, France":
      [.init(name: "Visitor tax", charge: .amount(3, per: .adultNight, maxNights: nil))]
    case "Amsterdam, Netherlands", "New York, United States", "Joshua Tree, United States":
      [.init(name: "Lodging tax", charge: .percent(6))]
    default: []
    }
  }
}
