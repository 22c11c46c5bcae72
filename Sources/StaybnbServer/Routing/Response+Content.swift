import Foundation
import HTTPServer
import StaybnbCore

extension Response {
  static func html(_ page: HTML, status: HTTPStatus = .ok) -> Response {
    Response(status: status, type: "text/html; charset=utf-8", body: page.bytes)
  }

  static func json(_ value: some Encodable, status: HTTPStatus = .ok) throws -> Response {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.withoutEscapingSlashes, .sortedKeys]
    return Response(
      status: status, type: "application/json", body: Array(try encoder.encode(value)))
  }

  static func text(_ line: String) -> Response {
    Response(type: "text/plain", body: Array((line + "\n").utf8))
  }

  static func redirect(to address: String) -> Response {
    Response(status: .seeOther, headers: ["Location": address], body: [])
  }

  init(status: HTTPStatus = .ok, type: String, body: [UInt8]) {
    self.init(status: status, headers: ["Content-Type": type], body: body)
  }

  /// The same response, for an address that never gives another.
  var lasting: Response {
    var response = self
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
  }

  /// The same response, to be saved under a name of ASCII letters, digits, dashes and dots.
  func download(named name: String) -> Response {
    var response = self
    response.headers["Content-Disposition"] = "attachment; filename=\"\(name)\""
    return response
  }

  /// A 304 in its place, where the request says that its sender has it already.
  func unlessKnown(to request: Request) -> Response {
    guard status == .ok, let known = request.header("If-None-Match"),
      request.method == "GET" || request.method == "HEAD",
      known == "*" || headers["ETag"].map({ known.contains($0) }) == true
    else { return self }
    var response = self
    response.status = .notModified
    return response
  }

  /// The same response, for its one reader: kept by no cache and listed by no search engine.
  var secret: Response {
    var response = self
    response.headers["Cache-Control"] = "no-store"
    response.headers["X-Robots-Tag"] = "noindex"
    return response
  }
}

extension Request {
  var parameters: Parameters { Parameters(query.map { ($0.name, $0.value) }) }
}

extension Parameters {
  /// `limit`: how many results to give.
  func limit(default standard: Int = SearchQuery.standardPageSize) throws(StayError) -> Int {
    try integer("limit", in: SearchQuery.pageSizes) ?? standard
  }
}
