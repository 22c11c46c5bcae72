import Foundation
import Observation
import StaybnbCore

/// Makes and cancels one catalogue's bookings, and remembers them. It outlives every screen, so a
/// reply is kept even when whoever asked has gone.
@MainActor
@Observable
final class BookingDesk {
  private(set) var keys = TripKeys()
  private(set) var bookings: [SecretToken: Dated<Booking>] = [:]
  private var latest: Dated<CatalogOverview>

  let service: any StayService
  let server: URL?
  let cache: OfflineCache
  /// Called when nights are found to have been taken or freed.
  @ObservationIgnored var onNightsChange: () -> Void = {}

  /// Takes up what `storage` holds for this catalogue, and writes each change there.
  init(
    service: any StayService, overview: Dated<CatalogOverview>, server: URL?,
    storage: DeviceStorage? = nil
  ) {
    self.service = service
    self.server = server
    latest = overview
    cache = storage?.cache(for: server) ?? OfflineCache(folder: nil)
    if let storage { keys = TripKeys(of: server, in: storage) }
    reread()
  }

  /// The newest that any screen has fetched: the day and the fees change while the app is open.
  /// Setting it keeps a copy.
  var overview: CatalogOverview {
    get { latest.value }
    set {
      latest = cache.dated(newValue)
      cache.keep(latest)
    }
  }

  /// The overview's day, and the whole days that have passed since it came.
  var today: Day {
    let days = (cache.now().timeIntervalSince(latest.date) / 86_400).rounded(.down)
    return overview.today.adding(days: max(0, Int(exactly: days) ?? 0))
  }

  /// Another window may have booked since the storage was read.
  func reread() {
    keys.reread()
    let copies = cache.trips.read()
    for token in keys.tokens where bookings[token] == nil {
      guard var copy = copies[token.start] else { continue }
      copy.value.token = token
      bookings[token] = copy
    }
  }

  /// Sends a request, under the key that it had before if its outcome is still unknown.
  func book(_ request: BookingRequest, title: String) async throws -> Booking {
    keys.reread()
    let earlier = keys.attempts.first { $0.request == request }
    let attempt = earlier ?? BookingAttempt(request: request, key: UUID().uuidString, title: title)
    if earlier == nil { keys.add(attempt) }
    var staged = request
    (staged.isStaged, staged.expectedTerms) = (
      true, request.expectedTerms ?? BookingTerms.noVersion
    )
    do {
      let booking = try await service.book(staged, key: attempt.key)
      adopt(booking)
      forget(attempt)
      onNightsChange()
      return booking
    } catch let refusal as StayError {
      if !refusal.kind.leavesBookingOpen(isRetry: earlier != nil) { forget(attempt) }
      if refusal.kind == .datesTaken { onNightsChange() }
      throw refusal
    }
  }

  /// Cancels for the refund that the booking states. If that is out of date, it fetches the booking
  /// afresh and throws.
  func cancel(_ booking: Booking) async throws {
    do {
      let refund = booking.payment?.refundIfCancelled ?? 0
      note(try await service.cancel(booking.token, expectedRefund: refund))
      onNightsChange()
    } catch let error as StayError where error.field == "expectedRefund" {
      _ = try await refresh(booking.token)
      throw error
    }
  }

  /// Fetches a booking afresh. False where the catalogue has no record of it.
  func refresh(_ token: SecretToken) async throws -> Bool {
    do {
      let before = bookings[token]?.value.status
      let booking = try await service.booking(token)
      // A reply that was overtaken by a cancellation must not undo it.
      if before == .cancelled || bookings[token]?.value.status != .cancelled { note(booking) }
      return true
    } catch let error as StayError where error.kind == .notFound {
      bookings[token] = nil
      cache.trips.edit { $0[token.start] = nil }
      return false
    }
  }

  /// Makes a booking one of this device's trips.
  func adopt(_ booking: Booking) {
    keys.add(booking.token)
    note(booking)
  }

  func forget(_ attempt: BookingAttempt) { keys.remove(attempt) }

  func forget(_ tokens: Set<SecretToken>) { keys.remove(tokens) }

  private func note(_ booking: Booking) {
    var copy = cache.dated(booking)
    bookings[booking.token] = copy
    // A booking has to have a token, and this one opens nothing.
    copy.value.token = SecretToken()
    cache.trips.edit { $0[booking.token.start] = copy }
  }
}

extension SecretToken {
  /// Enough to tell one guest's bookings apart. It leaves 96 bits secret.
  fileprivate var start: String { String(description.prefix(8)) }
}
