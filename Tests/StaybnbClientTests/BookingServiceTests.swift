import Foundation
import MapClustering
import StaybnbCore
import StaybnbTestSupport
import Testing

/// The rules of booking, asked of the local service and of the client.
struct BookingServiceTests {
  private let stay: Listing

  init() throws {
    stay = try .fixture(price: 185) { $0.minNights = 2 }
  }

  private func book(_ dates: StayDates, with service: any StayService) async throws -> Booking {
    try await service.book(.fixture(stay, dates), key: UUID().uuidString)
  }

  private func found(_ dates: StayDates, by service: any StayService) async throws -> [Int] {
    let filter = StayFilter(dates: dates)
    let page = try await service.search(SearchQuery(filter: filter), limit: 0, cursor: nil)
    let markers = try await service.markers(matching: filter, in: .world, at: ZoomLevel(0))
    let prices = try await service.prices(matching: filter)
    return [page.total, markers.count, prices.counts.reduce(0, +)]
  }

  @Test(arguments: Backend.allCases)
  func aBookingKeepsWhatWasAgreedThoughTheStayChangesOrGoes(backend: Backend) async throws {
    try await backend.with([stay]) { service, catalog in
      let booking = try await book(.of(month: 6, 13, to: 18), with: service)
      #expect(booking.quote.lines.map(\.amount) == [925, 85, 129])
      #expect((booking.status, booking.title, booking.quote.total) == (.confirmed, "Stay 1", 1139))
      try catalog.edit { try $0.save(.fixture(price: 999) { $0.title = "Renamed" }) }
      #expect(try await service.booking(booking.token) == booking)
      try catalog.edit { try $0.removeListings($0.stayIDs()) }
      #expect(try await service.booking(booking.token) == booking)
      try catalog.edit { try $0.save(stay) }
      #expect(try await found(booking.dates, by: service) == [0, 0, 0])
    }
  }

  @Test(arguments: Backend.allCases)
  func guestsMayArriveAndLeaveOnAnothersDays(backend: Backend) async throws {
    try await backend.with([stay]) { service, _ in
      for (checkIn, checkOut) in [(10, 12), (7, 10), (12, 15)] {
        let dates = try StayDates.of(month: 5, checkIn, to: checkOut)
        let before = try await found(dates, by: service)
        _ = try await book(dates, with: service)
        #expect(before == [1, 1, 1])
      }
      #expect(try await service.availability(of: stay.id).taken == [.of(month: 5, 7, to: 15)])
    }
  }

  @Test(arguments: Backend.allCases)
  func datesThatEncloseABookingAreNeitherFoundNorSold(backend: Backend) async throws {
    try await backend.with([stay]) { service, _ in
      let long = try StayDates.of(month: 6, 1, to: 10)
      #expect(try await found(long, by: service) == [1, 1, 1])
      _ = try await book(.of(month: 6, 4, to: 6), with: service)
      #expect(try await found(long, by: service) == [0, 0, 0])
      #expect(await refusal { try await book(long, with: service) }?.kind == .datesTaken)
    }
  }

  @Test(arguments: Backend.allCases)
  func ofTwoOverlappingRequestsAtOnceOneWins(backend: Backend) async throws {
    try await backend.with([stay]) { service, _ in
      async let first = refusal { try await book(.of(month: 7, 1, to: 4), with: service) }
      async let second = refusal { try await book(.of(month: 7, 3, to: 6), with: service) }
      let refused = await [first, second].compactMap { $0?.kind }
      #expect(refused == [.datesTaken])
    }
  }

  @Test(arguments: Backend.allCases)
  func aKeyGivesItsOneBookingAndNoOther(backend: Backend) async throws {
    try await backend.with([stay]) { service, catalog in
      let request = try BookingRequest.fixture(stay, .of(month: 6, 1, to: 3))
      let booking = try await service.book(request, key: "key")
      try catalog.edit { try $0.save(.fixture(price: 999)) }
      #expect(try await service.book(request, key: "key") == booking)
      let other = try BookingRequest.fixture(stay, .of(month: 8, 1, to: 3))
      #expect(await refusal { try await service.book(other, key: "key") }?.kind == .againstRules)
      #expect(await refusal { try await service.book(other, key: "\n") }?.kind == .invalid)
    }
  }

