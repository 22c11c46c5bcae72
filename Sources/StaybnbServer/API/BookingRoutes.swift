import Foundation
import HTTPServer
import StaybnbBackend
import StaybnbCore

/// Making, reading and cancelling bookings, and finding them again.
struct BookingRoutes: Sendable {
  private struct LinkRequest: Decodable {
    let email: String
  }

  private let stays: GuestService
  private let bookingLimit: AddressLimit
  private let linkLimit: AddressLimit
  private let trustedProxies: Set<NetworkAddress>

  /// `perHour` limits an address's bookings, and its requests for links; 0 for no limit.
  init(stays: GuestService, perHour: Int, trustedProxies: Set<NetworkAddress>) {
    self.stays = stays
    self.trustedProxies = trustedProxies
    bookingLimit = AddressLimit(perHour: perHour, wording: GuestText.tooManyBookings)
    linkLimit = AddressLimit(perHour: perHour, wording: GuestText.tooManyLinkRequests)
  }

  func create(_ request: Request) throws -> Response {
    let key = try Parameters.required(request.header("Idempotency-Key"), "Idempotency-Key")
    let asked: BookingRequest = try Self.body(of: request)
    let booking = try stays.book(asked, key: key) {
      try bookingLimit.admit(request.sender(trusting: trustedProxies), nights: asked.dates.nights)
    }
    var response = try Response.json(booking, status: .created).secret
    response.headers["Location"] = APIRoute.booking(booking.token).path
    return response
  }

  func respond(to request: Request, for token: SecretToken) throws -> Response {
    guard request.method == "DELETE" else { return try .json(stays.booking(token)).secret }
    let expected = try request.parameters.amount("expectedRefund")
    return try .json(stays.cancel(token, expectedRefund: expected)).secret
  }

  func sendLinks(_ request: Request) throws -> Response {
    try stays.requestLinks(for: (Self.body(of: request) as LinkRequest).email) {
      try linkLimit.admit(request.sender(trusting: trustedProxies))
    }
    return try .json(["detail": GuestText.linksAreOnTheirWay], status: .accepted)
  }

  private static func body<Body: Decodable>(of request: Request) throws -> Body {
    let type = request.header("Content-Type")?.prefix { $0 != ";" && $0 != " " }
    guard type?.lowercased() == "application/json" else {
      throw Failure(.unsupportedMediaType, "Content-Type must be application/json")
    }
    let text = String(decoding: request.body, as: UTF8.self)
    guard text.utf8.elementsEqual(request.body) else {
      throw StayError(.invalid, "The body must be UTF-8")
    }
    do {
      return try Body(json: Data(request.body))
    } catch let error as DecodingError {
      let message = error.field == nil ? "The body is \(error.cause)" : error.cause
      throw StayError(.invalid, message, field: error.field)
    }
  }
}
