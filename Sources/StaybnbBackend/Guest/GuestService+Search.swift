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
    return CatalogOverview(
      name: settings.name, contact: settings.contact, today: settings.today(at: clock.now),
      isSample: settings.isSample, pricing: settings.pricing, count: catalog.count,
      categories: catalog.categories, amenities: catalog.amenities, mostGuests: catalog.mostGuests)
  }

  package func search(_ query: SearchQuery, limit: Int, cursor: String?) throws -> SearchPage {
    try query.check()
    try Self.check(limit: limit)
    let filter = query.filter
    let results = try catalog(for: filter).search(query, limit: limit, cursor: cursor)
    let listings = try database.read { try $0.listings(results.ids) }
    let pricing = pricing
    let offers = results.ids.compactMap { listings[$0] }.map { listing in
      let quote = pricing.quote(
        for: listing, nearNights: filter.dates?.nights, guests: filter.guests)
      return Offer(listing: listing, quote: quote)
    }
    return SearchPage(
      total: results.total, frame: results.frame, offers: offers, next: results.next)
  }

  package func markers(matching filter: StayFilter, in area: BoundingBox, at zoom: ZoomLevel) throws
    -> [StayMarker]
  {
    let size = area.size(atZoom: zoom)
    guard max(size.width, size.height).rounded() <= Double(StayMarker.largestView) else {
      let limit = Wording.count(StayMarker.largestView, "point")
      throw StayError.invalid("bbox", mustBe: "at most \(limit) a side at zoom \(zoom.value)")
    }
    return try catalog(for: filter).markers(matching: filter, in: area, at: zoom)
  }

  package func marker(holding id: Listing.ID, matching filter: StayFilter, at zoom: ZoomLevel)
    throws -> StayMarker?
  {
    try catalog(for: filter).marker(holding: id, matching: filter, at: zoom)
  }

  package func places(matching text: String, in area: BoundingBox?, limit: Int) throws -> [Place] {
    try Self.check(limit: limit)
    return snapshot.catalog.places(matching: text, in: area, limit: limit)
  }

  package func prices(matching filter: StayFilter) throws -> PriceHistogram {
    try catalog(for: filter).prices(matching: filter)
  }

  /// The neighbourhoods in an area, largest first, with only the corners that show there.
  package func outlines(in area: BoundingBox, at zoom: ZoomLevel) throws -> [Outline] {
    let span = Self.smallestOutline * Outline.degreesPerPoint(atZoom: zoom.value)
    return try database.read { try $0.outlines(in: area, spanning: span, limit: Self.mostOutlines) }
      .map { $0.simplified(for: area, at: zoom) }
      .filter { !$0.polygons.isEmpty }
  }

  /// The catalogue to search. Throws where the filter's dates are past.
  private func catalog(for filter: StayFilter) throws -> Catalog {
    if let dates = filter.dates { try dates.checkIsAhead(of: today) }
    return snapshot.catalog
  }

  private static func check(limit: Int) throws(StayError) {
    guard SearchQuery.pageSizes.contains(limit) else {
      throw .invalid("limit", mustBe: "from 0 to \(SearchQuery.pageSizes.upperBound)")
    }
  }
}
