import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbDatabase
@testable import StaybnbStore

/// Opens a copy of the database that each format left in `Fixtures`. Where the tests run on
/// PostgreSQL, they read what copying that there gives.
struct FormatTests {
  private static let formats = [1, 2]

  private let fresh: TemporaryCatalog
  private let moved: TemporaryStore

  init() throws {
    fresh = try TemporaryCatalog(engine: .sqlite)
    moved = try TemporaryStore()
  }

  @Test(arguments: formats) func theCatalogueIsWhole(format: Int) throws {
    let expected = try FixtureCatalog(format: format)
    let database = try open(format)
    #expect(try HostService(database: database).allStays() == expected.listings)
    try database.read { stored throws in
      var summaries: [StaySummary] = []
      try stored.scanSummaries { summaries.append($0) }

      #expect(try stored.settings() == expected.settings)
      #expect(try stored.revision() > 0)
      #expect(summaries.sorted { $0.id < $1.id } == expected.listings.map(StaySummary.init))
      #expect(try stored.photoNames() == [FixtureCatalog.photoName])
      #expect(try stored.photo(FixtureCatalog.photoName) == FixtureCatalog.photo)
      #expect(try stored.outlines(in: .world, spanning: 0, limit: 9) == [expected.outline])
      #expect(try stored.aliases() == expected.aliases)
      #expect(try stored.columnChoices() == expected.columnChoices)
    }
  }

  @Test(arguments: formats) func itsRevisionGoesOnFromWhereItWas(format: Int) throws {
    let expected = try FixtureCatalog(format: format)
    let database = try open(format)
    let before = try database.read { try $0.revision() }
    try database.write { try $0.save(expected.settings) }
    #expect(try database.read { try $0.revision() } == before + 1)
  }

  @Test(arguments: formats) func theCalendarsAreWhole(format: Int) throws {
    let expected = try FixtureCatalog(format: format)
    let (stay, confirmed) = (FixtureCatalog.full, expected.bookings[0])
    let holds =
      [Hold(dates: confirmed.dates, cause: .booking(reference: confirmed.reference))]
      + expected.blocks.map { Hold(dates: $0.dates, cause: .block($0.source)) }
    try open(format).read { calendars throws in
      #expect(try calendars.records(of: nil, after: nil, limit: 9).items == expected.records)
      for record in expected.records {
        #expect(try calendars.record(.token(record.booking.token)) == record)
        #expect(try calendars.record(.requestKey(record.requestKey)) == record)
      }
      #expect(try calendars.holds(of: stay) == holds)
      #expect(try calendars.feeds(of: nil) == expected.feeds)
      #expect(try calendars.calendarToken(of: stay) == expected.calendarToken)
      var packed: [Listing.ID: [UInt8]] = [:]
      try calendars.scanCalendars { packed[$0] = Array($1) }
      #expect(packed.keys.sorted() == [stay, FixtureCatalog.removed])
      #expect(packed[stay] == PackedRuns.bytes(of: holds.map(\.dates)))
    }
  }

  @Test func whatSurroundsABookingIsWhole() throws {
    let expected = try FixtureSeason()
    try open(2).read { stored throws in
      #expect(try stored.history(of: FixtureSeason.reference) == expected.history)
      #expect(try stored.outbox() == [expected.mail])
      #expect(try stored.barredAddresses() == [FixtureSeason.barred])
      #expect(try stored.bookingMode(of: FixtureCatalog.bare) == .instant)
      #expect(try stored.hasLinkRequests(newOrBefore: .distantPast))
    }
  }

