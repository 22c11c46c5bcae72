import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbDatabase
import StaybnbTestSupport
import Testing

struct AddressLimitTests {
  private let catalog: TemporaryCatalog
  private let start: Date

  init() throws {
    catalog = try TemporaryCatalog((1...12).map { try .fixture($0) })
    start = catalog.wallClock.now
  }

  /// The seconds to wait, or nil where the request is let through.
  private func wait(_ limit: AddressLimit, nights: Int = 0, minute: Int) -> Int? {
    let error = thrown {
      try catalog.database.write {
        try limit.admit(to: .booking, nights: nights, at: start + Double(60 * minute), in: $0)
      }
    }
    return (error as? AddressLimit.Reached)?.seconds
  }

  @Test func theLimitOpensAgainAsBookingsTurnAnHourOld() {
    let limit = AddressLimit(address: "one", perHour: 2)
    #expect([0, 10, 20, 60, 61].map { wait(limit, minute: $0) } == [nil, nil, 2400, nil, 540])
    #expect(wait(AddressLimit(address: "other", perHour: 2), minute: 61) == nil)
  }

  @Test(arguments: [10, 0]) func ninetyNightsCloseAnAddressForADay(perHour: Int) {
    let limit = AddressLimit(address: "one", perHour: perHour)
    let waits = [(0, 60), (2, 29), (4, 1), (6, 1), (24, 365), (25, 1)].map { hour, nights in
      wait(limit, nights: nights, minute: 60 * hour).map { $0 / 3600 }
    }
    #expect(waits == (perHour == 0 ? waits.map { _ in nil } : [nil, nil, nil, 18, nil, 23]))
  }

  @Test func oneAddressTakesOneCottageForAYearWhicheverServerItAsks() throws {
    let year = try #require(StayDates(from: .of(month: 2, 1), nights: 365))
    let refusals = try (1...12).compactMap { number in
      let (server, request) = try (
        catalog.newGuestService(), BookingRequest.fixture(.fixture(number), year)
      )
      return thrown {
        try server.book(
          request, key: "\(number)", within: AddressLimit(address: "one", perHour: 20))
      }
    }
    #expect(refusals.count == 11 && refusals.allSatisfy { $0 is AddressLimit.Reached })
  }

  @Test func aKeyThatIsUsedForOtherBookingsMeetsTheLimitButARepeatDoesNot() throws {
    func book(_ stay: Int) throws -> Booking {
      try catalog.guests.book(
        .fixture(.fixture(stay), .of(month: 7, 1, to: 4)), key: "key",
        within: AddressLimit(address: "one", perHour: 4))
    }
    let booking = try book(1)
    let areLimited = (2...7).map { stay in thrown { try book(stay) } is AddressLimit.Reached }
    #expect(areLimited == [false, false, false, true, true, true])
    #expect(try book(1) == booking)
  }

  @Test func anAddressIsForgottenAfterADay() throws {
    _ = wait(AddressLimit(address: "one", perHour: 2), minute: 0)
    let counts = try [86_399, 86_400].map { seconds in
      catalog.clock.withLock { $0 = start + Double(seconds) }
      try catalog.host.removeLeftovers()
      return try catalog.database.read {
        try $0.admissions(to: .booking, of: "one", after: .distantPast).count
      }
    }
    #expect(counts == [1, 0])
  }
}
