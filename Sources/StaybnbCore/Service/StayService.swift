import MapClustering

/// Everything that a guest's screens ask, whether of a database on the device or of a server.
///
/// Each function throws a ``StayError``.
public protocol StayService: Sendable {
  /// The catalogue's name, currency, categories and amenities.
  func overview() async throws -> CatalogOverview

  /// A page of at most `limit` stays (0 to 500). Pass a page's `next` as `cursor` for the one after.
  func search(_ query: SearchQuery, limit: Int, cursor: String?) async throws -> SearchPage

  /// One stay with all its reviews, newest first.
  func listing(_ id: Listing.ID) async throws -> Listing

  /// The markers whose place is in `area`, which may be at most 8,192 points a side at `zoom`.
  func markers(matching filter: StayFilter, in area: BoundingBox, at zoom: ZoomLevel) async throws
    -> [StayMarker]

  /// The marker that holds a stay, or nil where the filter leaves the stay out.
  func marker(holding id: Listing.ID, matching filter: StayFilter, at zoom: ZoomLevel) async throws
    -> StayMarker?

  /// At most `limit` places (0 to 500) that match what was typed and lie in `area`, if given.
  func places(matching text: String, in area: BoundingBox?, limit: Int) async throws -> [Place]

  /// The spread of prices among the stays that pass all of `filter` but its price range.
  func prices(matching filter: StayFilter) async throws -> PriceHistogram
}
