import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbDatabase
import StaybnbStore

/// Connects the backend to the database that `--db` or `STAYBNB_DB` names.
extension Arguments {
  var database: DatabaseLocation {
    get throws {
      let variable = ProcessInfo.processInfo.environment[SharedParameters.databaseVariable]
      return try DatabaseLocation(
        self[SharedParameters.database] ?? variable.flatMap(ValueFormat.text.parse)
          ?? SharedParameters.defaultDatabase)
    }
  }

  /// For a command that must not make a database.
  func existingHost() throws -> HostService {
    let location = try database
    guard try location.exists() else {
      throw StayError(
        .notFound, "there is no catalogue at \(location); name one with --db, or import stays first"
      )
    }
    return HostService(database: try location.open())
  }

  /// For a command that may make the database. A dry run or a failure leaves no new file behind.
  func withHost<Result>(dryRun: Bool = false, _ body: (HostService) throws -> Result) throws
    -> Result
  {
    if dryRun, try !database.exists() {
      return try Database.temporary { try body(HostService(database: $0)) }
    }
    return try database.withDatabase { try body(HostService(database: $0)) }
  }
}
