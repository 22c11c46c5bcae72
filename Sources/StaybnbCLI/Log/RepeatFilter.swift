import StaybnbCore

/// Lets each message into the log once a minute, as an outage would repeat a few without end.
final class RepeatFilter: Sendable {
  private typealias Entry = (shownAt: ContinuousClock.Instant, repeats: Int)

  private static let mostMessages = 500

  private let recent = Locked<[String: Entry]>([:])

  /// The line for a message, with a count of those left out since it last had one, or nil.
  func line(for message: String, at now: ContinuousClock.Instant = .now) -> String? {
    recent.withLock { recent in
      let last = recent[message]
      if let last, now - last.shownAt < .seconds(60) {
        recent[message]?.repeats += 1
        return nil
      }
      if recent.count >= Self.mostMessages { recent = [:] }
      recent[message] = (now, 0)
      guard let repeats = last?.repeats, repeats > 0 else { return message }
      return "\(message) (and \(Wording.count(repeats, "time")) since this line was last written)"
    }
  }
}
