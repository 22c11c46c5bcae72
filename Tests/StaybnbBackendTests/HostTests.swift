import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

/// A host's use cases. The tests move the clock years away from the real one.
struct HostTests {
  private let stay: Listing
  private let catalog: TemporaryCatalog
  private var host: HostService { catalog.host }

  init() throws {
    stay = try .fixture { $0.title = "River loft" }
    catalog = try TemporaryCatalog([stay, .fixture(2) { $0.title = "River loft annexe" }])
  }

  private func book(_ dates: StayDates) throws -> Booking {
    try catalog.guests.book(.fixture(stay, dates), key: UUID().uuidString)
  }

  private func moveClock(to day: Day) {
    catalog.clock.withLock { $0 = Date(timeIntervalSince1970: Double(day.number) * 86_400) }
  }

  @Test func whatIsOverFollowsTheInjectedClock() throws {
    let arrival = try #require(Day("2090-06-10"))
    let dates = try #require(StayDates(from: arrival, nights: 3))
    let longer = try #require(StayDates(from: arrival, nights: 9))
    let booking = try book(dates)
    func removalsWithBookings() throws -> Int {
      try host.beginImport().removeStays(except: []).booked
    }
    #expect(try host.block(longer, of: stay.id) == [booking])
    #expect(try host.bookings(of: nil, upcomingOnly: true).map(\.booking) == [booking])
    #expect(try removalsWithBookings() == 1)

    moveClock(to: arrival.adding(days: 4))
    #expect(try host.block(longer, of: stay.id) == [])
    #expect(try host.bookings(of: nil, upcomingOnly: true) == [])
    #expect(try removalsWithBookings() == 0)
    #expect(try host.calendar(of: stay.id).holds.map(\.dates) == [longer])
    #expect((thrown { try host.block(dates, of: stay.id) } as? StayError)?.kind == .againstRules)
  }

  @Test func aHostCanCancelAStayThatHasBegunAndAGuestCannot() throws {
    let booking = try book(.of(month: 6, 10, to: 13))
    moveClock(to: .of(month: 6, 11))
    #expect(
      (thrown { try catalog.guests.cancel(booking.token) } as? StayError)?.kind == .againstRules)

    let first = try host.cancel(reference: booking.reference.lowercased())
    #expect(first.booking.status == .cancelled && !first.isRepeat)
    #expect(try host.cancel(reference: booking.reference).isRepeat)
    #expect(try catalog.guests.cancel(booking.token) == first.booking)
    #expect(try catalog.guests.availability(of: stay.id).taken == [])
  }

  @Test func bookingsAreListedByCheckIn() throws {
    let made = try [7, 5, 6].map { try book(.of(month: $0, 1, to: 3)) }
    let listed = try host.bookings(of: stay.id, upcomingOnly: false).map(\.booking)
    #expect(listed == [made[1], made[2], made[0]])
    #expect(try host.bookings(of: .number(2), upcomingOnly: false) == [])
  }

  @Test func unblockingSaysWhatIsStillTaken() throws {
    let booking = try book(.of(month: 6, 14, to: 16))
    _ = try host.block(.of(month: 6, 10, to: 15), of: stay.id)
    let outcome = try host.unblock(.of(month: 6, 12, to: 15), of: stay.id)

    let held = try Hold(
      dates: .of(month: 6, 14, to: 15), cause: .booking(reference: booking.reference))
    #expect(outcome.nights == 3 && outcome.stillTaken == [held])
  }

  @Test(arguments: [
    ("river LOFT", [1]), ("riv", [1, 2]), ("ann loft", [2]), ("oft", []), ("?", []),
  ])
  func aStayIsNamedByTheStartsOfItsWords(text: String, found: [Int]) throws {
    #expect(try host.stays(named: text).map(\.id) == found.map(Listing.ID.number))
  }

  @Test func settingsReportEveryFaultAndChangeNothing() throws {
    let before = try host.settings()
    let change = CatalogSettings.Change(
      name: "Two\nlines", contact: " ", timeZone: "PST", cleaningFee: Amount("1.234"),
      servicePercent: 101)
    let error = thrown { try host.changeSettings(change) } as? StayError

    #expect(
      error?.faults.map(\.field) == [
        "name", "contact", "timeZone", "cleaningFee", "servicePercent",
      ])
    #expect(try host.settings() == before)
  }

  @Test func aChangeThatChangesNothingIsNoNewRevision() throws {
    try host.changeSettings(.init(name: " Casa ", contact: "host@example.com"))
    let revision = try catalog.database.read { try $0.revision() }
    #expect(try host.changeSettings(.init(name: "Casa")).contact == "host@example.com")
    #expect(try catalog.database.read { try $0.revision() } == revision)
    #expect(try host.changeSettings(.init(contact: "")).contact == nil)
  }
}
