import Foundation
import MapClustering

/// Answers from a database on this machine: search from memory, and whole stays from the store.
///
/// Its functions are synchronous, and any number of threads may call them at once.
public final class LocalStayService: StayService {
  let store: any StayStore
  private let now: @Sendable () -> Date
  private let loaded: Locked<(revision: Int64, catalog: Catalog)>

  package init(store: any StayStore, now: @escaping @Sendable () -> Date = { Date() }) throws {
    self.store = store
    self.now = now
    loaded = Locked((try store.revision(), try Catalog(store: store)))
    try catalog.refreshTakenNights(from: store, today: today)
  }

  var catalog: Catalog { loaded.withLock { $0.catalog } }

  /// The first day on which a stay can start.
  package var today: Day { catalog.settings.today(at: now()) }

  package var currency: Currency { catalog.settings.pricing.currency }

  /// Takes up what others have changed in the store. Searches go on meanwhile.
  package func refresh() throws {
    let revision = try store.revision()
    if revision != loaded.withLock({ $0.revision }) {
      let catalog = try Catalog(store: store)
      try catalog.refreshTakenNights(from: store, today: today)
      loaded.withLock { $0 = (revision, catalog) }
    }
    try catalog.refreshTakenNights(from: store, today: today)
  }

  /// The catalogue's name, currency, categories and amenities, from memory. O(1).
  public func overview() -> CatalogOverview {
    var overview = catalog.overview
    overview.today = today
    return overview
  }

  /// A page of stays. O(matches), and a read of the database for each stay on the page.
  public func search(_ query: SearchQuery, limit: Int, cursor: String?) throws -> SearchPage {
    let (catalog, filter) = (catalog, query.filter)
    try query.check()
    try Self.check(limit: limit)
    let start = try cursor.map(Rank.init(cursor:))
    guard
      let matches = try catalog.matches(
        in: query.scope, filter: catalog.clusterFilter(for: filter, today: today))
    else { throw StayError(.notFound, "There is no such marker with these filters") }

    let first =
      limit == 0 ? [] : catalog.ranking.first(limit + 1, of: matches, by: query.sort, after: start)
    let offers = try store.listings(first.prefix(limit).map(\.id)).map {
      let quote = catalog.overview.pricing.quote(
        for: $0, nearNights: filter.dates?.nights, guests: filter.guests)
      return Offer(listing: $0, quote: quote)
    }
    return SearchPage(
      total: matches.count, frame: catalog.index.bounds(of: matches), offers: offers,
      next: first.count > limit ? first[limit - 1].cursor : nil)
  }

  /// One stay with all its reviews, read from the database.
  public func listing(_ id: Listing.ID) throws -> Listing {
    guard let listing = try store.listing(id) else { throw StayError.noListing(id) }
    return listing
  }

  package func listingWithoutReviews(_ id: Listing.ID) throws -> Listing {
    guard let listing = try store.listings([id]).first else { throw StayError.noListing(id) }
    return listing
  }

  /// What a stay costs; `nights` and `guests` default to those of a usual stay there.
  package func quote(for id: Listing.ID, nights: Int?, guests: Int?) throws -> Quote {
    let listing = try listingWithoutReviews(id)
    let pricing = catalog.overview.pricing
    let usual = pricing.quote(for: listing, nearNights: nil, guests: nil)
    return try pricing.quote(
      for: listing, nights: nights ?? usual.nights, guests: guests ?? usual.guests)
  }

  /// The markers in an area, from memory. A new text or dates cost one pass over the stays.
  public func markers(matching filter: StayFilter, in area: BoundingBox, at zoom: ZoomLevel) throws
    -> [StayMarker]
  {
    let size = area.size(atZoom: zoom)
    guard max(size.width, size.height).rounded() <= Double(StayMarker.largestView) else {
      let limit = Wording.count(StayMarker.largestView, "point")
      throw StayError.invalid("bbox", mustBe: "at most \(limit) a side at zoom \(zoom.value)")
    }
    let catalog = catalog
    return try catalog.index.markers(
      in: area, at: zoom, matching: catalog.clusterFilter(for: filter, today: today))
  }

  /// The marker that holds a stay, or nil. It costs a small view of markers.
  public func marker(holding id: Listing.ID, matching filter: StayFilter, at zoom: ZoomLevel)
    throws -> StayMarker?
  {
    let catalog = catalog
    return try catalog.position(of: id).flatMap {
      try catalog.index.marker(
        containing: $0, at: zoom, matching: catalog.clusterFilter(for: filter, today: today))
    }
  }

  /// The places that match what was typed, from memory. O(places).
  public func places(matching text: String, in area: BoundingBox?, limit: Int) throws -> [Place] {
    try Self.check(limit: limit)
    return catalog.places.places(matching: text, in: area, limit: limit)
  }

  /// The spread of prices under all of a filter but its price range, from memory. O(matches).
  public func prices(matching filter: StayFilter) throws -> PriceHistogram {
    var filter = filter
    (filter.minPrice, filter.maxPrice) = (nil, nil)
    let catalog = catalog
    let entries = catalog.entries
    let matches = try catalog.index.positions(
      matching: catalog.clusterFilter(for: filter, today: today))
    return catalog.priceScale.histogram(of: matches.lazy.map { entries[$0].price })
  }

  private static func check(limit: Int) throws(StayError) {
    guard SearchQuery.pageSizes.contains(limit) else {
      throw .invalid("limit", mustBe: "from 0 to \(SearchQuery.pageSizes.upperBound)")
    }
  }
}
