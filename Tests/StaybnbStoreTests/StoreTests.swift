import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbDatabase
import StaybnbTestSupport
import Testing

/// What every engine must do.
struct StoreTests {
  @Test func everyFieldComesBackFromAReopenedDatabase() throws {
    let odd = try Listing.fixture {
      $0.title = "'); DROP TABLE stays; -- \0 \u{1}\u{1}\u{2} 東京"
      $0.photos = [try #require(URL(string: "https://photos.example/a%20b.jpg"))]
      ($0.description, $0.license, $0.maxNights, $0.guestsAssumed) = ("", "12/AL", 1125, true)
      $0.reviews = [Review(text: "No name, no date")]
    }
    let listings = Array(SampleCatalog(count: 60)) + [odd, try .fixture(2)]
    let catalog = try TemporaryCatalog(listings)
    let stored = try HostService(database: catalog.store.open()).allStays()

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

    #expect(try catalog.store.open().read { try $0.settings() } == settings)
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

  @Test func processesThatStartTogetherAllOpenIt() throws {
    let store = try TemporaryStore()
    let failures = inParallel(6) { _ in try store.open().write { try $0.save(.fixture()) } }
    #expect(failures == [])
    #expect(try store.open().read { try $0.stayIDs() } == [.number(1)])
  }

  @Test func writersInSeveralProcessesTakeTurns() throws {
    let store = try TemporaryStore()
    let databases = try (0..<3).map { _ in try store.open() }
    let failures = inParallel(6) { number in
      for _ in 0..<10 {
        try databases[number % 3].write { try $0.save(.fixture($0.stayIDs().count + 1)) }
      }
    }
    #expect(failures == [])
    #expect(try databases[0].read { try ($0.stayIDs().count, $0.revision()) } == (60, 60))
  }

  @Test func aReadSeesOneMoment() throws {
    let catalog = try TemporaryCatalog([.fixture()])
    let counts = try catalog.database.read { stored in
      let before = try stored.stayIDs().count
      try catalog.database.write { try $0.save(.fixture(2)) }
      return [before, try stored.stayIDs().count]
    }
    #expect(counts == [1, 1])
  }

  @Test func textIsSortedAndLoweredByItsBytes() throws {
    let stay = try Listing.fixture()
    let catalog = try TemporaryCatalog([stay])
    var booking = try catalog.service.book(.fixture(stay, .of(month: 7, 1, to: 4)), key: "first")
    let names = ["B", "a", "a-c", "ab", "é"]
    try catalog.database.write { stored throws in
      for name in names.reversed() { _ = try stored.setBarred(true, name) }
      #expect(try stored.barredAddresses() == names)

      let old = try #require(try stored.record(.token(booking.token)))
      var new = old
      new.booking.email = "Élise@Example.com"
      try stored.save(new, over: old)
      booking = new.booking
      #expect(try stored.records(email: "ÉLISE@example.com").map(\.booking) == [booking])
    }
  }

  @Test func aLeaseIsTakenOnceUntilItEnds() throws {
    let (catalog, start) = (try TemporaryCatalog(), Date(timeIntervalSince1970: 1000))
    let taken = try [0, 59, 60].map { second in
      try catalog.database.write {
        try $0.takeLease("job", at: start + Double(second), until: start + Double(second + 60))
      }
    }
    #expect(taken == [true, false, true])
  }

  @Test func aHealthyDatabaseSaysSoEvenDuringAWrite() throws {
    let catalog = try TemporaryCatalog([.fixture()])
    let other = try catalog.store.open()
    let before = try other.read { try $0.revision() }
    try other.checkHealth()
    try catalog.database.write { _ in try other.checkHealth() }
    #expect(try other.read { try $0.revision() } == before)
  }
}
