import StaybnbCore

/// Counts the bookings that each address has made within the hour, in this process.
final class BookingLimit: Sendable {
  private static let window = Duration.seconds(3600)

  private let limit: Int
  private let recent = Locked<[NetworkAddress?: [ContinuousClock.Instant]]>([:])

  /// A limit of 0 is no limit.
  init(perHour limit: Int) {
    self.limit = limit
  }

  /// Counts one more booking, or throws a 429 that says when the next would be let through.
  func admit(_ address: NetworkAddress?, at now: ContinuousClock.Instant = .now) throws(Failure) {
    guard limit > 0 else { return }
    let wait: Duration? = recent.withLock { recent in
      recent = recent.filter { $0.value.last.map { now - $0 < Self.window } ?? false }
      let times = recent[address?.subscriber, default: []].filter { now - $0 < Self.window }
      if times.count >= limit { return Self.window - (now - times[0]) }
      recent[address?.subscriber] = times + [now]
      return nil
    }
    guard let wait else { return }
    let seconds = Int(min(wait + .seconds(1), Self.window).components.seconds)
    let message = GuestText.tooManyBookings(minutes: (seconds + 59) / 60)
    var failure = Failure(StayError(.tooManyRequests, message))
    failure.headers["Retry-After"] = String(seconds)
    throw failure
  }
}
