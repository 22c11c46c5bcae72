import Foundation
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbModels

/// A device with its own defaults, on a catalogue of one stay at 185 a night, or another.
@MainActor
struct GuestDevice {
  let stay: Listing
  let service: GatedService
  let storage: TemporaryDefaults

  init(stay: Listing? = nil) throws {
    self.stay = try stay ?? .fixture(price: 185)
    service = try GatedService([self.stay])
    storage = try TemporaryDefaults()
  }

  init(on site: LiveSite) throws {
    (stay, service) = (site.stays[0], GatedService(site))
    storage = try TemporaryDefaults()
  }

  /// The catalogue as a fresh launch opens it.
  func launch(server: String? = nil) async throws -> CatalogSource {
    let desk = BookingDesk(
      service: service, overview: Dated(value: try await service.overview(), date: Date()),
      server: server.flatMap { URL(string: $0) }, storage: DeviceStorage(defaults: storage.defaults)
    )
    return CatalogSource(desk: desk)
  }

  /// The sheet, open and filled in.
  func sheet(_ dates: StayDates?, in source: CatalogSource? = nil) async throws -> BookingModel {
    let source = if let source { source } else { try await launch() }
    let sheet = DetailModel(listing: stay, source: source, dates: dates).booking
    await sheet.openAndFill()
    return sheet
  }

  func book(_ dates: StayDates, in source: CatalogSource? = nil) async throws -> TripModel {
    let sheet = try await sheet(dates, in: source)
    await sheet.confirmAndSettle()
    return try #require(sheet.trip)
  }

  /// The Trips screen after a fresh launch.
  func trips(server: String? = nil) async throws -> TripsModel {
    let trips = TripsModel(source: try await launch(server: server))
    trips.refresh()
    await trips.settle()
    return trips
  }

  func somebodyElseBooks(_ dates: StayDates) throws {
    _ = try service.catalog.service.book(.fixture(stay, dates), key: UUID().uuidString)
  }
}

extension GatedService {
  nonisolated func pass(days: Double) { catalog.clock.withLock { $0 += days * 86_400 } }
}
