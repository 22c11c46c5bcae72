import Foundation
import StaybnbCore

/// A catalogue in one SQLite file.
package final class SQLiteStore: StayStore {
  let database: Database

  /// Opens the file, or makes it. Throws a one-line error where it cannot be used.
  package init(path: String) throws {
    database = try Database(path: Self.fileName(path))
  }

  /// Makes the file for `body`, and removes it again if that throws while it is still untouched.
  package static func making<Result>(path: String, _ body: (SQLiteStore) throws -> Result) throws
    -> Result
  {
    let store = try SQLiteStore(path: path)
    do {
      return try body(store)
    } catch {
      if (try? store.revision()) == 0 {
        for ending in ["", "-wal", "-shm"] { unlink(fileName(path) + ending) }
      }
      throw error
    }
  }

  /// SQLite would take "", ":memory:" and "file:…" for something other than a file's name.
  private static func fileName(_ path: String) -> String {
    path.hasPrefix("/") ? path : "./" + path
  }

  package func backUp(to path: String) throws {
    try Backup(source: database.path, destination: Self.fileName(path)).run()
  }

  package func revision() throws -> Int64 {
    try database.read { try SettingsTable(connection: $0).revision() }
  }

  package func settings() throws -> CatalogSettings {
    try database.read { try SettingsTable(connection: $0).load() }
  }

  package func isEmpty() throws -> Bool {
    try database.read { try $0.integer("SELECT NOT EXISTS (SELECT 1 FROM stays)") == 1 }
  }

  package func scanStays(_ visit: (StaySummary) throws -> Void) throws {
    try database.read { try StayReader(connection: $0).scanSummaries(visit) }
  }

  package func scanListings(_ visit: (Listing) throws -> Void) throws {
    try database.read { try StayReader(connection: $0).scanListings(visit) }
  }

  package func listings(_ ids: [Listing.ID]) throws -> [Listing] {
    try database.read { try ids.compactMap(StayReader(connection: $0).listing) }
  }

  package func listing(_ id: Listing.ID) throws -> Listing? {
    try database.read {
      let reader = StayReader(connection: $0)
      return try reader.listing(id).map(reader.withReviews)
    }
  }

  package func edit<Result>(_ body: (any CatalogEditor) throws -> Result) throws -> Result {
    try database.write {
      try SettingsTable(connection: $0).advanceRevision()
      let editor = SQLiteEditor(connection: $0)
      let result = try body(editor)
      try editor.removeUnusedPhotos()
      return result
    }
  }

  package func readCalendars<Result>(_ body: (any CalendarReader) throws -> Result) throws -> Result
  {
    try database.read { try body(SQLiteEditor(connection: $0)) }
  }

  package func editCalendars<Result>(_ body: (any CalendarEditor) throws -> Result) throws -> Result
  {
    try database.write { try body(SQLiteEditor(connection: $0)) }
  }
}