  @Test(arguments: Backend.allCases)
  func aChangedPriceComesBackWithItsQuoteAndBooksNothing(backend: Backend) async throws {
    try await backend.with([stay]) { service, catalog in
      // The service has not taken this up yet: the price comes from the booking's transaction.
      try catalog.database.write { try $0.save(.fixture(price: 120)) }
      let error = await refusal { try await book(.of(month: 6, 13, to: 18), with: service) }
      #expect(error?.kind == .priceChanged)
      #expect(error?.quote?.total == 769)
      #expect(try await service.availability(of: stay.id).taken == [])
    }
  }

  @Test(arguments: Backend.allCases)
  func cancellingTwiceFreesTheNightsOnce(backend: Backend) async throws {
    try await backend.with([stay]) { service, _ in
      let first = try await book(.of(month: 6, 4, to: 6), with: service)
      #expect(try await service.cancel(first.token).status == .cancelled)
      #expect(try await found(first.dates, by: service) == [1, 1, 1])
      let second = try await book(first.dates, with: service)
      #expect(try await service.cancel(first.token).status == .cancelled)
      #expect(try await service.booking(second.token).status == .confirmed)
      #expect(try await found(first.dates, by: service) == [0, 0, 0])
      #expect(await refusal { try await service.cancel(SecretToken()) }?.kind == .notFound)
    }
  }

  @Test(arguments: Backend.allCases)
  func aStayThatHasBegunIsTheHostsToCancel(backend: Backend) async throws {
    try await backend.with([stay]) { service, catalog in
      let booking = try await book(.of(month: 1, 1, to: 9), with: service)
      catalog.clock.withLock { $0 += 2 * 86_400 }
      #expect(await refusal { try await service.cancel(booking.token) }?.kind == .againstRules)
    }
  }

  @Test(arguments: Backend.allCases)
  func whatBreaksTheRulesIsRefusedByField(backend: Backend) async throws {
    let past = try StayDates.of(month: 1, -1, to: 3)
    let cases: [(BookingRequest, String)] = try [
      (.fixture(stay, past), "checkIn"),
      (.fixture(stay, .of(month: 6, 1, to: 2)), "checkOut"),
      (.fixture(stay, .of(month: 6, 1, to: 400)), "checkOut"),
      (.fixture(stay, .of(month: 6, 1, to: 3), guests: 5), "guests"),
      (.fixture(stay, .of(month: 6, 1, to: 3), guests: .min), "guests"),
      (.fixture(.fixture(2), .of(month: 6, 1, to: 3)), "listing"),
    ]
    try await backend.with([stay]) { service, _ in
      for (request, field) in cases {
        let error = await refusal { try await service.book(request, key: "key") }
        #expect(error?.field == field)
      }
      #expect(await refusal { try await found(past, by: service) }?.field == "checkIn")
    }
  }

  @Test(arguments: Backend.allCases)
  func blockedNightsCountOnceTheServiceHasLooked(backend: Backend) async throws {
    try await backend.with([stay]) { service, catalog in
      let dates = try StayDates.of(month: 6, 10, to: 13)
      for (runs, count) in [([dates], 0), ([], 1), ([dates], 0)] {
        try catalog.database.write { try $0.setBlocks([stay.id: runs], from: .feed("a")) }
        try catalog.guests.refresh()
        let counts = try await found(dates, by: service)
        #expect(counts == [count, count, count])
      }
      #expect(await refusal { try await book(dates, with: service) }?.kind == .datesTaken)
    }
  }

  @Test(arguments: Backend.allCases, [("America/Bogota", 1), ("Pacific/Kiritimati", 2)])
  func theOperatorsZoneDecidesWhatTodayIs(backend: Backend, zone: (String, Int)) async throws {
    try await backend.with([stay]) { service, catalog in
      try catalog.host.changeSettings(.init(timeZone: zone.0))
      try catalog.guests.refresh()
      #expect(try await service.overview().today == .of(month: 1, zone.1))
      let error = await refusal { try await book(.of(month: 1, 1, to: 4), with: service) }
      #expect((error == nil) == (zone.1 == 1))
      let june = try await book(.of(month: 6, 13, to: 15), with: service)
      #expect(june.dates.checkIn.description == "2027-06-13")
    }
  }
}
