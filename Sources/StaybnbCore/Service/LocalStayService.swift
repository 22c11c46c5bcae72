import MapClustering

/// Answers from a database on this machine: search from memory, and whole stays from the database.
///
/// Its functions are synchronous, and any number of threads may call them at once.
public final class LocalStayService: StayService {
  private let backend: any BlockingStayService

  package init(forwardingTo backend: any BlockingStayService) {
    self.backend = backend
  }

  /// The catalogue's name, currency, categories and amenities, from memory. O(1).
  public func overview() -> CatalogOverview { backend.overview() }

  /// A page of stays. O(matches), and one read of the database.
  public func search(_ query: SearchQuery, limit: Int, cursor: String?) throws -> SearchPage {
    try backend.search(query, limit: limit, cursor: cursor)
  }

  /// One stay with all its reviews, read from the database.
  public func listing(_ id: Listing.ID) throws -> Listing { try backend.listing(id) }

  /// The markers in an area, from memory. A new text or dates cost one pass over the stays.
  public func markers(matching filter: StayFilter, in area: BoundingBox, at zoom: ZoomLevel) throws
    -> [StayMarker]
  {
    try backend.markers(for: SearchQuery(filter: filter), layout: .clusters, in: area, at: zoom)
      .markers.map(\.marker)
  }

  /// The markers that the map shows, from memory. The first call for an order sorts the stays.
  public func pricedMarkers(for query: SearchQuery, in area: BoundingBox, at zoom: ZoomLevel) throws
    -> [PricedMarker]
  {
    try backend.markers(for: query, layout: .auto, in: area, at: zoom).markers
  }

  /// The marker that holds a stay, or nil. It costs a small view of markers.
  public func marker(holding id: Listing.ID, matching filter: StayFilter, at zoom: ZoomLevel)
    throws -> StayMarker?
  {
    try backend.marker(holding: id, for: SearchQuery(filter: filter), layout: .clusters, at: zoom)?
      .marker
  }

  /// The places that match what was typed, from memory. O(places).
  public func places(matching text: String, in area: BoundingBox?, limit: Int) throws -> [Place] {
    try backend.places(matching: text, in: area, limit: limit)
  }

  /// The spread of prices under all of a filter but its price range, from memory. O(matches).
  public func prices(matching filter: StayFilter) throws -> PriceHistogram {
    try backend.prices(matching: filter)
  }

  /// The spread of cards' totals under all of a filter but its ranges, from memory. O(matches).
  public func totals(matching filter: StayFilter) throws -> PriceHistogram {
    try backend.totals(matching: filter)
  }

  /// What a trip costs now, read from the database.
  public func quote(for id: Listing.ID, nights: Int, from checkIn: Day?, party: Party) throws
    -> Quote
  {
    try backend.quote(for: id, nights: nights, from: checkIn, party: party)
  }

  /// Which of a stay's nights can be booked, read from the database.
  public func availability(of id: Listing.ID) throws -> Availability {
    try backend.availability(of: id)
  }

  /// Books a stay in one transaction. It blocks until that is on disk, or for some seconds
  /// behind another writer.
  public func book(_ request: BookingRequest, key: String) throws -> Booking {
    try backend.book(request, key: key)
  }

  /// The booking that a token opens, read from the database.
  public func booking(_ token: SecretToken) throws -> Booking { try backend.booking(token) }

  /// Cancels a booking in one transaction, and blocks until that is on disk.
  public func cancel(_ token: SecretToken) throws -> Booking {
    try backend.cancel(token, expectedRefund: nil)
  }

  /// The same, unless the refund is another than the guest was shown.
  public func cancel(_ token: SecretToken, expectedRefund: Amount) async throws -> Booking {
    try backend.cancel(token, expectedRefund: expectedRefund)
  }
}

// In async code Swift prefers an async function, so without these a caller who holds this type
// would get the protocol's defaults.
extension LocalStayService {
  /// The same as the synchronous function.
  public func pricedMarkers(for query: SearchQuery, in area: BoundingBox, at zoom: ZoomLevel)
    async throws -> [PricedMarker]
  {
    try backend.markers(for: query, layout: .auto, in: area, at: zoom).markers
  }

  /// The same as the synchronous function.
  public func totals(matching filter: StayFilter) async throws -> PriceHistogram {
    try backend.totals(matching: filter)
  }

  /// The same as the synchronous function.
  public func quote(for id: Listing.ID, nights: Int, from checkIn: Day?, party: Party) async throws
    -> Quote
  {
    try backend.quote(for: id, nights: nights, from: checkIn, party: party)
  }
}
