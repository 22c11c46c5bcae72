import Foundation
import MapClustering
import StaybnbCore

/// Answers from a Staybnb server, with one HTTP request for each call.
///
/// Each function throws the ``StayError`` that the server gave. Where the server cannot be reached,
/// stays silent for 15 seconds or is no Staybnb server, the error's kind is `unavailable`. A
/// cancelled call throws `CancellationError`. On Apple's systems, a call to a plain `http` server
/// waits up to 30 seconds for the network, as it must while the user is asked to allow it.
public struct StaybnbClient: StayService {
  private let transport: Transport

  /// Makes a client for the server whose site is at this address, such as `http://localhost:8080`.
  public init(server: URL) {
    transport = Transport(server: server)
  }

  /// Asks `GET /api/v1/catalog`.
  public func overview() async throws -> CatalogOverview { try await transport.get(.catalog) }

  /// Asks `GET /api/v1/listings`.
  public func search(_ query: SearchQuery, limit: Int, cursor: String?) async throws -> SearchPage {
    try query.check()
    // In a URL, no ids would read as no condition.
    if query.scope == .listings([]) {
      return SearchPage(total: 0, frame: nil, offers: [], next: nil)
    }
    let page: SearchPage = try await transport.get(
      .listings, query.parameters + ["limit": limit, "cursor": cursor])
    return page.served(by: transport.server)
  }

  /// Asks `GET /api/v1/listings/{id}`.
  public func listing(_ id: Listing.ID) async throws -> Listing {
    let listing: Listing = try await transport.get(.listing(id))
    return listing.served(by: transport.server)
  }

  /// Asks `GET /api/v1/markers`.
  public func markers(matching filter: StayFilter, in area: BoundingBox, at zoom: ZoomLevel)
    async throws -> [StayMarker]
  {
    let collection: MarkerFeature.Collection = try await transport.get(
      .markers, filter.parameters + ["bbox": area.queryValue, "zoom": zoom.value])
    return collection.features.map(\.priced.marker)
  }

  /// Asks `GET /api/v1/markers?layout=auto`. An older server answers with no leads.
  public func pricedMarkers(for query: SearchQuery, in area: BoundingBox, at zoom: ZoomLevel)
    async throws -> [PricedMarker]
  {
    var query = query
    query.scope = .area(area)
    let collection: MarkerFeature.Collection = try await transport.get(
      .markers, query.parameters + ["zoom": zoom.value, "layout": MarkerLayout.auto.rawValue])
    return collection.features.map(\.priced)
  }

  /// Asks `GET /api/v1/listings/{id}/marker`.
  public func marker(holding id: Listing.ID, matching filter: StayFilter, at zoom: ZoomLevel)
    async throws -> StayMarker?
  {
    let feature: MarkerFeature? = try await transport.get(
      .listingMarker(id), filter.parameters + ["zoom": zoom.value])
    return feature?.priced.marker
  }

  /// Asks `GET /api/v1/places`.
  public func places(matching text: String, in area: BoundingBox?, limit: Int) async throws
    -> [Place]
  {
    let reply: PlaceList = try await transport.get(
      .places, ["q": text, "bbox": area?.queryValue, "limit": limit])
    return reply.places
  }

  /// Asks `GET /api/v1/prices`.
  public func prices(matching filter: StayFilter) async throws -> PriceHistogram {
    try await transport.get(.prices, filter.parameters)
  }

  /// Asks `GET /api/v1/totals`.
  public func totals(matching filter: StayFilter) async throws -> PriceHistogram {
    try await transport.get(.totals, filter.parameters)
  }

  /// Asks `GET /api/v1/listings/{id}/quote`.
  public func quote(for id: Listing.ID, nights: Int, from checkIn: Day?, party: Party) async throws
    -> Quote
  {
    let trip: Parameters = [
      "nights": nights, "checkIn": checkIn, "checkOut": checkIn?.adding(days: nights),
    ]
    return try await transport.get(.quote(id), party.parameters + trip)
  }

  /// Asks `GET /api/v1/listings/{id}/availability`.
  public func availability(of id: Listing.ID) async throws -> Availability {
    try await transport.get(.availability(id))
  }

  /// Sends `POST /api/v1/bookings`. After `unavailable` or a cancellation, the booking may have
  /// been made: repeat the call with the same key.
  public func book(_ request: BookingRequest, key: String) async throws -> Booking {
    try BookingRequest.check(key: key)
    return try await transport.post(request, to: .bookings, key: key)
  }

  /// Asks `GET /api/v1/bookings/{token}`.
  public func booking(_ token: SecretToken) async throws -> Booking {
    try await transport.get(.booking(token))
  }

  /// Sends `DELETE /api/v1/bookings/{token}`.
  public func cancel(_ token: SecretToken) async throws -> Booking {
    try await transport.delete(.booking(token))
  }

  /// Sends the same with `expectedRefund`.
  public func cancel(_ token: SecretToken, expectedRefund: Amount) async throws -> Booking {
    try await transport.delete(.booking(token), ["expectedRefund": expectedRefund])
  }
}

private struct PlaceList: Decodable {
  let places: [Place]
}
