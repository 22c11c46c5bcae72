import Foundation
import StaybnbBackend
import StaybnbDatabase
import StaybnbImport
import StaybnbServices
import StaybnbTestSupport
import Testing

struct BatchTests {
  @Test func rowsAreLookedUpAndSavedInBatches() throws {
    let catalog = try TemporaryCatalog()
    let driver = try CountingDriver(catalog.store)
    let file = catalog.folder.appendingPathComponent("stays.jsonl")
    try Data((1...1000).map { jsonLine(id: $0) }.joined().utf8).write(to: file)
    let importer = try Importer(
      host: HostService(database: Database(driver: driver)), hasher: SodiumHasher())

    #expect(try importer.run(paths: [file.path]).added == 1000)
    var report: ImportReport?
    let statements = try driver.statements { report = try importer.run(paths: [file.path]) }
    #expect(report?.unchanged == 1000 && statements < 50)
  }

  @Test func aWarningNamesItsOwnLineThoughItsRowWasMergedLater() throws {
    let rows = (1...450).map { jsonLine(id: $0, $0 % 200 == 1 ? #""beds":-1"# : "") }
    let report = try Workbench().load(rows.joined())
    #expect(report.warnings.map { $0.examples.map(\.line) } == [[1, 201, 401]])
  }
}
