import Foundation
import HTTPServer
import StaybnbClient
import StaybnbCore
import StaybnbTestSupport
import Testing

struct PhotoDownloadTests {
  let catalog: TemporaryCatalog
  let reply = Locked((status: HTTPStatus.ok, text: "photo of a house"))
  let server: HTTPServer

  init() throws {
    catalog = try TemporaryCatalog()
    let answer: @Sendable () -> Response = { [reply] in
      reply.withLock { Response(status: $0.status, headers: [:], body: Array($0.text.utf8)) }
    }
    server = try HTTPServer(
      host: "127.0.0.1", port: 0, refusal: { _, _, _ in answer() }, handler: { _ in answer() })
  }

  /// Each call is a new launch of the app.
  private func photo() async throws -> String {
    let downloads = PhotoDownloads(folder: catalog.folder.appendingPathComponent("Photos"))
    return try await downloads.photo(at: #require(URL(string: server.origin + "/photos/a.jpg"))) {
      let text = String(decoding: $0, as: UTF8.self)
      return text.hasPrefix("photo") ? text : nil
    }
  }

  @Test func aPhotoThatWasShownOnceNeedsNoServer() async throws {
    #expect(try await photo() == "photo of a house")
    server.stop()
    #expect(try await photo() == "photo of a house")
  }

  @Test(arguments: [
    (HTTPStatus.ok, "<html>Log in", StayError.Kind.invalid), (.notFound, "photo gone", .notFound),
    (.serviceUnavailable, "photo later", .unavailable),
  ])
  func aFailureSaysWhetherToRetryAndIsNotKept(
    status: HTTPStatus, text: String, kind: StayError.Kind
  )
    async throws
  {
    defer { server.stop() }
    reply.withLock { $0 = (status, text) }
    #expect(await refusal { try await photo() }?.kind == kind)
    reply.withLock { $0 = (.ok, "photo at last") }
    #expect(try await photo() == "photo at last")
  }

  @Test func theClientsListingsKnowWhereTheirPhotosAre() async throws {
    server.stop()
    let photo = try #require(URL(string: "/photos/a.jpg"))
    try await Backend.client.with([.fixture { $0.photos = [photo] }]) { client, _ in
      let offers = try await client.search(SearchQuery(), limit: 1, cursor: nil).offers
      for listing in [offers[0].listing, try await client.listing(.number(1))] {
        let address = listing.address(of: listing.photos[0])
        #expect(address?.host == "127.0.0.1" && address?.path == "/photos/a.jpg")
      }
    }
  }
}
