import Foundation
import StaybnbCore
import StaybnbDatabase

/// Looking after the database itself.
extension HostService {
  /// Writes everything, as of one moment, to a new file. Throws where `path` is taken.
  package func backUp(to path: String) throws { try database.backUp(to: path) }

  /// Copies everything to an empty database, and checks it. Returns the rows of each table, and
  /// whether a stay, a booking's nights or a setting has changed here meanwhile.
  package func copy(to target: HostService) throws -> (rows: [String: Int], isOutdated: Bool) {
    let before = try database.read { try $0.revision() }
    let rows = try database.copy(to: target.database)
    return (rows, try database.read { try $0.revision() } != before)
  }

  /// Throws where the database has been removed or replaced since it was opened. It never waits.
  package func checkDatabaseIsInPlace() throws { try database.checkIsInPlace() }

  /// Throws where the database cannot be reached or written, or is full or damaged.
  package func checkDatabaseHealth() throws { try database.checkHealth() }

  /// How many messages are in the outbox, and how many of those failed when last tried.
  package func mailCounts() throws -> (queued: Int, failed: Int) {
    try database.read { try ($0.mailCount(), $0.failedMailCount()) }
  }

  /// Removes old uploads, what rate limits no longer count, and leases that have ended.
  package func removeLeftovers() throws {
    try removeOldUploads()
    let now = clock.now
    let old = now.addingTimeInterval(-AddressLimit.day)
    guard try database.read({ try $0.has(admissionsUntil: old, leasesUntil: now) }) else { return }
    try database.write { try $0.remove(admissionsUntil: old, leasesUntil: now) }
  }
}
