import Foundation
import StaybnbCore
import StaybnbTestSupport
import Testing

/// Seeded properties of quotes, dated search and bookings, held against ``Oracle``.
struct OracleTests {
  @Test(arguments: 1...4 as ClosedRange<UInt64>) func quotesAgreeNightByNight(seed: UInt64) throws {
    var (random, priced) = (SeededRandom(seed: seed), 0)
    for _ in 0..<250 {
      let oracle = Oracle(settings: try random.settings(), today: .of(month: 1, 1))
      let (stay, dates) = try (random.stay(1), random.dates())
      let guests = random.integer(stay.guestRange)
      let party = Party(
        guests: guests, children: random.integer(0...guests - 1),
        pets: random.integer(stay.petRange))
      let quote = try? oracle.settings.pricing.quote(
        for: stay, nights: dates.nights, from: dates.checkIn, party: party)
      #expect((quote != nil) == oracle.takes(dates, at: stay))
      guard let quote else { continue }

      let expected = oracle.items(at: stay, nights: dates.nights, from: dates.checkIn, party: party)
      let prices = (0..<dates.nights).map {
        oracle.price(at: stay, on: dates.checkIn.adding(days: $0))
      }
      #expect(quote.items.map(\.code.rawValue) == expected.map(\.0))
      #expect(quote.items.map { Decimal($0.signedUnits) / 10_000 } == expected.map(\.1))
      #expect(quote.total.decimal == expected.map(\.1).reduce(0, +))
      #expect(quote.nightPrices.map(\.decimal) == prices)
      let calendar = Availability(of: stay, in: quote.currency, today: oracle.today)
      #expect(calendar.price(ofNight: dates.checkIn)?.decimal == prices.first)
      #expect(try Quote(json: JSONEncoder().encode(quote)) == quote)
      priced += 1
    }
    #expect(priced > 120)
  }

  @Test(arguments: 1...4 as ClosedRange<UInt64>) func searchAndBookingAgree(seed: UInt64) throws {
    var site = try RandomSite(seed: seed, count: 140)
    var found = 0
    for round in 0..<16 {
      for _ in 0..<5 { try site.tryBooking() }
      if round % 4 == 3, let booking = site.bookings.popLast() {
        _ = try site.catalog.guests.cancel(booking.token)
      }
      found += try site.checkSearch()
    }
    #expect(found > 100)
    #expect(site.bookings.count > 10)
  }

  @Test(arguments: 5...7 as ClosedRange<UInt64>) func searchFollowsEveryKindOfEdit(seed: UInt64)
    throws
  {
    var site = try RandomSite(seed: seed, count: 70)
    var found = 0
    for round in 0..<21 {
      try edit(&site, kind: round % 7)
      try site.tryBooking()
      try site.catalog.guests.refresh()
      for _ in 0..<2 { found += try site.checkSearch() }
    }
    #expect(found > 100)

    let (live, fresh) = (site.catalog.guests, try site.catalog.newGuestService())
    #expect(live.overview() == fresh.overview())
    let places = try [live, fresh].map { try $0.places(matching: "", in: nil, limit: 50) }
    #expect(
      places[0].map { "\($0.query) \($0.count)" } == places[1].map { "\($0.query) \($0.count)" })
  }

  @Test(arguments: 8...9 as ClosedRange<UInt64>) func nearbyDatesAreTheNearest(seed: UInt64) throws
  {
    var site = try RandomSite(seed: seed, count: 2)
    var offered = 0
    for _ in 0..<60 {
      var filter = StayFilter(dates: try site.random.dates(nights: site.random.integer(1...9)))
      let asked = try #require(filter.dates)
      let page = try site.catalog.guests.search(SearchQuery(filter: filter), limit: 5, cursor: nil)
      #expect(page.nearbyDates.isEmpty == (page.total > 0))
      for nearby in page.nearbyDates {
        filter.dates = nearby.dates
        #expect(site.cards(under: filter).count == nearby.total && nearby.total > 0)
        offered += 1
        guard nearby.dates.nights == asked.nights else { continue }
        let ends = [asked.checkIn.number, nearby.dates.checkIn.number].sorted()
        for between in ends[0]..<ends[1] where between != nearby.dates.checkIn.number {
          filter.dates = StayDates(from: Day(number: between), nights: asked.nights)
          #expect(site.cards(under: filter).isEmpty)
        }
      }
    }
    #expect(offered > 5)
  }

  /// Changes the database as another process would, without telling the guests' service.
  private func edit(_ site: inout RandomSite, kind: Int) throws {
    let old = site.anyStay()
    var new = try site.random.stay(Int(old.id.low & 0xFFFF))
    switch kind {
    case 0:
      (new.title, new.location) = (old.title, old.location)
      (new.latitude, new.longitude) = (old.latitude, old.longitude)
    case 1: break
    case 2:
      // It may be a stay that was removed, whose blocks and bookings then count again.
      let free = (1...).first { site.stays[.number($0)] == nil } ?? 0
      new = try site.random.stay(free)
    case 3:
      site.stays[old.id] = nil
      return try site.catalog.database.write { try $0.removeListings([old.id]) }
    case 4:
      let runs = [try site.random.dates(nights: 200)]
      site.blocks[old.id] = runs
      return try site.catalog.database.write { try $0.setBlocks([old.id: runs], from: .manual) }
    case 5:
      let currency = site.settings.pricing.currency
      site.settings = try site.random.settings()
      site.settings.pricing = site.settings.pricing.with(currency)
      return try site.catalog.database.write { [site] in try $0.save(site.settings) }
    default: return site.catalog.clock.withLock { $0 += 20 * 86_400 }
    }
    site.stays[new.id] = new
    try site.catalog.database.write { try $0.save(new) }
  }
}
