import ClusteredMap
import Foundation
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbModels

/// A secret store in memory, which a test can lock or fill up.
final class FakeKeychain: SecretStore {
  var items: [String: Data] = [:]
  var isLocked = false
  var isFull = false

  func read(_ name: String) throws -> Data? {
    guard !isLocked else { throw StayError(.unavailable, "It is locked") }
    return items[name]
  }

  func write(_ secret: Data, as name: String) throws {
    guard !isLocked, !isFull else { throw StayError(.unavailable, "It is locked or full") }
    items[name] = secret
  }

  var text: String { items.values.map { String(decoding: $0, as: UTF8.self) }.joined() }
}

/// The whole app with all its storage, set to a server of three stays.
@MainActor
struct Phone {
  static let site = "https://stays.example"

  let service: GatedService
  /// What every other address opens.
  let elsewhere: GatedService
  let keychain = FakeKeychain()
  let storage: TemporaryDefaults

  init() throws {
    service = try GatedService(
      (1...3).map { number in
        try .fixture(number) {
          $0.location = "Rua \(number), Lisbon"
          $0.address = "Door \(number)"
          $0.photos = [try #require(URL(string: "/photos/\(number).jpg"))]
        }
      })
    _ = try service.catalog.host.changeSettings(.init(contact: "Ana, +351 21 000 0000"))
    try service.catalog.guests.refresh()
    elsewhere = try GatedService([.fixture(9)])
    storage = try TemporaryDefaults()
    storage.defaults.set(Self.site, forKey: "staybnb.server")
  }

  var folder: URL { service.catalog.folder.appendingPathComponent("Offline") }

  /// All that the defaults and the copies hold.
  var plainText: String {
    let paths = FileManager.default.subpaths(atPath: folder.path) ?? []
    let files = paths.compactMap {
      try? String(contentsOf: folder.appendingPathComponent($0), encoding: .utf8)
    }
    let lists = ["trips", "attempts"].compactMap {
      storage.defaults.stringArray(forKey: "staybnb.\($0).\(Self.site)")?.joined()
    }
    return (files + lists).joined()
  }

  /// The app before it starts. Unless told otherwise, it waits for the server for ever.
  func app(sleep: @escaping Sleep = endlessly) -> AppModel {
    let device = DeviceStorage(defaults: storage.defaults, secrets: keychain, folder: folder) {
      [clock = service.catalog.clock] in clock.withLock { $0 }
    }
    return AppModel(storage: device, sleep: sleep) { [service, elsewhere] in
      $0?.host == "stays.example" ? service : elsewhere
    }
  }

  func launch() async -> AppModel {
    let app = app()
    app.start()
    await app.settle()
    return app
  }

  func loseConnection() async {
    await service.fail(.overview, .search, .listing, .availability, .quote, .booking, .cancel)
  }

  /// Opens the first stay and its sheet, filled in for these dates.
  func reserve(_ dates: StayDates, in app: AppModel) async throws -> DetailModel {
    let explore = try #require(app.screens).explore
    explore.select(try #require(explore.results.cards.first { $0.id == .number(1) }))
    let page = try #require(explore.selectedDetail)
    page.isBooking = true
    await page.booking.openAndFill()
    page.booking.choose(dates)
    return page
  }

  @discardableResult
  func book(_ dates: StayDates? = nil, in app: AppModel) async throws
    -> Booking
  {
    let page = try await reserve(dates ?? .of(month: 1, 10, to: 12), in: app)
    await page.booking.confirmAndSettle()
    let booking = try #require(page.booking.confirmation)
    app.bookingStay = nil
    await app.settle()
    return booking
  }
}

extension AppModel: Requesting {
  var requests: [LatestRequest] {
    let screens = screens.map {
      $0.explore.requests + $0.trips.requests + [$0.saved.pager.request]
    }
    return [request, linking] + (screens ?? [])
  }

  var trips: [Booking] { screens?.trips.groups.flatMap(\.bookings) ?? [] }
}

extension [Screen] {
  var lastStay: DetailModel? { if case .stay(let page) = last { page } else { nil } }
  var lastTrip: TripModel? { if case .trip(let trip) = last { trip } else { nil } }
}
