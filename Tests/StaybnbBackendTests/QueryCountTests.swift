import StaybnbBackend
import StaybnbCore
import StaybnbDatabase
import StaybnbTestSupport
import Testing

struct QueryCountTests {
  /// The statements of each use case, where every stay has a review, a booking, a block and a feed.
  private func counts(withStays count: Int) throws -> [String: Int] {
    let stays = try (1...count).map {
      try Listing.fixture($0) { $0.reviews = [Review(text: "Ok")] }
    }
    let catalog = try TemporaryCatalog(stays)
    let driver = try CountingDriver(catalog.store)
    let database = try Database(driver: driver)
    let clock = catalog.wallClock
    let (guests, host) = (
      try GuestService(database: database, clock: clock),
      HostService(database: database, clock: clock)
    )
    let (june, july) = (try StayDates.of(month: 6, 1, to: 4), try StayDates.of(month: 7, 1, to: 4))
    let tokens = try stays.map { stay in
      _ = try catalog.host.block(july, of: stay.id)
      let attempt = Feed.Attempt(time: clock.now, problem: nil)
      try catalog.database.write {
        try $0.save(Feed(stay: stay.id, name: "other", address: nil, lastAttempt: attempt))
      }
      return try catalog.guests.book(.fixture(stay, june), key: "\(stay.id)").token
    }
    let longTrip = try BookingRequest.fixture(stays[0], .of(month: 8, 1, to: 1 + count))
    let clashing = Dictionary(uniqueKeysWithValues: stays.map { ($0.id, [june]) })
    try catalog.database.write { try $0.setBlocks(clashing, from: .feed("other")) }
    #expect(try host.clashes(of: nil).count == count)
    return try [
      "refresh": driver.statements(in: guests.refresh),
      "search": driver.statements { try guests.search(SearchQuery(), limit: 50, cursor: nil) },
      "trips": driver.statements { try guests.trips(Set(tokens)) },
      "book": driver.statements { try guests.book(longTrip, key: "long") },
      "bookings": driver.statements { try host.bookings(of: nil, upcomingOnly: false) },
      "feeds": driver.statements { try host.feeds(of: nil) },
      "clashes": driver.statements { try host.clashes(of: nil) },
      "export": driver.statements(in: host.allStays),
      "import": driver.statements {
        let catalog = try host.beginImport()
        try catalog.edit(stays.map(\.id)) { position, _ in
          var stay = stays[position]
          stay.description = "Repainted"
          return stay
        }
        catalog.block(clashing)
        _ = try catalog.removeStays(except: [])
        try catalog.apply()
        return try catalog.clashes()
      },
    ]
  }

  @Test func noUseCaseRunsAQueryForEachRow() throws {
    let few = try counts(withStays: 2)
    #expect(try counts(withStays: 30) == few)
    #expect(few.values.allSatisfy { $0 > 0 })
  }

  /// On PostgreSQL, each is a round trip, and the transaction's end is one more.
  @Test func aPageOfCardsTakesOneQueryOrTwoWhereTheIndexIsBehind() throws {
    let catalog = try TemporaryCatalog([.fixture(1), .fixture(2)])
    let driver = try CountingDriver(catalog.store)
    let guests = try GuestService(database: Database(driver: driver), clock: catalog.wallClock)
    func count() throws -> Int {
      try driver.statements { try guests.search(SearchQuery(), limit: 24, cursor: nil) }
    }
    #expect(try count() == 1)
    _ = try catalog.host.block(.of(month: 7, 1, to: 4), of: .number(1))
    #expect(try count() == 2)
  }

  @Test(arguments: [99, 100, 101, 1001]) func pagesOfStaysMissAndRepeatNothing(count: Int) throws {
    let stays = try (1...count).map { number in
      try Listing.fixture(number) { $0.reviews = [Review(text: "Of \(number)")] }
    }
    #expect(try TemporaryCatalog(stays.reversed()).host.allStays() == stays)
  }

  @Test func pagesOfBookingsMissAndRepeatNothing() throws {
    let stay = try Listing.fixture()
    let catalog = try TemporaryCatalog([stay])
    let made = try [5, 1, 3, 2].map { month in
      try catalog.guests.book(.fixture(stay, .of(month: month, 2, to: 4)), key: "\(month)")
    }
    for limit in 1...5 {
      var read: [Booking] = []
      try catalog.database.read { stored in
        try Page.forEachItem(
          fetch: { try stored.records(of: stay.id, after: $0, limit: limit) },
          visit: { read.append($0.booking) })
      }
      #expect(read == made)
    }
  }
}
