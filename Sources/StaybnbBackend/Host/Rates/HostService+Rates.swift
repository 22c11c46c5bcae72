import StaybnbCore
import StaybnbDatabase

/// A stay's rates, and what they come to over the coming year.
package struct StayRates: Sendable {
  package let listing: Listing
  package let currency: Currency
  package let today: Day
  package let openNights: OpenNights
  package let year: [RateRun]
}

/// What came of a change to rates.
package struct RatesOutcome: Equatable, Sendable {
  package let currency: Currency
  /// How many stays it was made for, and how many of them were not that way already.
  package fileprivate(set) var stays = 0
  package fileprivate(set) var changed = 0
  /// How many of the changed stays had a season, discount or tax that the new one replaced.
  package fileprivate(set) var replaced = 0
  /// How many of the stays take no pets.
  package fileprivate(set) var withoutPets = 0
  /// The lowest and highest price that was set, if any was.
  package fileprivate(set) var prices: ClosedRange<Amount>?
  package fileprivate(set) var weekendPrices: ClosedRange<Amount>?
}

/// Showing and changing rates.
extension HostService {
  package func rates(of stay: Listing.ID) throws -> StayRates {
    let (listing, settings) = try database.read { try ($0.existingListing(stay), $0.settings()) }
    let (currency, today) = (settings.pricing.currency, settings.today(at: clock.now))
    return StayRates(
      listing: listing, currency: currency, today: today,
      openNights: settings.calendarRules.openNights(today: today),
      year: RateRun.year(of: listing, in: currency, from: today))
  }

  /// Changes the rates of one stay, or with nil of every stay, a page at a time. Throws an error
  /// with a fault for each value that is refused, and then no stay has changed.
  ///
  /// With a `version`, it throws ``EditConflict`` where the one stay has been saved since.
  @discardableResult
  package func changeRates(_ change: RatesChange, of stay: Listing.ID?, seenAt version: Int? = nil)
    throws -> RatesOutcome
  {
    try database.write { transaction in
      var outcome = RatesOutcome(currency: try transaction.settings().pricing.currency)
      try change.check(in: outcome.currency, today: transaction.today(by: clock))
      func save(_ stays: [Listing]) throws {
        try transaction.save(stays.compactMap { try outcome.make(change, at: $0) })
      }
      if let stay {
        try save([transaction.stayToEdit(stay, seenAt: version)])
        return outcome
      }
      var last: Listing.ID?
      repeat {
        let page = try transaction.listings(after: last, limit: 200)
        try save(page.items)
        last = page.next
      } while last != nil
      return outcome
    }
  }

  /// Gives some nights of each stay one price, and keeps their rules on arrival. All change, or none.
  package func setPrice(_ price: Amount, on dates: StayDates, of stays: [Listing.ID]) throws {
    try database.write { transaction in
      var outcome = RatesOutcome(currency: try transaction.settings().pricing.currency)
      try dates.checkIsNotOver(on: transaction.today(by: clock))
      guard dates.nights <= 731 else {
        throw StayError(.againstRules, "at most two years of nights can be priced at once")
      }
      let change = RatesChange.priceNights(dates, price)
      try change.check(in: outcome.currency, today: dates.checkIn)
      for id in stays {
        guard let stay = try outcome.make(change, at: transaction.existingListing(id)) else {
          continue
        }
        try transaction.save([stay])
      }
    }
  }

  /// What a trip would cost a guest, also at a stay that is unlisted or taken.
  package func quote(for stay: Listing, on dates: StayDates, party: Party) throws -> Quote {
    try settings().pricing.quote(for: stay, nights: dates.nights, from: dates.checkIn, party: party)
  }
}

extension RatesChange {
  /// Throws for what no stay could take, so that the error names none.
  fileprivate func check(in currency: Currency, today: Day) throws {
    _ = try effect(on: Rates(), base: 100, in: currency)
    switch self {
    case .setSeason(let season, _, _), .addSeason(let season):
      guard season.isOver(on: today) else { return }
      try StayError.check([StayError.Fault("until", mustBe: "after today, which is \(today)")])
    default: break
    }
  }
}

extension RatesOutcome {
  /// Counts one stay, and returns it where it must be saved.
  fileprivate mutating func make(_ change: RatesChange, at stay: Listing) throws -> Listing? {
    let before = stay.rates ?? Rates()
    let effect: RatesChange.Effect
    do {
      effect = try change.effect(on: before, base: stay.pricePerNight, in: currency)
    } catch let error as StayError {
      let place = ", which it would not be at '\(stay.title)'"
      try StayError.check(error.faults.map { .init($0.field, mustBe: $0.expectation + place) })
      throw error
    }
    var stay = stay
    stay.rates = effect.rates.isEmpty ? nil : effect.rates
    // A stay that is saved without reviews keeps its stored ones, which spares writing them.
    stay.reviews = []
    stays += 1
    if stay.petRange.upperBound == 0 { withoutPets += 1 }
    prices = Self.widened(prices, to: effect.price)
    weekendPrices = Self.widened(weekendPrices, to: effect.weekendPrice)
    guard effect.rates != before else { return nil }
    changed += 1
    if effect.replaces { replaced += 1 }
    return stay
  }

  private static func widened(_ range: ClosedRange<Amount>?, to price: Amount?)
    -> ClosedRange<Amount>?
  {
    price.map { min($0, range?.lowerBound ?? $0)...max($0, range?.upperBound ?? $0) } ?? range
  }
}
