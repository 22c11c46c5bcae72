import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbDatabase

/// `FormatTests` reads every value of the fixtures from a copy. These are the other cases.
struct CopyTests {
  private static let engines = TemporaryStore.Engine.available

  @Test func everyTableIsListed() throws {
    let store = try TemporaryStore(.sqlite)
    let tables: [String] = try store.open().read {
      try $0.all(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'sqlite_sequence'"
      ) {
        try $0["name"]
      }
    }
    #expect(tables.sorted() == Database.tables.sorted())
  }

  @Test(.enabled(if: engines.count > 1, "`make test` starts a PostgreSQL"))
  func bothEnginesHaveTheSameColumns() throws {
    let stores = try Self.engines.map { try TemporaryStore($0) }
    let layouts = try stores.map { store in
      try store.open().read { stored in
        try Database.tables.flatMap { table in
          try stored.connection.columns(of: table).map {
            "\(table).\($0.name) \($0.kind == .bool ? .integer : $0.kind)"
          }
        }
      }
    }
    #expect(Set(layouts[0]).symmetricDifference(layouts[1]) == [])
    #expect(layouts[0].contains("sold_nights.night integer"))
  }

  @Test(arguments: engines, engines)
  func aSiteGoesOnInItsCopy(from: TemporaryStore.Engine, to: TemporaryStore.Engine) throws {
    let odd = try Listing.fixture { ($0.description, $0.longitude) = ("\0\u{1} é", -0.0) }
    let source = try TemporaryCatalog(Array(SampleCatalog(count: 600)) + [odd], engine: from)
    let first = try source.guests.book(.fixture(odd, .of(month: 7, 1, to: 4)), key: "first")
    let target = try TemporaryStore(to)
    let rows = try source.database.copy(to: target.open())
    #expect(rows["stays"] == 601 && rows["sold_nights"] == 3)

    let guests = try GuestService(database: target.open(), clock: source.wallClock)
    #expect(try guests.host.allStays() == source.host.allStays())
    #expect(try guests.book(.fixture(odd, first.dates), key: "first") == first)
    #expect(
      stayError { try guests.book(.fixture(odd, first.dates), key: "2") }?.kind == .datesTaken)
    let next = try guests.book(.fixture(odd, .of(month: 8, 1, to: 4)), key: "3")
    let stored = try target.open().read { try $0.records(of: nil, after: nil, limit: 9).items }
    #expect(stored.map(\.booking.token) == [first.token, next.token])
  }

  @Test func aTargetWithAnyRowIsRefusedUntouched() throws {
    let (source, store) = (try TemporaryCatalog([.fixture()]), try TemporaryStore())
    let target = try store.open()
    _ = try target.write { try $0.setBarred(true, "a@example.com") }
    #expect(
      stayError { try source.database.copy(to: target) }?.message.contains("not empty") == true)
    #expect(try target.read { try !$0.hasStays() && $0.barredAddresses().count == 1 })
  }

  @Test func aCopyThatDiffersIsNotKept() throws {
    let (source, store) = (try TemporaryCatalog([.fixture()]), try TemporaryStore(.sqlite))
    let target = try store.open()
    try target.write {
      _ = try $0.run(
        "CREATE TRIGGER spoil AFTER INSERT ON stays BEGIN UPDATE stays SET price = 1; END")
    }
    #expect(
      stayError { try source.database.copy(to: target) }?.message.contains("stays differs") == true)
    #expect(try target.read { try !$0.hasStays() && $0.revision() == 0 })
  }

  @Test func aBackupIsOneSQLiteFileWhateverTheEngine() throws {
    let (source, elsewhere) = (try TemporaryCatalog([.fixture()]), try TemporaryStore(.sqlite))
    try source.database.backUp(to: elsewhere.path)
    #expect(
      try FileManager.default.contentsOfDirectory(atPath: elsewhere.folder.path) == ["test.db"])
    #expect(try HostService(database: elsewhere.open()).allStays() == [.fixture()])
    #expect(
      stayError { try source.database.backUp(to: elsewhere.path) }?.message.contains("exists")
        == true)
  }
}
