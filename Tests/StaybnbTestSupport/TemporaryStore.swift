import Foundation
import StaybnbCore
import StaybnbDatabase
import StaybnbPostgres
import StaybnbStore

/// A real, empty database and a folder of its own, which are removed with this object.
///
/// Where `STAYBNB_TEST_POSTGRES` has an address, the database is a new schema there, unless a test
/// asks for SQLite. `make test` runs the tests once with it and once without.
package final class TemporaryStore: Sendable {
  package enum Engine: CaseIterable, Sendable {
    case sqlite, postgres

    package static var available: [Engine] { postgresURL == nil ? [.sqlite] : allCases }
    package static var usual: Engine { postgresURL == nil ? .sqlite : .postgres }
  }

  /// A driver that keeps its database from being removed.
  private struct Keeping: WrappingDriver {
    let store: TemporaryStore
    let driver: any DatabaseDriver

    func read<Result>(_ body: (any DriverConnection) throws -> Result) throws -> Result {
      try driver.read(body)
    }

    func write<Result>(_ body: (any DriverConnection) throws -> Result) throws -> Result {
      try driver.write(body)
    }
  }

  private static let postgresURL = ProcessInfo.processInfo.environment["STAYBNB_TEST_POSTGRES"]
  /// It makes and drops the schemas.
  private static let owner = Result {
    let driver = try postgresDriver(postgresURL ?? "", options: .init())
    _ = try Database(driver: driver)
    return driver
  }

  package let folder: URL
  private let schema: String?

  package init(_ engine: Engine = .usual) throws {
    let name = "staybnb_\(UUID().uuidString.lowercased().filter(\.isHexDigit))"
    folder = FileManager.default.temporaryDirectory.appendingPathComponent(name)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    schema = engine == .postgres ? name : nil
    if let schema { try Self.runAsOwner("CREATE SCHEMA \(identifiers: [schema])") }
  }

  deinit {
    try? FileManager.default.removeItem(at: folder)
    if let schema { try? Self.runAsOwner("DROP SCHEMA \(identifiers: [schema]) CASCADE") }
  }

  /// The file, where the engine is SQLite.
  package var path: String { folder.appendingPathComponent("test.db").path }

  /// Another driver on the same database, as another process would have.
  package func newDriver(_ options: PostgresDriver.Options = .init()) throws -> any DatabaseDriver {
    guard let schema, let url = Self.postgresURL else {
      return Keeping(store: self, driver: try SQLiteDriver(path: path))
    }
    let parameter = "\(url.contains("?") ? "&" : "?")options=-csearch_path%3D\(schema)"
    return Keeping(store: self, driver: try Self.postgresDriver(url + parameter, options: options))
  }

  package func open() throws -> Database { try Database(driver: newDriver()) }

  /// Runs a statement in the PostgreSQL schema, which need not have Staybnb's tables.
  package func runInSchema(_ sql: SQL) throws {
    try Self.runAsOwner("SELECT set_config('search_path', \(text: schema ?? ""), TRUE)", sql)
  }

  private static func runAsOwner(_ statements: SQL...) throws {
    try owner.get().write { connection in
      for sql in statements { try connection.run(sql) { _ in } }
    }
  }

  private static func postgresDriver(_ url: String, options: PostgresDriver.Options) throws
    -> PostgresDriver
  {
    PostgresDriver(try PostgresAddress(url), options: options) { try $0.copy(toNewSQLiteFile: $1) }
  }
}
