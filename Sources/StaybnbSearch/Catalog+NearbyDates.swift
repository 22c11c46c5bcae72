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

    func offer(from day: Day, nights: Int) -> NearbyDates? {
      guard let dates = StayDates(from: day, nights: nights), context.open.includes(dates) else {
        return nil
      }
      var stays = candidates
      keepBookable(&stays, on: dates, rules: context.rules)
      if filter.minTotal != nil || filter.maxTotal != nil {
        let cards = CardTotals(
          of: self, dates: dates, party: filter.party, pricing: context.pricing)
        stays.keep { cards.isWithin(totals, at: $0) }
      }
      return stays.isEmpty ? nil : NearbyDates(dates: dates, total: stays.count)
    }
    func firstOffer(from days: [Day], nights: Int) -> NearbyDates? {
      for day in days {
        if let found = offer(from: day, nights: nights) { return found }
      }
      return nil
    }
    func distance(to day: Day) -> Int { abs(asked.checkIn.days(until: day)) }

    let reach = (2...365).nearest(to: Self.nearbyBudget / candidates.count)
    let (earlier, later) = context.open.arrivals(around: asked, count: reach)
    var found = [earlier, later].compactMap { firstOffer(from: $0, nights: asked.nights) }
    if asked.nights < 7 {
      let nearest = found.map { distance(to: $0.dates.checkIn) }.min() ?? 7
      let days = (earlier + later).filter { distance(to: $0) < min(nearest, 7) }
        .sorted { distance(to: $0) < distance(to: $1) }
      if let week = firstOffer(from: days, nights: 7) { found.append(week) }
    }
    return found.sorted { $0.dates.checkIn < $1.dates.checkIn }
  }
}
