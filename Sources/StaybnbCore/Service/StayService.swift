import MapClustering

/// Everything that a guest's screens ask, whether of a database on the device or of a server.
///
/// Each function throws a ``StayError``: `notFound` for an unknown stay, marker or token, `invalid`
/// for a number out of range, `againstRules` for dates that are past, and `unavailable` where the
/// same call may work later. To put the views on a back end of your own, conform to it.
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

  /// The markers that the map shows for a query's filter and order, whatever its scope: the prices
  /// of the best stays, or counts far out on a large result. `area` has the same limit.
  func pricedMarkers(for query: SearchQuery, in area: BoundingBox, at zoom: ZoomLevel) async throws
    -> [PricedMarker]

  /// The marker that holds a stay, or nil where the filter leaves the stay out.
  func marker(holding id: Listing.ID, matching filter: StayFilter, at zoom: ZoomLevel) async throws
    -> StayMarker?

  /// At most `limit` places (0 to 500) that match what was typed and lie in `area`, if given.
  func places(matching text: String, in area: BoundingBox?, limit: Int) async throws -> [Place]

  /// The spread of prices among the stays that pass all of `filter` but its price range.
  func prices(matching filter: StayFilter) async throws -> PriceHistogram

  /// The spread of cards' totals among the stays that pass all of `filter` but its ranges of price
  /// and total. It is asked only where the overview says `searchesByTotal`.
  func totals(matching filter: StayFilter) async throws -> PriceHistogram

  /// What a trip costs now: from `checkIn` with each night at its own price, or else at the base
  /// price. Throws `againstRules` where the stay does not take it, but not for taken nights.
  func quote(for id: Listing.ID, nights: Int, from checkIn: Day?, party: Party) async throws
    -> Quote

  /// Which of a stay's nights can be booked now.
  func availability(of id: Listing.ID) async throws -> Availability

  /// Books a stay. The booking is on disk when this returns. A refusal is `datesTaken`,
  /// `priceChanged`, `againstRules` or `tooManyRequests`, and books nothing.
  ///
  /// `key` names the attempt: 1 to 255 ASCII characters, such as a new UUID. Where the outcome is
  /// unknown, repeat the call with the same key, which gives the same booking and never a second.
  func book(_ request: BookingRequest, key: String) async throws -> Booking

  /// The booking that a token opens.
  func booking(_ token: SecretToken) async throws -> Booking

  /// Cancels a booking, up to its day of arrival, and frees its nights. A repeat changes nothing.
  func cancel(_ token: SecretToken) async throws -> Booking

  /// The same, but it throws `againstRules` and cancels nothing unless the guest gets back just the
  /// ``Booking/Payment/refundIfCancelled`` that they were shown.
  func cancel(_ token: SecretToken, expectedRefund: Amount) async throws -> Booking
}

extension StayService {
  /// The service's plain markers, none of which has a lead.
  public func pricedMarkers(for query: SearchQuery, in area: BoundingBox, at zoom: ZoomLevel)
    async throws -> [PricedMarker]
  {
    try await markers(matching: query.filter, in: area, at: zoom).map { PricedMarker(marker: $0) }
  }

  /// Cancels whatever the refund, for a service that takes no payments.
  public func cancel(_ token: SecretToken, expectedRefund: Amount) async throws -> Booking {
    try await cancel(token)
  }

  /// Throws `unavailable`, for a service that does not search by total.
  public func totals(matching filter: StayFilter) async throws -> PriceHistogram {
    throw StayError(.unavailable, "This service does not search by total")
  }

  /// Prices the service's listing by its overview's ``Pricing``.
  public func quote(for id: Listing.ID, nights: Int, from checkIn: Day?, party: Party) async throws
    -> Quote
  {
    try await overview().pricing.quote(
      for: listing(id), nights: nights, from: checkIn, party: party)
  }
}
