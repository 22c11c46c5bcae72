import Dispatch
import StaybnbCore

/// Lends out a bounded number of connections, and makes new ones in place of those that break.
///
/// After a silence or a failure to connect, one caller at a time tries again, and the others fail
/// at once. So an outage keeps only one thread waiting.
final class Pool: Sendable {
  private struct Outage {
    let error: any Error
    let nextTry: ContinuousClock.Instant
    var isBeingTried = false
  }

  private let address: PostgresAddress
  private let patience: Int
  private let places: DispatchSemaphore
  private let idle = Locked<[Connection]>([])
  private let outage = Locked<Outage?>(nil)

  /// `patience` is how many seconds to wait for a free connection, or for the server to speak.
  init(address: PostgresAddress, size: Int, patience: Int) {
    self.address = address
    self.patience = patience
    places = DispatchSemaphore(value: size)
  }

  /// Any transaction that `body` leaves open is rolled back.
  func withConnection<Result>(_ body: (Connection) throws -> Result) throws -> Result {
    guard places.wait(timeout: .now() + .seconds(patience)) == .success else {
      throw PostgresError.busy
    }
    defer { places.signal() }
    let connection = try idleConnection() ?? newConnection()
    defer {
      connection.rollBack()
      if connection.isWorthKeeping { idle.withLock { $0.append(connection) } }
      if let error = connection.link.silence {
        // The others have most likely gone the same way, and each would take as long to find out.
        idle.withLock { $0 = [] }
        outage.withLock { $0 = $0 ?? Outage(error: error, nextTry: .now) }
      }
    }
    return try body(connection)
  }

  private func idleConnection() -> Connection? {
    while let connection = idle.withLock({ $0.popLast() }) {
      if connection.link.isQuiet { return connection }
    }
    return nil
  }

  private func newConnection() throws -> Connection {
    let isTrial = try outage.withLock { outage in
      guard let known = outage else { return false }
      guard !known.isBeingTried, known.nextTry <= .now else { throw known.error }
      outage?.isBeingTried = true
      return true
    }
    do {
      let connection = try Connection(to: address, patience: patience)
      // PgBouncer takes connections even while the database behind it is down.
      if isTrial { try connection.run("SELECT 1") }
      outage.withLock { $0 = nil }
      return connection
    } catch {
      // The pause lets those who have queued behind this try fail at once.
      outage.withLock { $0 = Outage(error: error, nextTry: .now + .milliseconds(250)) }
      throw error
    }
  }
}
