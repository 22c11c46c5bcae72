/// The paths of the HTTP API, for the server to match and for clients to ask.
package enum APIRoute: Hashable, Sendable {
  case catalog
  case listings
  case listing(Listing.ID)
  case quote(Listing.ID)
  case listingMarker(Listing.ID)
  case markers
  case markerListings(StayMarker.ID)
  case camera
  case places
  case neighbourhoods
  case prices
  case totals
  case availability(Listing.ID)
  case bookings
  case booking(SecretToken)
  case tripLinks

  package static let prefix = "/api/v1/"

  /// Matches a path, or returns nil.
  package init?(path: String) {
    guard let parts = PathParts(path, after: Self.prefix) else { return nil }
    switch (parts.count, parts[0], parts[1].flatMap(Listing.ID.init), parts[2]) {
    case (1, "catalog", _, _): self = .catalog
    case (1, "listings", _, _): self = .listings
    case (2, "listings", let id?, _): self = .listing(id)
    case (3, "listings", let id?, "quote"): self = .quote(id)
    case (3, "listings", let id?, "marker"): self = .listingMarker(id)
    case (1, "markers", _, _): self = .markers
    case (3, "markers", _, "listings"):
      guard let id = parts[1].flatMap(StayMarker.ID.init(text:)) else { return nil }
      self = .markerListings(id)
    case (1, "camera", _, _): self = .camera
    case (1, "places", _, _): self = .places
    case (1, "neighbourhoods", _, _): self = .neighbourhoods
    case (1, "prices", _, _): self = .prices
    case (1, "totals", _, _): self = .totals
    case (3, "listings", let id?, "availability"): self = .availability(id)
    case (1, "bookings", _, _): self = .bookings
    case (1, "trip-links", _, _): self = .tripLinks
    case (2, "bookings", _, _):
      guard let token = parts[1].flatMap(SecretToken.init) else { return nil }
      self = .booking(token)
    default: return nil
    }
  }

  package var path: String {
    let rest =
      switch self {
      case .catalog: "catalog"
      case .listings: "listings"
      case .listing(let id): "listings/\(id)"
      case .quote(let id): "listings/\(id)/quote"
      case .listingMarker(let id): "listings/\(id)/marker"
      case .markers: "markers"
      case .markerListings(let id): "markers/\(id.text)/listings"
      case .camera: "camera"
      case .places: "places"
      case .neighbourhoods: "neighbourhoods"
      case .prices: "prices"
      case .totals: "totals"
      case .availability(let id): "listings/\(id)/availability"
      case .bookings: "bookings"
      case .booking(let token): "bookings/\(token)"
      case .tripLinks: "trip-links"
      }
    return Self.prefix + rest
  }
}
