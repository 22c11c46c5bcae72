import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbDatabase
import StaybnbTestSupport
import Testing

@testable import StaybnbStore

struct SQLiteStoreTests {
  @Test func everyFieldComesBackFromAReopenedFile() throws {
    let odd = try Listing.fixture {
      $0.title = "'); DROP TABLE stays; -- \0 東京"
      $0.photos = [try #require(URL(string: "https://photos.example/a%20b.jpg"))]
      ($0.description, $0.license, $0.maxNights, $0.guestsAssumed) = ("", "12/AL", 1125, true)
      $0.reviews = [Review(text: "No name, no date")]
    }
    let listings = Array(SampleCatalog(count: 60)) + [odd, try .fixture(2)]
    let catalog = try TemporaryCatalog(listings)
    let stored = try HostService(database: Database(sqliteFile: catalog.path)).allStays()

    #expect(stored == listings.sorted { $0.id < $1.id })
  }

  @Test func savingAgainUpdatesTheStayAndKeepsItsReviews() throws {
    let catalog = try TemporaryCatalog([.fixture { $0.reviews = [Review(text: "Lovely")] }])
    try catalog.edit { try $0.save(.fixture(price: 99)) }
    let listing = try catalog.service.listing(.number(1))

    #expect(listing.pricePerNight == 99 && listing.reviews.map(\.text) == ["Lovely"])
    #expect(catalog.service.overview().count == 1)
  }

  @Test func aFailedEditChangesNothing() throws {
    let catalog = try TemporaryCatalog([.fixture()])
    let revision = try catalog.database.read { try $0.revision() }
    #expect(throws: CancellationError.self) {
      try catalog.database.write {
        try $0.removeListings($0.stayIDs())
        throw CancellationError()
      }
    }
    #expect(try catalog.service.listing(.number(1)) == .fixture())
    #expect(try catalog.database.read { try $0.revision() } == revision)
  }

  @Test func readersSeeTheOldCatalogueDuringAnEdit() throws {
    let catalog = try TemporaryCatalog([.fixture()])
    let during = try catalog.database.write {
      try $0.save(.fixture(price: 99))
      return try catalog.service.listing(.number(1)).pricePerNight
    }
    #expect(during == 120)
  }

  @Test func settingsAreKept() throws {
    let catalog = try TemporaryCatalog()
    var settings = try CatalogSettings().applying(.init(name: "Fjord Cabins"))
    settings.pricing = try Pricing(
      currency: #require(Currency("NOK")), cleaningFee: 0, servicePercent: #require(Amount("2.5")))
    try catalog.edit { try $0.save(settings) }

    #expect(try Database(sqliteFile: catalog.path).read { try $0.settings() } == settings)
  }

  @Test func onlyItsOwnerCanReadANewDatabase() throws {
    let catalog = try TemporaryCatalog([.fixture()])
    for ending in ["", "-wal", "-shm"] {
      let attributes = try FileManager.default.attributesOfItem(atPath: catalog.path + ending)
      #expect((attributes[.posixPermissions] as? NSNumber)?.intValue == 0o600)
    }
  }

  @Test func aReadCannotWrite() throws {
    let catalog = try TemporaryCatalog()
    #expect(throws: StayError.self) { try catalog.database.read { try $0.save(.fixture()) } }
    #expect(try catalog.host.allStays().isEmpty)
  }

  /// PostgreSQL cannot do it, so SQLite must not let it pass unnoticed.
  @Test func aQueryCannotRunInsideAnothersRows() throws {
    let catalog = try TemporaryCatalog([.fixture()])
    let error = thrown {
      try catalog.database.read { stored in
        try stored.scanSummaries { _ = try stored.listing($0.id) }
      }
    }
    #expect((error as? StayError)?.message.contains("inside another's rows") == true)
  }

  @Test func theSampleNeverJoinsRealStays() throws {
    let catalog = try TemporaryCatalog([.fixture()])
    #expect(try !catalog.host.loadSampleIfEmpty())
    #expect(try !catalog.host.settings().isSample)
  }

  @Test(arguments: [
    ("PRAGMA application_id = 1400136057; PRAGMA user_version = 999", "a newer Staybnb"),
    ("CREATE TABLE recipes (name)", "another program"),
  ])
  func aDatabaseThatWeCannotKnowIsRefusedUntouched(script: String, cause: String) throws {
    let catalog = try TemporaryCatalog()
    let file = catalog.folder.appendingPathComponent("other.db")
    try Connection(path: file.path).run(script: script)
    let before = try Data(contentsOf: file)

    let error = thrown { try Database(sqliteFile: file.path) } as? StayError
    #expect(error?.message.contains(cause) == true)
    #expect(try Data(contentsOf: file) == before)
  }
}
