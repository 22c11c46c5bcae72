import StaybnbDatabase
import StaybnbTestSupport

/// A real driver in a process that can be killed: before a commit, after one, or in a call
/// to a service. From then on it reads and writes nothing, until it is revived.
final class MortalDriver: WrappingDriver, @unchecked Sendable {
  struct Killed: Error {}

  /// How many more such moments it survives; nil for all.
  var lives: Int?
  private(set) var isInTransaction = false
  let driver: any DatabaseDriver

  init(_ store: TemporaryStore) throws {
    driver = try store.newDriver()
  }

  var isDead: Bool { lives.map { $0 < 0 } ?? false }

  /// Passes a moment at which it may die.
  func survive() throws {
    lives? -= 1
    if isDead { throw Killed() }
  }

  func read<Result>(_ body: (any DriverConnection) throws -> Result) throws -> Result {
    try inTransaction { try driver.read(body) }
  }

  func write<Result>(_ body: (any DriverConnection) throws -> Result) throws -> Result {
    let result = try inTransaction {
      try driver.write { connection in
        let result = try body(connection)
        try survive()
        return result
      }
    }
    try survive()
    return result
  }

  private func inTransaction<Result>(_ body: () throws -> Result) throws -> Result {
    if isDead { throw Killed() }
    isInTransaction = true
    defer { isInTransaction = false }
    return try body()
  }
}
