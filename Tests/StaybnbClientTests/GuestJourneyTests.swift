import Foundation
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbModels

/// The app's models from a search to a cancellation, on the device and through the real server.
struct GuestJourneyTests {
  @Test(arguments: Backend.allCases)
  func aGuestSearchesBooksFindsTheTripAndCancels(backend: Backend) async throws {
    try await backend.with([.fixture(1, price: 185), .fixture(2) { $0.guests = 2 }]) { service, _ in
      try await travel(with: service)
    }
  }

  @MainActor
  private func travel(with service: any StayService) async throws {
    let storage = try TemporaryDefaults()
    let first = try await launch(service, storage)
    let explore = first.explore
    explore.showDates()
    let sheet = try #require(explore.dates)
    // Each step waits for its answers, because Linux's URLSession can trap on a cancelled request.
    let steps: [@MainActor () -> Void] = [
      { sheet.pick(.of(month: 6, 13)) }, { sheet.pick(.of(month: 6, 18)) },
      { sheet.filter.partyPicker.adults = 3 }, { sheet.filter.apply() },
    ]
    for step in steps {
      try await until { sheet.filter.counting.task == nil && sheet.filter.charting.task == nil }
      step()
    }
    try await until { explore.status != .loading }
    #expect(explore.results.cards.map(\.total) == ["$1,139"])

    explore.open(try #require(explore.results.cards.first))
    let page: DetailModel? = if case .stay(let page) = explore.path.last { page } else { nil }
    let booking = try #require(page).booking
    booking.open()
    try await until { booking.canConfirm }
    (booking.guest.name, booking.guest.email) = ("Test Guest", "guest@example.com")
    #expect(booking.confirmTitle == "Confirm for $1,139")
    booking.confirm()
    try await until { !booking.isSubmitting && explore.status != .loading }
    let made = try #require(booking.trip).booking
    #expect(made.dates.longText == "13 June 2027 to 18 June 2027" && made.quote.guests == 3)
    #expect(explore.status == .empty)

    let again = try await launch(service, storage)
    again.explore.search(explore.query)
    again.trips.refresh()
    try await until { again.trips.status != .loading && again.explore.status == .empty }
    #expect(again.trips.groups.map(\.bookings) == [[made]])
    again.trips.open(made)
    let shown: TripModel? = if case .trip(let trip) = again.trips.path.last { trip } else { nil }
    let trip = try #require(shown)
    trip.cancel()
    try await until { !trip.isCancelling && again.explore.status != .loading }
    #expect(again.trips.groups.map(\.title) == ["Cancelled"] && again.explore.heading == "1 stay")
  }

  @Test(arguments: Backend.allCases)
  func aFamilyWithADogIsQuotedAndBooksEveryKindOfRate(backend: Backend) async throws {
    let stays: [Listing] = try [.fixture(1, price: 100) { $0.rates = try .example() }, .fixture(2)]
    try await backend.with(stays) { service, _ in try await travelAsAFamily(with: service) }
  }

  @MainActor
  private func travelAsAFamily(with service: any StayService) async throws {
    let storage = try TemporaryDefaults()
    let explore = try await launch(service, storage).explore
    explore.showDates()
    let sheet = try #require(explore.dates)
    sheet.pick(.of(month: 3, 1))
    sheet.pick(.of(month: 3, 8))
    sheet.filter.partyPicker.adults = 2
    sheet.filter.partyPicker.children = 1
    sheet.filter.partyPicker.pets = 1
    sheet.filter.apply()
    try await until { explore.status != .loading }
    #expect(explore.datesTitle == "1 Mar – 8 Mar · 2 adults, 1 child and 1 pet")
    #expect(explore.results.cards.map(\.total) == ["$963.04"])

    explore.open(try #require(explore.results.cards.first))
    let page: DetailModel? = if case .stay(let page) = explore.path.last { page } else { nil }
    let booking = try #require(page).booking
    booking.open()
    try await until { booking.canConfirm }
    #expect(booking.confirmTitle == "Confirm for $963.04")
    let items = ["$760", "−$76", "$30", "$85", "$95", "$28", "$41.04"]
    #expect(booking.price.items.map(\.amount) == items)
    (booking.guest.name, booking.guest.email) = ("Test Guest", "guest@example.com")
    booking.confirm()
    try await until { booking.trip != nil && booking.serviceQuote != nil }

    let trips = try await launch(service, storage).trips
    trips.refresh()
    try await until { trips.status != .loading }
    trips.open(try #require(trips.groups.first?.bookings.first))
    let shown: TripModel? = if case .trip(let trip) = trips.path.last { trip } else { nil }
    let trip = try #require(shown)
    #expect(trip.booking.quote.total == Amount("963.04") && trip.price.items.map(\.amount) == items)
    #expect(trip.facts.contains { $0.text == "2 adults, 1 child and 1 pet" })
    #expect(
      trip.price.nights.map(\.amount) == ["$100", "$100", "$100", "$100", "$130", "$130", "$100"])
  }

  @MainActor
  private func launch(_ service: any StayService, _ storage: TemporaryDefaults) async throws
    -> AppModel.Screens
  {
    let app = AppModel(defaults: storage.defaults) { _ in service }
    var screens: AppModel.Screens?
    app.start()
    try await until {
      if case .ready(let ready) = app.phase { screens = ready }
      return screens?.explore.status == .ready
    }
    return try #require(screens)
  }

  @MainActor
  private func until(_ isDone: () -> Bool) async throws {
    for _ in 0..<12_000 where !isDone() { try await Task.sleep(for: .milliseconds(5)) }
    try #require(isDone())
  }
}
