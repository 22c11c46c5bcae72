import HTTPServer
import StaybnbBackend
import StaybnbCore

/// A refused or failed request, as its sender may see it.
struct Failure: Error {
  let status: HTTPStatus
  let detail: String
  var cause: StayError?
  var headers: Headers = [:]

  init(_ status: HTTPStatus, _ detail: String, headers: Headers = [:]) {
    self.status = status
    self.detail = detail
    self.headers = headers
  }

  init(_ error: StayError) {
    let status: HTTPStatus =
      switch error.kind {
      case .invalid: .badRequest
      case .notFound: .notFound
      case .againstRules: .unprocessableContent
      case .datesTaken, .priceChanged: .conflict
      case .tooManyRequests: .tooManyRequests
      case .unavailable: .serviceUnavailable
      }
    self.init(status, error.message)
    cause = error
    if error.kind == .unavailable { headers["Retry-After"] = "5" }
  }

  /// An error that is not meant for the sender gives no details.
  init(explaining error: any Error) {
    if let limit = error as? AddressLimit.Reached {
      self.init(limit.error)
      headers["Retry-After"] = String(limit.seconds)
      return
    }
    self =
      error as? Failure ?? (error as? StayError).map(Failure.init)
      ?? Failure(.internalServerError, "Something went wrong on our side")
  }

  /// RFC 9457 problem details.
  var problem: Response {
    let details = Details(
      title: status.reason, status: status.code, detail: detail, code: cause?.kind.rawValue,
      field: cause?.field, quote: cause?.quote)
    let body = (try? Response.json(details).body) ?? []
    return Response(status: status, type: "application/problem+json", body: body)
  }

  private struct Details: Encodable {
    let type = "about:blank"
    let title: String
    let status: Int
    let detail: String
    let code: String?
    let field: String?
    let quote: Quote?
  }
}
