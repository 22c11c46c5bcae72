import Foundation
import HTTPServer
import StaybnbClient
import StaybnbCore
import StaybnbServer
import StaybnbTestSupport
import Testing

/// The two ways in which the app reaches a catalogue.
enum Backend: CaseIterable {
  case local, client

  /// Runs `body` on a real database, through the real server on loopback for `client`.
  func with(
    _ listings: [Listing], _ body: (any StayService, TemporaryCatalog) async throws -> Void
  ) async throws {
    let catalog = try TemporaryCatalog(listings)
    guard self == .client else { return try await body(catalog.service, catalog) }
    let site = try Site(stays: catalog.guests, tiles: .openStreetMap) { Issue.record("\($0)") }
    let server = try site.listen(host: "127.0.0.1", port: 0)
    defer { server.stop() }
    try await body(StaybnbClient(server: #require(URL(string: server.origin + "/"))), catalog)
  }
}

/// The `StayError` that `body` throws.
func refusal<Value>(_ body: () async throws -> Value) async -> StayError? {
  do {
    _ = try await body()
    return nil
  } catch {
    return error as? StayError
  }
}
