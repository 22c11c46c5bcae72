import StaybnbCore

/// Consecutive nights of one stay with the same seasons, and so the same prices and rules.
package struct RateRun: Equatable, Sendable {
  package let dates: StayDates
  /// The last season listed that holds the nights. Nil where none does.
  package let season: Season?
  /// Of the nights from Sunday to Thursday. Nil where the run has none.
  package let price: Amount?
  /// Of the Friday and Saturday nights. Nil where the run has none.
  package let weekendPrice: Amount?
  /// The shortest stay that may begin in the run.
  package let minNights: Int
  /// Empty for any day.
  package let arrivalDays: [Weekday]

  /// The runs of the 365 nights from `today`. Prices and rules are read from the guests' calendar.
  static func year(of listing: Listing, in currency: Currency, from today: Day) -> [RateRun] {
    let seasons = listing.rates?.seasons ?? []
    var groups: [(seasons: [Int?], nights: [Day])] = []
    for night in (0..<365).map(today.adding) {
      let holding = seasons.indices.filter { seasons[$0].includes(nightOf: night) }
      let deciding = [holding.last, holding.last { seasons[$0].price != nil }]
      if groups.last?.seasons != deciding { groups.append((deciding, [])) }
      groups[groups.count - 1].nights.append(night)
    }

    let calendar = Availability(of: listing, in: currency, today: today)
    func isWeekend(_ night: Day) -> Bool { Weekday(of: night).hasWeekendNight }
    return groups.compactMap { deciding, nights in
      guard let dates = StayDates(from: nights[0], nights: nights.count) else { return nil }
      let rule = calendar.arrivalRule(on: dates.checkIn)
      return RateRun(
        dates: dates, season: deciding[0].map { seasons[$0] },
        price: nights.first { !isWeekend($0) }.flatMap(calendar.price),
        weekendPrice: nights.first(where: isWeekend).flatMap(calendar.price),
        minNights: rule.nightRange.lowerBound, arrivalDays: rule.arrivalDays)
    }
  }
}
