import MapClustering
import StaybnbCore
import StaybnbDatabase
import StaybnbSearch

/// Finding stays, in a list and on the map.
extension GuestService {
  private static let mostOutlines = 1000
  /// The points that an outline must span to be worth drawing.
  private static let smallestOutline = 3.0

  package func overview() -> CatalogOverview {
    let snapshot = snapshot
    let (settings, catalog) = (snapshot.settings, snapshot.catalog)
    var overview = CatalogOverview(
      name: settings.name, contact: settings.contact, today: settings.today(at: clock.now),
      isSample: settings.isSample, pricing: settings.pricing, count: catalog.count,
      categories: catalog.categories, amenities: catalog.amenities, mostGuests: catalog.mostGuests)
    overview.mostPets = catalog.mostPets
    overview.mostBedrooms = catalog.mostBedrooms
    overview.searchesByTotal = true
    overview.sendsMail = view(settings).sendsMail
    overview.openNights = settings.calendarRules.openNights(today: overview.today)
    return overview
  }

  package func search(_ query: SearchQuery, limit: Int, cursor: String?) throws -> SearchPage {
    try query.check()
    try Self.check(limit: limit)
    let snapshot = snapshot
    let context = try snapshot.context(for: query.filter, at: clock)
    let results = try snapshot.catalog.search(query, limit: limit, cursor: cursor, in: context)
    let offers = try offers(of: results.ids, foundBy: query, in: snapshot)
    var page = SearchPage(
      total: results.total - (results.ids.count - offers.count), frame: results.frame,
      offers: offers, next: results.next)
    if results.total == 0, limit > 0 {
      page.nearbyDates = snapshot.catalog.nearbyDates(for: query, in: context)
    }
    return page
  }

  package func markers(
    for query: SearchQuery, layout: MarkerLayout, in area: BoundingBox, at zoom: ZoomLevel
  ) throws -> MarkerSet {
    let size = area.size(atZoom: zoom)
    guard max(size.width, size.height).rounded() <= Double(ViewSize.largestSide) else {
      let limit = Wording.count(ViewSize.largestSide, "point")
      throw StayError.invalid("bbox", mustBe: "at most \(limit) a side at zoom \(zoom.value)")
    }
    return try searching(query.filter) {
      $0.markers(for: query, layout: layout, in: area, at: zoom, in: $1)
    }
  }

  package func marker(
    holding id: Listing.ID, for query: SearchQuery, layout: MarkerLayout, at zoom: ZoomLevel
  ) throws -> PricedMarker? {
    try searching(query.filter) {
      $0.marker(holding: id, for: query, layout: layout, at: zoom, in: $1)
    }
  }

  package func places(matching text: String, in area: BoundingBox?, limit: Int) throws -> [Place] {
    try Self.check(limit: limit)
    return snapshot.catalog.places(matching: text, in: area, limit: limit)
  }

  package func prices(matching filter: StayFilter) throws -> PriceHistogram {
    try searching(filter) { $0.prices(matching: filter, in: $1) }
  }

  package func totals(matching filter: StayFilter) throws -> PriceHistogram {
    try searching(filter) { $0.totals(matching: filter, in: $1) }
  }

  /// The neighbourhoods in an area, largest first, with only the corners that show there.
  package func outlines(in area: BoundingBox, at zoom: ZoomLevel) throws -> [Outline] {
    let span = Self.smallestOutline * Outline.degreesPerPoint(atZoom: zoom.value)
    return try database.read { try $0.outlines(in: area, spanning: span, limit: Self.mostOutlines) }
      .map { $0.simplified(for: area, at: zoom) }
      .filter { !$0.polygons.isEmpty }
  }

  private func searching<Answer>(_ filter: StayFilter, _ ask: (Catalog, SearchContext) -> Answer)
    throws -> Answer
  {
    let snapshot = snapshot
    return ask(snapshot.catalog, try snapshot.context(for: filter, at: clock))
  }

  /// Reads and prices the stays of a page. Where the database has moved on from the snapshot, they
  /// are searched again as they are now, so that no card contradicts the filter or the order.
  private func offers(of ids: [Listing.ID], foundBy query: SearchQuery, in snapshot: SearchSnapshot)
    throws -> [Offer]
  {
    guard !ids.isEmpty else { return [] }
    let (listings, newer) = try database.read { transaction in
      let (listings, calendars, revision) = try transaction.cards(ids)
      guard let revision, revision != snapshot.revision else {
        return (listings, SearchSnapshot?.none)
      }
      let (stays, settings) = (Array(listings.values), try transaction.settings())
      return (listings, try .load(stays, calendars: calendars, settings: settings, at: clock))
    }
    var ids = ids
    if let newer {
      var query = query
      if case .marker = query.scope { query.scope = .everywhere }
      let context = try newer.context(for: query.filter, at: clock)
      ids = try newer.catalog.search(query, limit: ids.count, cursor: nil, in: context).ids
    }
    let pricing = (newer ?? snapshot).settings.pricing
    return ids.compactMap { listings[$0] }.map { listing in
      let quote = pricing.quote(for: listing, on: NearestTrip(at: listing, for: query.filter))
      return Offer(listing: listing.published(in: pricing.currency), quote: quote)
    }
  }

  private static func check(limit: Int) throws(StayError) {
    guard SearchQuery.pageSizes.contains(limit) else {
      throw .invalid("limit", mustBe: "from 0 to \(SearchQuery.pageSizes.upperBound)")
    }
  }
}
