import Foundation

/// Tracks the exchanges under way, so that the server can stop without cutting one short.
final class Traffic: @unchecked Sendable {
  /// Guards all the state below.
  private let condition = NSCondition()
  private var activeCount = 0
  private var suspended: [ObjectIdentifier: Exchange] = [:]
  private var isDraining = false
  private var isClosed = false

  var admitsMore: Bool { condition.withLock { !isDraining } }

  /// Counts a new exchange, and returns whether it came before the server began to stop.
  func begin() -> Bool {
    condition.withLock {
      activeCount += 1
      return !isDraining
    }
  }

  func end() {
    condition.withLock {
      activeCount -= 1
      if isDraining && activeCount == 0 { condition.broadcast() }
    }
  }

  /// Parks the exchange until `resume`. Returns false where it is too late for that.
  func suspend(_ exchange: Exchange) -> Bool {
    condition.withLock {
      guard !isClosed else { return false }
      suspended[ObjectIdentifier(exchange)] = exchange
      exchange.connection.suspend()
      return true
    }
  }

  /// Hands a parked exchange its verdict, unless `drain` has given up on it.
  func resume(_ exchange: Exchange, with verdict: Exchange.Verdict) {
    condition.withLock {
      guard suspended.removeValue(forKey: ObjectIdentifier(exchange)) != nil else { return }
      exchange.verdict = verdict
      exchange.connection.resume()
    }
  }

  /// Waits for the exchanges under way. Afterwards no connection is suspended, which
  /// libmicrohttpd requires of a daemon that stops.
  func drain(until deadline: Date) {
    condition.withLock {
      isDraining = true
      while activeCount > 0, condition.wait(until: deadline) {}
      isClosed = true
      for exchange in suspended.values { exchange.connection.resume() }
      suspended = [:]
    }
  }
}
