import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbDatabase
import StaybnbStore

/// Connects the backend to the database that `--db` names.
extension Arguments {
  var databasePath: String { self[SharedParameters.database] }

  var hasDatabase: Bool { FileManager.default.fileExists(atPath: databasePath) }

  /// For a command that must not make a database.
  func existingHost() throws -> HostService {
    guard hasDatabase else {
      throw StayError(
        .notFound,
        "there is no catalogue at \(databasePath); name one with --db, or import stays first")
    }
    return HostService(database: try Database(sqliteFile: databasePath))
  }

  /// For a command that may make the database. A dry run or a failure leaves no new one behind.
  func withHost<Result>(dryRun: Bool = false, _ body: (HostService) throws -> Result) throws
    -> Result
  {
    if hasDatabase { return try body(existingHost()) }
    if dryRun { return try Database.temporary { try body(HostService(database: $0)) } }
    return try Database.making(sqliteFile: databasePath) { try body(HostService(database: $0)) }
  }

  /// For serving. A database that is new or empty gets the sample catalogue.
  func guestService(providers: Providers) throws -> GuestService {
    let database = try Database(sqliteFile: databasePath)
    try HostService(database: database).loadSampleIfEmpty()
    return try GuestService(database: database, providers: providers)
  }
}
