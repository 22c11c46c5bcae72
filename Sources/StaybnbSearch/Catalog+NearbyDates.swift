import MapClustering
import StaybnbCore

extension Catalog {
  /// How many stays may be tried in all, counted once for each date. It keeps a hopeless search of
  /// a large catalogue as quick as a few ordinary ones.
  private static let nearbyBudget = 500_000

  /// The nearest dates on which a search of an area, or of everywhere, finds stays: an earlier and
  /// a later trip of the same length, and a week where one begins nearer than both, since high
  /// seasons often take nothing shorter. They are in order, and at most a year away.
  package func nearbyDates(for query: SearchQuery, in context: SearchContext) -> [NearbyDates] {
    let filter = query.filter
    guard let asked = filter.dates, let totals = Self.range(filter.minTotal, filter.maxTotal)
    else { return [] }
    var anyTime = filter
    (anyTime.dates, anyTime.minTotal, anyTime.maxTotal) = (nil, nil, nil)
    let candidates: PositionSet
    switch query.scope {
    case .everywhere:
      candidates = index.positions(matching: clusterFilter(for: anyTime, in: context))
    case .area(let box):
      candidates = index.positions(matching: clusterFilter(for: anyTime, in: context), in: box)
    case .marker, .listings: return []
    }
    guard !candidates.isEmpty else { return [] }

    let start = context.open.nearestArrival(to: asked)
    func offer(shiftedBy days: Int, nights: Int) -> NearbyDates? {
      guard let dates = StayDates(from: start.adding(days: days), nights: nights),
        dates != asked, context.open.includes(dates)
      else { return nil }
      var stays = candidates
      keepBookable(&stays, on: dates, rules: context.rules)
      if filter.minTotal != nil || filter.maxTotal != nil {
        let cards = CardTotals(
          of: self, dates: dates, party: filter.party, pricing: context.pricing)
        stays.keep { totals.contains(cards[$0]) }
      }
      return stays.isEmpty ? nil : NearbyDates(dates: dates, total: stays.count)
    }
    func first(of shifts: some Sequence<Int>, nights: Int) -> NearbyDates? {
      for days in shifts {
        if let found = offer(shiftedBy: days, nights: nights) { return found }
      }
      return nil
    }

    let reach = (1...365).nearest(to: Self.nearbyBudget / candidates.count)
    var found = [
      first(of: (1...reach).lazy.map { -$0 }, nights: asked.nights),
      first(of: 0...reach, nights: asked.nights),
    ].compactMap { $0 }
    if asked.nights <= 7 {
      let nearest = found.map { abs(start.days(until: $0.dates.checkIn)) }.min() ?? reach
      let shifts = (0..<min(nearest, 7)).flatMap { $0 == 0 ? [0] : [-$0, $0] }
      if let week = first(of: shifts, nights: 7) { found.append(week) }
    }
    return found.sorted { $0.dates.checkIn < $1.dates.checkIn }
  }
}
