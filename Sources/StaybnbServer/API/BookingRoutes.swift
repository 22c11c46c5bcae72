import Foundation
import HTTPServer
import StaybnbBackend
import StaybnbCore

/// Making, reading and cancelling bookings.
struct BookingRoutes: Sendable {
  let stays: GuestService
  let limit: BookingLimit
  let trustedProxies: Set<NetworkAddress>

  func create(_ request: Request) throws -> Response {
    let key = try Parameters.required(request.header("Idempotency-Key"), "Idempotency-Key")
    let booking = try stays.book(Self.body(of: request), key: key) {
      try limit.admit(request.sender(trusting: trustedProxies))
    }
    var response = try Response.json(booking, status: .created).secret
    response.headers["Location"] = APIRoute.booking(booking.token).path
    return response
  }

  func respond(to request: Request, for token: SecretToken) throws -> Response {
    try .json(request.method == "DELETE" ? stays.cancel(token) : stays.booking(token)).secret
  }

  private static func body(of request: Request) throws -> BookingRequest {
    let type = request.header("Content-Type")?.prefix { $0 != ";" && $0 != " " }
    guard type?.lowercased() == "application/json" else {
      throw Failure(.unsupportedMediaType, "Content-Type must be application/json")
    }
    let text = String(decoding: request.body, as: UTF8.self)
    guard text.utf8.elementsEqual(request.body) else {
      throw StayError(.invalid, "The body must be UTF-8")
    }
    do {
      return try BookingRequest(json: Data(request.body))
    } catch let error as DecodingError {
      let message = error.field == nil ? "The body is \(error.cause)" : error.cause
      throw StayError(.invalid, message, field: error.field)
    }
  }
}