  @Test func whatTheConsoleKeepsIsWhole() throws {
    let (expected, photo) = (try FixtureConsole(), FixtureCatalog.photoName)
    try open(2).read { stored throws in
      #expect(try stored.accounts() == [expected.account])
      #expect(try stored.sessions() == [expected.session])
      #expect(
        try stored.loginAttempts(account: "who", address: "whence", after: .distantPast) == (1, 1))
      #expect(try stored.copy(of: photo, side: 400) == expected.copy)
      #expect(try stored.photoProblems(of: [photo]) == [photo: "damaged"])
      #expect(try stored.upload(expected.upload)?.bytes == [4, 5])
      #expect(
        try stored.admissions(to: .booking, of: "whence", after: .distantPast) == [
          expected.admission
        ])
      #expect(try stored.isLeased("welcome", at: expected.admission.time))
    }
  }

  @Test func theReleasesBookingsAreFoundAndCountedAndItsPhotosWaitForCopies() throws {
    let expected = try FixtureCatalog(format: 1)
    let database = try open(1)
    let found = try HostService(database: database).bookings(
      in: .all, matching: "GUEST2@", skipping: 0, limit: 9)
    #expect(found == [expected.records[1]])
    try database.read { stored throws in
      var revenues: [Amount] = []
      let year = try #require(StayDates(from: .of(month: 1, 1), nights: 365))
      try stored.scanEarnings(during: year, in: expected.bookings[0].quote.currency) {
        revenues.append($0.revenue)
      }
      let total = expected.bookings[0].quote.total
      #expect(revenues.sorted() == [0, total, total])
      #expect(try stored.photosToCopy() == [FixtureCatalog.photoName])
    }
  }

  @Test(arguments: formats) func soldNightsStaySoldAndCancelledOnesAreFree(format: Int) throws {
    let expected = try FixtureCatalog(format: format)
    let database = try open(format)
    func sellAgain(_ old: Booking) throws {
      let booking = Booking(
        token: SecretToken(), reference: "ANOTHER3", status: .confirmed, listing: old.listing,
        title: old.title, location: nil, dates: old.dates, name: old.name, email: old.email,
        quote: old.quote, bookedOn: old.bookedOn)
      try database.write { try $0.save(BookingRecord(booking, requestKey: "another")) }
    }
    #expect(throws: StayError.datesTaken(expected.bookings[0].dates)) {
      try sellAgain(expected.bookings[0])
    }
    try sellAgain(expected.bookings[1])
  }

  /// This fails where a step of the schema was changed in place.
  @Test(arguments: formats) func itEndsWithTheTablesOfANewDatabase(format: Int) throws {
    // SQLite keeps its own table of counters, empty, until a file is vacuumed.
    let tables: SQL = """
      SELECT sql FROM sqlite_master WHERE sql NOT NULL AND name != 'sqlite_sequence' ORDER BY name
      """
    #expect(try texts(tables, in: openFile(format)) == texts(tables, in: fresh.database))
  }

  @Test func todaysFormatHasAFixtureThatFillsEveryColumn() throws {
    let format = try #require(
      texts("PRAGMA user_version", in: fresh.database).first.flatMap { Int($0) })
    try writeIfMissing(format)
    try #require(Self.formats == Array(1...format))

    let database = try openFile(format)
    let checks = try texts(
      """
      SELECT printf('INSERT INTO filled SELECT %Q FROM %s WHERE %s NOT NULL LIMIT 1;',
        t.name || '.' || c.name, t.name, c.name)
      FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'
      """, in: database)
    let connection = try Connection(path: copy.path)
    try connection.run(script: "CREATE TEMP TABLE filled (name);" + checks.joined())
    var filled: [String] = []
    try connection.run("SELECT name FROM filled") { filled.append(try Row(cells: $0)["name"]) }
    #expect(!checks.isEmpty)
    #expect(checks.filter { check in !filled.contains { check.contains("'\($0)'") } } == [])
  }

  private static func file(_ format: Int) -> URL {
    URL(fileURLWithPath: #filePath).deletingLastPathComponent()
      .appendingPathComponent("Fixtures/format-\(format).db")
  }

  private var copy: URL { fresh.folder.appendingPathComponent("copy.db") }

  private func open(_ format: Int) throws -> Database {
    guard TemporaryStore.Engine.usual == .postgres else { return try openFile(format) }
    try openFile(format).copy(to: moved.open())
    return try moved.open()
  }

  private func openFile(_ format: Int) throws -> Database {
    try FileManager.default.copyItem(at: Self.file(format), to: copy)
    return try Database(sqliteFile: copy.path)
  }

  private func texts(_ query: SQL, in database: Database) throws -> [String] {
    try database.read { try $0.all(query) { try $0[at: 0] } }
  }

  /// It never replaces a fixture, and fails when it writes one, so that a lost one shows.
  private func writeIfMissing(_ format: Int) throws {
    let path = Self.file(format).path
    guard !FileManager.default.fileExists(atPath: path) else { return }
    try fresh.database.write(FixtureCatalog(format: format).write)
    try fresh.database.backUp(to: path)
    try Connection(path: path).run(script: "PRAGMA page_size = 1024; VACUUM")
    Issue.record("Wrote \(path). Add its number to `formats`, and commit it")
  }
}
