import Foundation
import StaybnbCore
import Testing

@testable import StaybnbImport

struct ExporterTests {
  private let bench: Workbench

  init() throws { bench = try Workbench() }

  @Test func jsonLinesImportBackUnchanged() throws {
    try bench.database.write { try $0.save(Array(SampleCatalog(count: 60, seed: 3))) }
    try bench.load(table([:]), jsonLine(id: 2, #""description":" <b>as\ntyped ","rating":0"#))
    let copy = try Workbench()
    let report = try copy.load(bench.export(.jsonl))
    #expect(report.warnings.isEmpty)
    #expect(try copy.stays() == bench.stays())
  }

  @Test(arguments: ExportFormat.allCases)
  func anExportKeepsItsCurrency(format: ExportFormat) throws {
    let yen = ImportOptions(currency: Currency("JPY"))
    try bench.load(jsonLine(#""license":"N/A","location":" '=x ""#), options: yen)
    let (copy, text) = (try Workbench(), try bench.export(format))
    let message = refusal { try copy.load(text, options: ImportOptions(currency: .usd)) }
    #expect(message.contains("the price is in JPY") && message.contains("correct --currency"))
    let report = try copy.load(text)
    #expect(report.warnings.isEmpty && !report.currencyAssumed)
    #expect(try copy.host.settings().pricing.currency.code == "JPY")
    #expect(try copy.stays() == bench.stays())
  }

  @Test func anExportedLineIsAListing() throws {
    try bench.load(jsonLine())
    let line = Data(try bench.export(.jsonl).utf8)
    #expect(try JSONDecoder().decode(Listing.self, from: line) == bench.onlyStay())
  }

  @Test func geoJSONPutsLongitudeFirst() throws {
    #expect(try features().isEmpty)
    try bench.load(jsonLine() + jsonLine(id: 2))
    let features = try features()
    #expect(features.count == 2)
    #expect(features[0]["geometry"]?["coordinates"] == .array([.number("-2.0"), .number("1.5")]))
    #expect(features[1]["properties"]?["pricePerNight"] == .number("19.99"))
  }

  @Test(arguments: [
    ("=1+1", "'=1+1"), (" @x", "' @x"), ("-a", "'-a"), ("'b", "''b"), (#"a,\"b\""#, #"a,"b""#),
  ])
  func aFormulaStaysTextInCSV(title: String, cell: String) throws {
    try bench.load(jsonLine(#""title":"\#(title)""#))
    var reader = CSVReader(ByteStream(bytes: try bench.export(.csv).utf8))
    let header = TableHeader(try #require(try reader.next()))
    let row = try #require(try reader.next())
    #expect(row.count == header.names.count)
    #expect(row[try #require(header["title"])] == cell)
    #expect(row[try #require(header["longitude"])] == "-2.0")
  }

  private func features() throws -> [JSONValue] {
    let collection = try JSONParser.parse(Array(bench.export(.geojson).utf8)[...], line: 1)
    return try #require(collection["features"]?.elements)
  }
}
