import StaybnbCore
import StaybnbTestSupport

/// Stays, rates and trips that lean towards the edges: New Year, 29 February 2028, fractions of a
/// cent, overlapping seasons and trips of more than 64 nights.
extension SeededRandom {
  static let words = ["mill", "barn", "loft", "harbour", "orchard"]

  mutating func maybe<Value>(_ chance: Double, _ make: (inout Self) -> Value) -> Value? {
    self.chance(chance) ? make(&self) : nil
  }

  mutating func amount(_ major: ClosedRange<Int>) -> Amount {
    let fraction = pick([0, 0, 5000, 50, 5, integer(0...9999)])
    return Amount(units: Int64(integer(major) * 10_000 + fraction))
  }

  /// From 1 January 2027 on. Some are beyond the nights for which search keeps bits.
  mutating func day() -> Day {
    Day.of(month: 1, 1).adding(days: pick([0, 50, 170, 355, 415, 440]) + integer(0...18))
  }

  mutating func dates(nights: Int? = nil) throws -> StayDates {
    let checkIn = day()
    let nights = nights ?? (chance(0.08) ? integer(28...140) : integer(1...9))
    return try StayDates(checkIn: checkIn, checkOut: checkIn.adding(days: nights))
  }

  mutating func stay(_ number: Int) throws -> Listing {
    let place = (38 + self.number(), -9 + self.number())
    return try .fixture(number, price: amount(40...300), at: place) { stay in
      stay.title = pick(2, of: Self.words).joined(separator: " ")
      stay.location = maybe(0.8) { $0.pick(["Alfama, Lisbon", "Belem, Lisbon", "Porto"]) }
      stay.category = maybe(0.8) { $0.pick([.cabin, .villa, .loft]) }
      stay.guests = integer(1...6)
      stay.bedrooms = maybe(0.8) { $0.integer(0...4) }
      stay.amenities = chance(0.5) ? ["Pets allowed"] : []
      stay.cleaningFee = maybe(0.6) { $0.amount(0...60) }
      stay.extraGuestFee = maybe(0.3) { $0.amount(0...20) }
      stay.includedGuests = maybe(0.5) { $0.integer(1...3) }
      stay.minNights = maybe(0.3) { $0.integer(1...6) }
      stay.maxNights = maybe(0.2) { $0.integer(6...30) }
      stay.rates = maybe(0.8) { $0.rates() }
    }
  }

  mutating func settings() throws -> CatalogSettings {
    var settings = try CatalogSettings().applying(
      .init(
        timeZone: "GMT", cleaningFee: pick([0, 85]), servicePercent: amount(0...20),
        bookingWindow: .some(maybe(0.4) { $0.pick([365, 430]) }), noticeDays: pick([0, 0, 3]),
        gapNights: pick([0, 1, 3])))
    settings.pricing = settings.pricing.with(Currency(pick(["EUR", "JPY", "KWD"])) ?? .usd)
    return settings
  }

  mutating func filter() throws -> StayFilter {
    var filter = StayFilter(dates: chance(0.8) ? try dates() : nil)
    if chance(0.3) { filter.text = String(pick(Self.words + ["lisbon"]).prefix(integer(2...6))) }
    filter.category = maybe(0.1) { $0.pick([.cabin, .villa]) }
    filter.guests = maybe(0.5) { $0.integer(1...4) }
    filter.children = chance(0.3) ? integer(0...(filter.guests ?? 3) - 1) : 0
    filter.pets = chance(0.2) ? integer(1...3) : 0
    filter.bedrooms = maybe(0.2) { $0.integer(0...3) }
    filter.maxPrice = maybe(0.1) { $0.amount(100...300) }
    filter.minTotal = maybe(0.2) { $0.amount(200...900) }
    filter.maxTotal = maybe(0.3) { $0.amount(600...2500) }
    return filter
  }

  private mutating func rates() -> Rates {
    Rates(
      weekendPrice: maybe(0.5) { $0.amount(50...300) },
      seasons: (0..<integer(0...5)).map { _ in season() },
      discounts: pick(integer(0...3), of: [3, 7, 28]).map {
        .init(minNights: $0, percent: amount(1...40))
      }, petFee: maybe(0.5) { $0.amount(0...40) }, maxPets: maybe(0.3) { $0.integer(0...3) },
      taxes: (0..<integer(0...2)).map { _ in .init(name: "Tax", charge: taxCharge()) })
  }

  private mutating func taxCharge() -> Rates.Tax.Charge {
    guard chance(0.6) else { return .percent(amount(0...20)) }
    let basis = pick(Rates.Tax.Basis.allCases)
    let most = basis == .stay ? nil : maybe(0.5) { $0.integer(1...7) }
    return .amount(amount(0...5), per: basis, maxNights: most)
  }

  private mutating func season() -> Season {
    let first = chance(0.1) ? Day.of(month: 1, 1).adding(days: 424) : day()
    let end = first.adding(days: pick([1, integer(2...12), integer(20...300)]))
    let isYearly = chance(0.6)
    func edge(_ day: Day) -> Season.Edge { isYearly ? .yearly(MonthDay(day)) : .once(day) }
    var season = Season(from: edge(first), until: edge(end))
    season.minNights = maybe(0.3) { $0.integer(1...7) }
    if chance(0.2) { season.arrivalDays = Set(pick(integer(1...3), of: Weekday.allCases)) }
    if season.minNights == nil || chance(0.7) {
      season.price = amount(30...500)
      season.weekendPrice = maybe(0.4) { $0.amount(30...500) }
    }
    return season
  }
}
