import StaybnbBackend
import StaybnbCore

/// Whether the server could take a booking now. Anybody may ask, so an answer is kept for a while.
final class Readiness: Sendable {
  private let host: HostService
  private let last = Locked<(fault: (any Error)?, until: ContinuousClock.Instant)?>(nil)

  init(host: HostService) {
    self.host = host
  }

  /// Throws the cause where it could not.
  func check() throws {
    try host.checkDatabaseIsInPlace()
    let fault = last.withLock { last in
      if let last, .now < last.until { return last.fault }
      let start = ContinuousClock.now
      do {
        try host.checkDatabaseHealth()
        // So checking takes no more than a tenth of a core.
        last = (nil, .now + min(.seconds(5), max(.seconds(1), (.now - start) * 10)))
      } catch {
        last = (error, .now + .seconds(1))
      }
      return last?.fault
    }
    if let fault { throw fault }
  }
}
