import StaybnbCore
import StaybnbTestSupport
import Testing

/// The booking window, notice and gaps, on 1 January 2027 with the 20th to the 23rd blocked.
struct CalendarRulesTests {
  private let stay: Listing
  private let catalog: TemporaryCatalog

  init() throws {
    stay = try .fixture()
    catalog = try TemporaryCatalog([stay])
    try catalog.host.changeSettings(.init(bookingWindow: 40, noticeDays: 2, gapNights: 1))
    _ = try catalog.host.block(.of(month: 1, 20, to: 23), of: stay.id)
    try catalog.guests.refresh()
  }

  @Test(
    arguments: [
      (
        2, 4, .againstRules,
        "The host needs more notice. The first day of arrival is 3 January 2027."
      ),
      (3, 5, nil, nil), (17, 19, nil, nil), (18, 20, .datesTaken, nil), (23, 25, .datesTaken, nil),
      (24, 26, nil, nil), (40, 42, nil, nil),
      (
        41, 43, .againstRules,
        "Those dates are not open yet. The last night that can be booked is 10 February 2027."
      ),
    ] as [(Int, Int, StayError.Kind?, String?)])
  func searchTheCalendarAndTheBookingAgree(
    checkIn: Int, checkOut: Int, refusal: StayError.Kind?, message: String?
  ) throws {
    let dates = try StayDates.of(month: 1, checkIn, to: checkOut)
    let page = try catalog.guests.search(
      SearchQuery(filter: StayFilter(dates: dates)), limit: 1, cursor: nil)
    let calendar = try catalog.guests.availability(of: stay.id)
    let error = thrown { try catalog.guests.book(.fixture(stay, dates), key: "a") } as? StayError

    #expect(page.total == (refusal == nil ? 1 : 0))
    #expect(calendar.allows(dates) == (refusal == nil))
    // A released client knows only `taken`.
    #expect(calendar.taken.contains(where: dates.overlaps) == (refusal != nil))
    #expect(error?.kind == refusal)
    if let message { #expect(error?.message == message) }
  }

  @Test func datesFarBeyondTheWindowLeadToTheLastThatAreOpen() throws {
    let far = try #require(StayDates(from: Day(number: 38_400), nights: 3))
    let page = try catalog.guests.search(
      SearchQuery(filter: StayFilter(dates: far)), limit: 1, cursor: nil)
    let last = try StayDates.of(month: 2, 8, to: 11)

    #expect(page.nearbyDates == [NearbyDates(dates: last, total: 1)])
    #expect(try catalog.guests.availability(of: stay.id).nearestDates(to: far) == [last])
  }

  @Test func aSeasonOfWholeWeeksIsOfferedAsAWeek() throws {
    try catalog.host.changeSettings(.init(bookingWindow: .some(nil)))
    try catalog.edit { try $0.save(.fixture { $0.rates = try .example() }) }
    let asked = try StayDates.of(month: 7, 19, to: 22)
    let page = try catalog.guests.search(
      SearchQuery(filter: StayFilter(dates: asked)), limit: 1, cursor: nil)

    #expect(
      try page.nearbyDates.map(\.dates) == [
        .of(month: 6, 30, to: 33), .of(month: 7, 17, to: 24), .of(month: 8, 10, to: 13),
      ])
    #expect(
      try catalog.guests.availability(of: stay.id).nearestDates(to: asked) == [
        .of(month: 7, 17, to: 24), .of(month: 7, 24, to: 31),
      ])
  }

  @Test(arguments: [
    (CatalogSettings.Change(bookingWindow: 0), "bookingWindow"),
    (.init(bookingWindow: 1), "bookingWindow"), (.init(noticeDays: -1), "noticeDays"),
    (.init(gapNights: .max), "gapNights"),
  ])
  func aBadSettingIsNamedAndChangesNothing(change: CatalogSettings.Change, field: String) throws {
    let before = try catalog.host.settings()
    #expect((thrown { try catalog.host.changeSettings(change) } as? StayError)?.field == field)
    #expect(try catalog.host.settings() == before)
  }

  @Test func aBookingKeepsItsPartyItemsAndNights() throws {
    try catalog.host.changeSettings(.init(bookingWindow: .some(nil)))
    try catalog.edit { try $0.save(.fixture(price: 100) { $0.rates = try .example() }) }
    func request(pets: Int) throws -> BookingRequest {
      try BookingRequest(
        listing: stay.id, dates: .of(month: 3, 1, to: 8),
        party: Party(guests: 3, children: 1, pets: pets), name: "Test Guest",
        email: "guest@example.com", expectedTotal: #require(Amount("963.04")))
    }
    let booking = try catalog.guests.book(request(pets: 1), key: "a")
    try catalog.edit { try $0.save(stay) }

    #expect(booking.quote.items.count == 7 && booking.quote.nightPrices.count == 7)
    #expect(try catalog.guests.booking(booking.token) == booking)
    let reuse = thrown { try catalog.guests.book(request(pets: 0), key: "a") }
    #expect((reuse as? StayError)?.field == "Idempotency-Key")
  }
}
