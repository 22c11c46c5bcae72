import Foundation
import HTTPServer
import StaybnbBackend
import StaybnbCore

/// Making, reading and cancelling bookings, and finding them again.
struct BookingRoutes: Sendable {
  private struct LinkRequest: Decodable {
    let email: String
  }

  let stays: GuestService
  /// The limit on an address's bookings, and on its requests for links; 0 for none.
  let perHour: Int
  let trustedProxies: Set<NetworkAddress>
  let hasher: any Hashing

  func create(_ request: Request) throws -> Response {
    let key = try Parameters.required(request.header("Idempotency-Key"), "Idempotency-Key")
    let asked: BookingRequest = try Self.body(of: request)
    let booking = try stays.book(asked, key: key, within: limit(on: request))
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
    let asked: LinkRequest = try Self.body(of: request)
    try stays.requestLinks(for: asked.email, within: limit(on: request))
    return try .json(["detail": GuestText.linksAreOnTheirWay], status: .accepted)
  }

  private func limit(on request: Request) -> AddressLimit {
    AddressLimit(
      address: hasher.digest(request.subscriber(trusting: trustedProxies)), perHour: perHour)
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
