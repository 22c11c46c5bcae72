import MapClustering
import StaybnbCore

/// What a catalogue answers.
extension Catalog {
  /// A page of a search, before its stays are read from the database.
  package struct Results {
    package let total: Int
    package let frame: BoundingBox?
    package let ids: [Listing.ID]
    package let next: String?
  }

  /// The first `limit` matches after `cursor`. O(matches).
  package func search(_ query: SearchQuery, limit: Int, cursor: String?, in context: SearchContext)
    throws -> Results
  {
    let start = try cursor.map(Rank.init(cursor:))
    let filter = clusterFilter(for: query.filter, in: context)
    guard let matches = matches(in: query.scope, filter: filter) else {
      throw StayError(.notFound, "There is no such marker with these filters")
    }
    // One more than the page holds tells whether another page follows.
    let first: [Rank] =
      switch query.order {
      case _ where limit == 0: []
      case .total, .totalDescending:
        ranking.first(
          limit + 1, of: matches, by: cardTotals(for: query.filter, in: context),
          descending: query.order == .totalDescending, after: start)
      default: ranking.first(limit + 1, of: matches, by: query.sort, after: start)
      }
    return Results(
      total: matches.count, frame: index.bounds(of: matches), ids: first.prefix(limit).map(\.id),
      next: first.count > limit ? first[limit - 1].cursor : nil)
  }

  package func markers(
    matching filter: StayFilter, in area: BoundingBox, at zoom: ZoomLevel, in context: SearchContext
  ) -> [StayMarker] {
    index.markers(in: area, at: zoom, matching: clusterFilter(for: filter, in: context))
  }

  package func marker(
    holding id: Listing.ID, matching filter: StayFilter, at zoom: ZoomLevel,
    in context: SearchContext
  ) -> StayMarker? {
    roster.positions[id].flatMap {
      index.marker(containing: $0, at: zoom, matching: clusterFilter(for: filter, in: context))
    }
  }

  package func places(matching text: String, in area: BoundingBox?, limit: Int) -> [Place] {
    roster.places.places(matching: text, in: area, limit: limit)
  }

  /// The spread of base prices under all of a filter but its price range. O(matches).
  package func prices(matching filter: StayFilter, in context: SearchContext) -> PriceHistogram {
    var filter = filter
    (filter.minPrice, filter.maxPrice) = (nil, nil)
    let matches = index.positions(matching: clusterFilter(for: filter, in: context))
    return priceScale.histogram(of: matches.lazy.map { [entries] in entries[$0].price.units })
  }

  /// The spread of cards' totals under all of a filter but its two ranges. O(matches).
  package func totals(matching filter: StayFilter, in context: SearchContext) -> PriceHistogram {
    var filter = filter
    (filter.minPrice, filter.maxPrice, filter.minTotal, filter.maxTotal) = (nil, nil, nil, nil)
    let matches = index.positions(matching: clusterFilter(for: filter, in: context))
    let totals = cardTotals(for: filter, in: context)
    return PriceScale(count: count) { totals[$0] }.histogram(of: matches.lazy.map { totals[$0] })
  }

  private func cardTotals(for filter: StayFilter, in context: SearchContext) -> CardTotals {
    CardTotals(of: self, dates: filter.dates, party: filter.party, pricing: context.pricing)
  }

  /// The stays in `scope` that pass `filter`, or nil where the scope is a marker that is not there.
  private func matches(in scope: SearchQuery.Scope, filter: ClusterFilter) -> PositionSet? {
    switch scope {
    case .everywhere:
      return index.positions(matching: filter)
    case .area(let box):
      return index.positions(matching: filter, in: box)
    case .marker(.cluster(let id)):
      return index.members(of: id, matching: filter)
    case .marker(.item(let id)):
      return roster.positions[id] == nil ? nil : matches(in: .listings([id]), filter: filter)
    case .listings(let ids):
      var chosen = PositionSet(capacity: count)
      for case let position? in ids.map({ roster.positions[$0] }) { chosen.insert(position) }
      if let subset = filter.subset { chosen.formIntersection(subset) }
      var filter = filter
      filter.subset = chosen
      return index.positions(matching: filter)
    }
  }
}
