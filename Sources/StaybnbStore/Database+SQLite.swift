import Foundation
import StaybnbCore
import StaybnbDatabase

extension Database {
  /// Opens a SQLite file, or makes it. Throws a one-line error where it cannot be used.
  package init(sqliteFile path: String) throws {
    try self.init(driver: SQLiteDriver(path: path))
  }

  /// Makes a file for `body`, and removes it again if that throws before anything was saved.
  package static func making<Result>(sqliteFile path: String, _ body: (Database) throws -> Result)
    throws -> Result
  {
    let database = try Database(sqliteFile: path)
    do {
      return try body(database)
    } catch {
      if (try? database.read { try $0.revision() }) == 0 {
        for ending in ["", "-wal", "-shm"] { unlink(SQLiteDriver.fileName(path) + ending) }
      }
      throw error
    }
  }

  /// Writes a backup of a database of any engine, as a SQLite file. Throws where `path` is taken.
  package func copy(toNewSQLiteFile path: String) throws {
    try Backup(destination: path).run { partial in
      try copy(to: Database(sqliteFile: partial))
      try Connection(path: partial).run("PRAGMA journal_mode = DELETE")
    }
  }

  /// Gives `body` an empty database, which is gone afterwards.
  package static func temporary<Result>(_ body: (Database) throws -> Result) throws -> Result {
    try withTemporaryFolder {
      try body(Database(sqliteFile: $0.appendingPathComponent("scratch.db").path))
    }
  }
}
