import HTTPServer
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
      case .unavailable: .serviceUnavailable
      }
    self.init(status, error.message)
    cause = error
  }

  /// RFC 9457 problem details.
  var problem: Response {
    var json = JSONWriter()
    json.raw(#"{"type":"about:blank","title":"#)
    json.string(status.reason)
    json.raw(#","status":"#)
    json.integer(status.code)
    json.raw(#","detail":"#)
    json.string(detail)
    for (name, value) in [("code", cause?.kind.rawValue), ("field", cause?.field)] {
      guard let value else { continue }
      json.raw(",")
      json.string(name)
      json.raw(":")
      json.string(value)
    }
    json.raw("}")
    return Response(status: status, type: "application/problem+json", body: json.bytes)
  }
}
