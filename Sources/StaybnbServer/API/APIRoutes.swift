import HTTPServer
import StaybnbBackend
import StaybnbCore

/// The JSON API.
struct APIRoutes {
  let stays: GuestService
  let bookings: BookingRoutes
  let request: Request
  let parameters: Parameters

  func respond(to route: APIRoute) throws -> Response {
    let map = MapRoutes(stays: stays, parameters: parameters)
    return switch route {
    case .catalog: try .json(stays.overview())
    case .listings: try page(in: nil)
    case .listing(let id): try .json(stays.listing(id))
    case .quote(let id): try quote(for: id)
    case .listingMarker(let id): try map.marker(holding: id)
    case .markers: try map.markers()
    case .markerListings(let id): try page(in: .marker(id))
    case .camera: try map.camera()
    case .places: try places()
    case .neighbourhoods: try map.outlines()
    case .prices: try .json(stays.prices(matching: StayFilter(parameters)))
    case .totals: try .json(stays.totals(matching: StayFilter(parameters)))
    case .availability(let id): try .json(stays.availability(of: id))
    case .bookings: try bookings.create(request)
    case .tripLinks: try bookings.sendLinks(request)
    case .booking(let token): try bookings.respond(to: request, for: token)
    }
  }

  private func page(in scope: SearchQuery.Scope?) throws -> Response {
    var query = try SearchQuery(parameters)
    query.scope = scope ?? query.scope
    return try .json(
      stays.search(query, limit: parameters.limit(), cursor: parameters.text("cursor")))
  }

  private func quote(for id: Listing.ID) throws -> Response {
    let filter = try StayFilter(parameters)
    let nights = try parameters.nights()
    if let nights, let dates = filter.dates, nights != dates.nights {
      throw StayError(.againstRules, "nights disagrees with checkIn and checkOut", field: "nights")
    }
    return try .json(stays.quote(for: id, matching: filter, nights: nights))
  }

  private func places() throws -> Response {
    let places = try stays.places(
      matching: parameters.text("q") ?? "", in: parameters.box(), limit: parameters.limit())
    return try .json(["places": places])
  }
}
