import StaybnbCore
import StaybnbDatabase
import StaybnbStore

/// The real SQLite driver, with a count of the statements that pass through it.
package final class CountingDriver: DatabaseDriver {
  private final class Counted: DriverConnection {
    let connection: any DriverConnection
    let count: Locked<Int>

    init(_ connection: any DriverConnection, _ count: Locked<Int>) {
      self.connection = connection
      self.count = count
    }

    func run(_ sql: SQL, visit: (any DriverRow) throws -> Void) throws -> Int {
      count.withLock { $0 += 1 }
      return try connection.run(sql, visit: visit)
    }
  }

  private let driver: SQLiteDriver
  private let count = Locked(0)

  package init(path: String) throws {
    driver = try SQLiteDriver(path: path)
  }

  /// How many statements `body` runs.
  package func statements<Result>(in body: () throws -> Result) rethrows -> Int {
    count.withLock { $0 = 0 }
    _ = try body()
    return count.withLock { $0 }
  }

  package func migrate(finish: (any DriverConnection) throws -> Void) throws {
    try driver.migrate(finish: finish)
  }

  package func read<Result>(_ body: (any DriverConnection) throws -> Result) throws -> Result {
    try driver.read { try body(Counted($0, count)) }
  }

  package func write<Result>(_ body: (any DriverConnection) throws -> Result) throws -> Result {
    try driver.write { try body(Counted($0, count)) }
  }

  package func discardOldVersions() throws { try driver.discardOldVersions() }

  package func backUp(to path: String) throws { try driver.backUp(to: path) }
}
