import StaybnbCore

/// Counts, in this process, what each network address has done lately: its requests within the hour,
/// and the nights that they have taken within the day.
final class AddressLimit: Sendable {
  private typealias Entry = (time: ContinuousClock.Instant, nights: Int)

  private static let nightsADay = 90
  private static let hour = Duration.seconds(3600)
  private static let day = hour * 24

  private let limit: Int
  private let wording: @Sendable (_ minutes: Int) -> String
  private let recent = Locked<[NetworkAddress?: [Entry]]>([:])

  /// A limit of 0 is no limit, on requests or on nights.
  init(perHour limit: Int, wording: @escaping @Sendable (_ minutes: Int) -> String) {
    self.limit = limit
    self.wording = wording
  }

  /// Counts one more request, or throws a 429 that says when the next would be let through.
  func admit(_ address: NetworkAddress?, nights: Int = 0, at now: ContinuousClock.Instant = .now)
    throws(Failure)
  {
    guard limit > 0 else { return }
    let wait: Duration? = recent.withLock { recent in
      recent = recent.filter { $0.value.last.map { now - $0.time < Self.day } ?? false }
      let entries = recent[address?.subscriber, default: []].filter { now - $0.time < Self.day }
      if let opening = opening(after: entries), opening > now { return opening - now }
      recent[address?.subscriber] = entries + [(now, nights)]
      return nil
    }
    guard let wait else { return }
    let seconds = Int((wait + .seconds(1) - .nanoseconds(1)).components.seconds)
    var failure = Failure(StayError(.tooManyRequests, wording((seconds + 59) / 60)))
    failure.headers["Retry-After"] = String(seconds)
    throw failure
  }

  /// When enough of the entries, which are oldest first, will have aged to allow one more.
  private func opening(after entries: [Entry]) -> ContinuousClock.Instant? {
    let byCount = entries.dropLast(limit - 1).last.map { $0.time + Self.hour }
    var nights = 0
    let byNights = entries.last {
      nights += $0.nights
      return nights >= Self.nightsADay
    }
    return [byCount, byNights.map { $0.time + Self.day }].compactMap { $0 }.max()
  }
}
