import Foundation
import StaybnbCore
import StaybnbDatabase
import StaybnbTestSupport
import Testing

@testable import StaybnbStore

/// What can happen to a file.
struct SQLiteTests {
  private let catalog: TemporaryCatalog
  private let files = FileManager.default
  private var path: String { catalog.store.path }

  init() throws {
    catalog = try TemporaryCatalog([.fixture()], engine: .sqlite)
  }

  @Test func onlyItsOwnerCanReadANewDatabase() throws {
    for ending in ["", "-wal", "-shm"] {
      let attributes = try files.attributesOfItem(atPath: path + ending)
      #expect((attributes[.posixPermissions] as? NSNumber)?.intValue == 0o600)
    }
  }

  @Test(arguments: [
    ("PRAGMA application_id = 1400136057; PRAGMA user_version = 999", "a newer Staybnb"),
    ("CREATE TABLE recipes (name)", "another program"),
  ])
  func aDatabaseThatWeCannotKnowIsRefusedUntouched(script: String, cause: String) throws {
    let file = catalog.folder.appendingPathComponent("other.db")
    try Data().write(to: file)
    try Connection(path: file.path).run(script: script)
    let before = try Data(contentsOf: file)

    #expect(stayError { try Database(sqliteFile: file.path) }?.message.contains(cause) == true)
    #expect(try Data(contentsOf: file) == before)
  }

  @Test(arguments: ["removed", "log removed", "renamed over", "copied over"])
  func aFileThatIsLostTakesNoWrite(how: String) throws {
    let backup = catalog.folder.appendingPathComponent("backup.db")
    try catalog.database.backUp(to: backup.path)
    try catalog.database.checkIsInPlace()
    switch how {
    case "removed": try files.removeItem(atPath: path)
    case "log removed": try files.removeItem(atPath: path + "-wal")
    case "renamed over": #expect(rename(backup.path, path) == 0)
    default: try FileHandle(forWritingAtPath: path)?.write(contentsOf: Data(contentsOf: backup))
    }
    let database = catalog.database
    for attempt in [
      database.checkIsInPlace, database.checkHealth,
      { try database.write { try $0.save(.fixture(2)) } },
    ] {
      #expect(stayError(from: attempt)?.message.contains("removed or replaced") == true)
    }
    #expect(files.fileExists(atPath: path) == (how != "removed"))
  }

  @Test func aFileThatGoesDuringAWriteFailsIt() {
    let error = stayError {
      try catalog.database.write {
        try $0.save(.fixture(2))
        try files.removeItem(atPath: path)
      }
    }
    #expect(error?.kind == .unavailable)
  }

  @Test func aFileBehindALinkIsInPlace() throws {
    let link = catalog.folder.appendingPathComponent("link.db").path
    try files.createSymbolicLink(atPath: link, withDestinationPath: path)
    try Database(sqliteFile: link).write { try $0.save(.fixture(2)) }
    #expect(try catalog.host.allStays().count == 2)
  }

  @Test func damageThatNoQueryHasMetFailsTheHealthCheck() throws {
    try catalog.database.discardOldVersions()
    let page = try Connection(path: path).number(
      "SELECT rootpage FROM sqlite_master WHERE name = 'booking_lines'")
    let file = try #require(FileHandle(forWritingAtPath: path))
    try file.seek(toOffset: UInt64(page - 1) * 4096)
    try file.write(contentsOf: Data(repeating: 0xEE, count: 4096))
    #expect(stayError(from: catalog.database.checkHealth)?.message.contains("damaged") == true)
  }

  @Test func theLogIsEmptiedAfterALargeWrite() throws {
    try catalog.database.write {
      try $0.savePhoto([UInt8](repeating: 7, count: 12 << 20), as: FixtureCatalog.photoName)
    }
    #expect(try Data(contentsOf: URL(fileURLWithPath: path + "-wal")).isEmpty)
  }
}
