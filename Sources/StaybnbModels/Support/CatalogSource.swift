import Foundation
import StaybnbCore

/// An open catalogue: what every screen needs to ask for stays and to show them.
public struct CatalogSource: Sendable {
  /// What answers the screens' questions.
  public let service: any StayService
  /// The catalogue's name, currency, categories and amenities.
  public let overview: CatalogOverview
  /// The server's address, for photos and shared links; nil for a catalogue on the device.
  public let server: URL?
  let desk: BookingDesk

  /// Asks a service for its overview, and throws what the service throws.
  public init(service: any StayService, server: URL? = nil) async throws {
    self.service = service
    self.server = server
    overview = try await service.overview()
    desk = await BookingDesk(service: service, overview: overview, server: server)
  }

  /// What a catalogue's wishlist and trips are kept under.
  static func name(of server: URL?) -> String { server?.absoluteString ?? "sample" }
}
