import Foundation
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbStore

/// Opens a copy of the database that each format left in `Fixtures`.
struct FormatTests {
  private static let formats = [1]

  private let expected: FixtureCatalog
  private let fresh: TemporaryCatalog

  init() throws {
    expected = try FixtureCatalog()
    fresh = try TemporaryCatalog()
  }

  @Test(arguments: formats) func theCatalogueIsWhole(format: Int) throws {
    let store = try open(format)
    var (listings, summaries) = ([Listing](), [StaySummary]())
    try store.scanListings { listings.append($0) }
    try store.scanStays { summaries.append($0) }

    #expect(try store.settings() == expected.settings)
    #expect(try store.revision() > 0)
    #expect(listings == expected.listings)
    #expect(
      summaries.sorted { $0.id < $1.id }.map(\.amenityBits)
        == expected.listings.map { Amenity.bits(of: $0.amenities) })
    #expect(try store.photoNames() == [FixtureCatalog.photoName])
    #expect(try store.photo(FixtureCatalog.photoName) == FixtureCatalog.photo)
    #expect(try store.outlines(in: .world, spanning: 0, limit: 9) == [expected.outline])
  }

  @Test(arguments: formats) func theCalendarsAreWhole(format: Int) throws {
    let (stay, confirmed) = (FixtureCatalog.full, expected.bookings[0])
    let holds =
      [Hold(dates: confirmed.dates, cause: .booking(reference: confirmed.reference))]
      + expected.blocks.map { Hold(dates: $0.dates, cause: .block($0.source)) }
    try open(format).readCalendars { calendars throws in
      var bookings: [Booking] = []
      try calendars.scanBookings { bookings.append($0) }
      #expect(bookings == expected.bookings)
      for booking in expected.bookings {
        #expect(try calendars.booking(.token(booking.token)) == booking)
        #expect(try calendars.booking(.requestKey(booking.reference.lowercased())) == booking)
      }
      #expect(try calendars.holds(of: stay) == holds)
      #expect(try calendars.feeds(of: nil) == expected.feeds)
      #expect(try calendars.calendarToken(of: stay) == expected.calendarToken)
      #expect(
        try calendars.changedCalendars(since: 0).stays.sorted() == [stay, FixtureCatalog.removed])
    }
  }

  @Test(arguments: formats) func soldNightsStaySoldAndCancelledOnesAreFree(format: Int) throws {
    let store = try open(format)
    func sellAgain(_ old: Booking) throws {
      let booking = Booking(
        token: SecretToken(), reference: "ANOTHER3", status: .confirmed, listing: old.listing,
        title: old.title, location: nil, dates: old.dates, name: old.name, email: old.email,
        quote: old.quote, bookedOn: old.bookedOn)
      try store.editCalendars { try $0.add(booking, requestKey: "another") }
    }
    #expect(throws: StayError.datesTaken) { try sellAgain(expected.bookings[0]) }
    try sellAgain(expected.bookings[1])
  }

  /// This fails where a step of the schema was changed in place.
  @Test(arguments: formats) func itEndsWithTheTablesOfANewDatabase(format: Int) throws {
    let tables: SQL = "SELECT sql FROM sqlite_master WHERE sql NOT NULL ORDER BY name"
    #expect(try texts(tables, in: open(format)) == texts(tables, in: fresh.store))
  }

  @Test func todaysFormatHasAFixtureThatFillsEveryColumn() throws {
    let format = try Int(fresh.store.database.read { try $0.integer("PRAGMA user_version") })
    try writeIfMissing(format)
    try #require(Self.formats == Array(1...format))

    let store = try open(format)
    let checks = try texts(
      """
      SELECT printf('INSERT INTO filled SELECT %Q FROM %s WHERE %s NOT NULL LIMIT 1;',
        t.name || '.' || c.name, t.name, c.name)
      FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'
      """, in: store)
    let filled = try store.database.write { connection in
      try connection.run(script: "CREATE TEMP TABLE filled (name);" + checks.joined())
      return try connection.all("SELECT name FROM filled") { $0.text() }
    }
    #expect(!checks.isEmpty)
    #expect(checks.filter { check in !filled.contains { check.contains("'\($0)'") } } == [])
  }

  private static func file(_ format: Int) -> URL {
    URL(fileURLWithPath: #filePath).deletingLastPathComponent()
      .appendingPathComponent("Fixtures/format-\(format).db")
  }

  private func open(_ format: Int) throws -> SQLiteStore {
    let copy = fresh.folder.appendingPathComponent("copy.db")
    try FileManager.default.copyItem(at: Self.file(format), to: copy)
    return try SQLiteStore(path: copy.path)
  }

  private func texts(_ query: SQL, in store: SQLiteStore) throws -> [String] {
    try store.database.read { try $0.all(query) { $0.text() } }
  }

  /// It never replaces a fixture, and fails when it writes one, so that a lost one shows.
  private func writeIfMissing(_ format: Int) throws {
    let path = Self.file(format).path
    guard !FileManager.default.fileExists(atPath: path) else { return }
    try fresh.store.edit(expected.write)
    try fresh.store.backUp(to: path)
    try Connection(path: path).run(script: "PRAGMA page_size = 1024; VACUUM")
    Issue.record("Wrote \(path). Add its number to `formats`, and commit it")
  }
}
