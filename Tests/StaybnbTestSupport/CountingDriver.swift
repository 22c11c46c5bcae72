import StaybnbCore
import StaybnbDatabase

/// A real driver, with a count of the statements that pass through it.
package final class CountingDriver: WrappingDriver {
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

    func columns(of table: String) throws -> [StoredColumn] { try connection.columns(of: table) }
    func finishCopy() throws { try connection.finishCopy() }
  }

  package let driver: any DatabaseDriver
  private let count = Locked(0)

  package init(_ store: TemporaryStore) throws {
    driver = try store.newDriver()
  }

  /// How many statements `body` runs.
  package func statements<Result>(in body: () throws -> Result) rethrows -> Int {
    count.withLock { $0 = 0 }
    _ = try body()
    return count.withLock { $0 }
  }

  package func read<Result>(_ body: (any DriverConnection) throws -> Result) throws -> Result {
    try driver.read { try body(Counted($0, count)) }
  }

  package func write<Result>(_ body: (any DriverConnection) throws -> Result) throws -> Result {
    try driver.write { try body(Counted($0, count)) }
  }
}
