import Foundation
import StaybnbCore

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// Sends the API's requests, and turns whatever comes back into a value or a `StayError`.
struct Transport: Sendable {
  /// RFC 9457 problem details.
  private struct Problem: Decodable {
    let detail: String
    let code: String?
    let field: String?
    let quote: Quote?
  }

  let server: URL

  func get<Reply: Decodable>(_ route: APIRoute, _ parameters: Parameters = [:]) async throws
    -> Reply
  {
    try await send(request(route, parameters))
  }

  func post<Reply: Decodable>(_ body: some Encodable, to route: APIRoute, key: String) async throws
    -> Reply
  {
    var request = try request(route, [:])
    request.httpMethod = "POST"
    request.httpBody = try JSONEncoder().encode(body)
    request.setValue("application/json", forHTTPHeaderField: "Content-Type")
    request.setValue(key, forHTTPHeaderField: "Idempotency-Key")
    return try await send(request)
  }

  func delete<Reply: Decodable>(_ route: APIRoute, _ parameters: Parameters = [:]) async throws
    -> Reply
  {
    var request = try request(route, parameters)
    request.httpMethod = "DELETE"
    return try await send(request)
  }

  private func request(_ route: APIRoute, _ parameters: Parameters) throws -> URLRequest {
    var base = server.absoluteString.prefix { $0 != "?" && $0 != "#" }
    while base.last == "/" { base.removeLast() }
    guard ["http", "https"].contains(server.scheme?.lowercased()),
      let url = URL(string: base + route.path + parameters.queryString)
    else { throw StayError.invalid("server", mustBe: "an http or https address") }
    return URLRequest(url: url, cachePolicy: .reloadIgnoringLocalCacheData, timeoutInterval: 15)
  }

  private func send<Reply: Decodable>(_ request: URLRequest) async throws -> Reply {
    let (body, status, _) = try await Sessions.reply(to: request)
    if (200..<300).contains(status), let reply = try? Reply(json: body) {
      return reply
    }
    if let problem = try? Problem(json: body) {
      let kind = problem.code.flatMap(StayError.Kind.init) ?? .unavailable
      throw StayError(kind, problem.detail, field: problem.field, quote: problem.quote)
    }
    throw StayError(.unavailable, "\(name) did not answer as a Staybnb server (status \(status))")
  }

  private var name: String { server.host ?? "the server" }
}
