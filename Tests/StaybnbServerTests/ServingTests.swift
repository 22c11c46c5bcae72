import HTTPServer
import StaybnbBackend
import StaybnbCore
import StaybnbDatabase
import StaybnbServices
import StaybnbTestSupport
import Testing

@testable import StaybnbServer

struct ServingTests {
  private static let stay = "\(Listing.ID.number(1))"

  /// The map and the threads that move bytes must go on while the database hangs.
  @Test(arguments: [
    "/healthz", "/robots.txt", "/openapi.json", "/assets/css/base.css", "/theme/aa3300.css",
    "/api/v1/markers", "/api/v1/listings/\(stay)/marker", "/api/v1/camera", "/api/v1/prices",
    "/api/v1/places", "/api/v1/catalog", "/api/v1/totals",
  ])
  func whatRunsOutsideTheDatabasesPoolsMakesNoQuery(path: String) throws {
    let catalog = try TemporaryCatalog([.fixture()])
    let driver = try CountingDriver(catalog.store)
    let site = try Site(
      stays: GuestService(database: Database(driver: driver)), tiles: .openStreetMap
    ) {
      Issue.record("\($0)")
    }
    let query = ["bbox": "-10,38,-9,39", "zoom": "8", "width": "800", "height": "600"]
    let request = Request(path: path, query: query.map { QueryItem(name: $0, value: $1) })
    let statements = driver.statements { #expect(site.respond(to: request).status == .ok) }
    #expect(statements == 0)
    #expect(["map", "heavy-map", nil].contains(Workers().pool(for: request)?.name))
  }

  @Test(arguments: [
    ("GET", "/", "q", "lisbon", "pages"), ("GET", "/", "sort", "price", "heavy-pages"),
    ("GET", "/api/v1/listings", "q", "w+1 w+2 w+3 w+4", "heavy-pages"),
    ("GET", "/", "limit", "500", "heavy-pages"),
    ("GET", "/api/v1/markers", "maxTotal", "900", "heavy-map"),
    ("GET", "/", "maxTotal", "", "pages"),
    ("GET", "/stays/\(stay)", "", "", "pages"), ("GET", "/readyz", "", "", "readiness"),
    ("POST", "/api/v1/bookings", "", "", "bookings"), ("GET", "/host/login", "", "", "console"),
    ("POST", "/webhooks/stripe", "", "", "payments"),
  ])
  func eachKindOfWorkHasItsPool(
    row: (method: String, path: String, name: String, value: String, pool: String)
  ) {
    let request = Request(
      method: row.method, path: row.path, query: [QueryItem(name: row.name, value: row.value)])
    #expect(Workers().pool(for: request)?.name == row.pool)
  }

  @Test func aBusyServerTellsPeopleInAPageAndProgramsInJSON() throws {
    let site = try Site(stays: TemporaryCatalog().guests, tiles: .openStreetMap) { _ in }
    let replies = ["/", "/api/v1/listings"].map {
      site.refuse(Request(path: $0), .serviceUnavailable, "Busy")
    }
    #expect(
      replies.allSatisfy { $0.status == .serviceUnavailable && $0.headers["Retry-After"] != nil })
    #expect(
      replies.map { $0.headers["Content-Type"] } == [
        "text/html; charset=utf-8", "application/problem+json",
      ])
  }

  @Test func readersOfAPhotoShareItAndHoldOnlySoMuchInAll() throws {
    let catalog = try TemporaryCatalog()
    let names = try ["a", "b"].map {
      try #require(PhotoName(address: "/photos/\(String(repeating: $0, count: 32)).jpg"))
    }
    try catalog.database.write { stored in
      for name in names {
        let copy = PhotoCopy(side: PhotoName.largestSide, kind: .jpeg, bytes: [1, 2, 3])
        try stored.savePhoto([1], as: name)
        try stored.save([copy], of: name)
      }
    }
    let routes = PhotoRoutes(
      desk: PhotoDesk(host: catalog.host, resizer: VipsResizer(), hasher: try SodiumHasher()),
      mostBytes: 3)
    var sending = try (0..<2).map { _ in try routes.photo(names[0], [:]) }
    #expect(sending[0].owner != nil && sending[0].owner === sending[1].owner)
    #expect(stayError { try routes.photo(names[1], [:]) }?.kind == .unavailable)
    sending = []
    #expect(try routes.photo(names[1], [:]).body == [1, 2, 3])
  }

  @Test func twoServersScaleAPhotoOnce() throws {
    /// While it works, the other server looks for a photo too.
    final class Resizer: PhotoResizing {
      let calls = Locked(0)
      let other = Locked<PhotoDesk?>(nil)

      func pixelCount(of bytes: [UInt8]) -> Int { 1 }
      func checkIsWhole(_ bytes: [UInt8]) {}
      func copies(of bytes: [UInt8], largestAs kind: PhotoName.Kind) throws -> [PhotoCopy] {
        calls.withLock { $0 += 1 }
        _ = try other.withLock { desk in
          defer { desk = nil }
          return desk
        }?.copyNext()
        return PhotoName.sides.map { PhotoCopy(side: $0, kind: kind, bytes: bytes) }
      }
    }
    let (catalog, resizer) = (try TemporaryCatalog(), Resizer())
    let name = try #require(PhotoName(address: "/photos/\(String(repeating: "a", count: 32)).jpg"))
    try catalog.database.write { try $0.savePhoto([1], as: name) }
    let desks = try (0..<2).map { _ in
      PhotoDesk(host: catalog.host, resizer: resizer, hasher: try SodiumHasher())
    }
    resizer.other.withLock { $0 = desks[1] }
    #expect(try desks[0].copyNext())
    #expect(resizer.calls.withLock { $0 } == 1)
  }
}
