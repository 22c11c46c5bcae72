import Foundation
import Observation
import StaybnbCore

/// Makes and cancels one catalogue's bookings, and remembers them. It outlives every screen, so a
/// reply is kept even when whoever asked has gone.
@MainActor
@Observable
final class BookingDesk {
  /// A request that was sent, and to which no definite answer has come.
  struct Attempt: Hashable, Sendable, Codable {
    let request: BookingRequest
    let key: String
    let title: String
  }

  /// The newest that any screen has fetched: the day and the fees change while the app is open.
  var overview: CatalogOverview
  private(set) var tokens: [SecretToken] = []
  private(set) var attempts: [Attempt] = []
  private(set) var bookings: [SecretToken: Booking] = [:]

  let service: any StayService
  let server: URL?
  /// Called when nights are found to have been taken or freed.
  @ObservationIgnored var onNightsChange: () -> Void = {}
  @ObservationIgnored private var defaults: UserDefaults?

  init(service: any StayService, overview: CatalogOverview, server: URL?) {
    self.service = service
    self.overview = overview
    self.server = server
  }

  /// Takes up what `defaults` holds for this catalogue, and writes each change there from now on.
  func persist(in defaults: UserDefaults) {
    self.defaults = defaults
    reread()
  }

  /// Another window may have booked since the defaults were read.
  func reread() {
    guard let defaults else { return }
    tokens = (defaults.stringArray(forKey: tokensKey) ?? []).compactMap { SecretToken($0) }
    attempts = (defaults.stringArray(forKey: attemptsKey) ?? []).compactMap {
      try? JSONDecoder().decode(Attempt.self, from: Data($0.utf8))
    }
  }

  /// Sends a request, under the key that it had before if its outcome is still unknown.
  func book(_ request: BookingRequest, title: String) async throws -> Booking {
    reread()
    let earlier = attempts.first { $0.request == request }
    let attempt = earlier ?? Attempt(request: request, key: UUID().uuidString, title: title)
    edit { if !attempts.contains(attempt) { attempts.append(attempt) } }
    do {
      let booking = try await service.book(request, key: attempt.key)
      edit { if !tokens.contains(booking.token) { tokens.append(booking.token) } }
      forget(attempt)
      note(booking)
      onNightsChange()
      return booking
    } catch let refusal as StayError {
      if !refusal.kind.leavesBookingOpen(isRetry: earlier != nil) { forget(attempt) }
      if refusal.kind == .datesTaken { onNightsChange() }
      throw refusal
    }
  }

  func cancel(_ token: SecretToken) async throws {
    note(try await service.cancel(token))
    onNightsChange()
  }

  func forget(_ attempt: Attempt) { edit { attempts.removeAll { $0 == attempt } } }

  /// A cancellation is final, so a reply that was overtaken by one does not undo it.
  func note(_ booking: Booking) {
    if bookings[booking.token]?.status != .cancelled { bookings[booking.token] = booking }
  }

  private var tokensKey: String { "staybnb.trips.\(CatalogSource.name(of: server))" }
  private var attemptsKey: String { "staybnb.attempts.\(CatalogSource.name(of: server))" }

  private func edit(_ change: () -> Void) {
    reread()
    change()
    defaults?.set(tokens.map(\.description), forKey: tokensKey)
    let encoded = attempts.compactMap { try? JSONEncoder().encode($0) }
    defaults?.set(encoded.map { String(decoding: $0, as: UTF8.self) }, forKey: attemptsKey)
  }
}
