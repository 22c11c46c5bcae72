import StaybnbDatabase
import StaybnbStore

/// The real SQLite driver in a process that can be killed: before a commit, after one, or in a call
/// to a service. From then on it reads and writes nothing, until it is revived.
final class MortalDriver: DatabaseDriver, @unchecked Sendable {
  struct Killed: Error {}

  /// How many more such moments it survives; nil for all.
  var lives: Int?
  private(set) var isInTransaction = false
  private let driver: SQLiteDriver

  init(path: String) throws {
    driver = try SQLiteDriver(path: path)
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

  func migrate(finish: (any DriverConnection) throws -> Void) throws {
    try driver.migrate(finish: finish)
  }

  func discardOldVersions() throws { try driver.discardOldVersions() }
  func backUp(to path: String) throws { try driver.backUp(to: path) }

  private func inTransaction<Result>(_ body: () throws -> Result) throws -> Result {
    if isDead { throw Killed() }
    isInTransaction = true
    defer { isInTransaction = false }
    return try body()
  }
}
