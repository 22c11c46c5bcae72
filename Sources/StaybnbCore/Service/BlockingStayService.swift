import MapClustering

/// A ``StayService`` whose functions answer on the caller's thread, as the backend's do.
package protocol BlockingStayService: Sendable {
  func overview() -> CatalogOverview
  func search(_ query: SearchQuery, limit: Int, cursor: String?) throws -> SearchPage
  func listing(_ id: Listing.ID) throws -> Listing
  func markers(
    for query: SearchQuery, layout: MarkerLayout, in area: BoundingBox, at zoom: ZoomLevel
  ) throws -> MarkerSet
  func marker(
    holding id: Listing.ID, for query: SearchQuery, layout: MarkerLayout, at zoom: ZoomLevel
  ) throws -> PricedMarker?
  func places(matching text: String, in area: BoundingBox?, limit: Int) throws -> [Place]
  func prices(matching filter: StayFilter) throws -> PriceHistogram
  func totals(matching filter: StayFilter) throws -> PriceHistogram
  func quote(for id: Listing.ID, nights: Int, from checkIn: Day?, party: Party) throws -> Quote
  func availability(of id: Listing.ID) throws -> Availability
  func book(_ request: BookingRequest, key: String) throws -> Booking
  func booking(_ token: SecretToken) throws -> Booking
  func cancel(_ token: SecretToken, expectedRefund: Amount?) throws -> Booking
}
