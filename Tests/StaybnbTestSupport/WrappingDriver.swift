import StaybnbDatabase

/// A driver that watches or disturbs a real one's reads and writes, and leaves it all else.
package protocol WrappingDriver: DatabaseDriver {
  var driver: any DatabaseDriver { get }
}

extension WrappingDriver {
  package func migrate(finish: (any DriverConnection) throws -> Void) throws {
    try driver.migrate(finish: finish)
  }

  package func discardOldVersions() throws { try driver.discardOldVersions() }
  package func backUp(to path: String) throws { try driver.backUp(to: path) }
  package func checkIsInPlace() throws { try driver.checkIsInPlace() }
  package func checkHealth() throws { try driver.checkHealth() }
}
