import Foundation
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbImport

struct RatesImportTests {
  private let bench: Workbench
  private let example: Rates
  private let json: String

  init() throws {
    bench = try Workbench()
    example = try Rates.example()
    json = String(utf8: try JSONEncoder.forFiles.encode(example))
  }

  @Test func everyFormHasRates() throws {
    let stay = jsonLine(#""rates":\#(json)"#)
    let point = #""geometry":{"type":"Point","coordinates":[1,2]}"#
    let asText = String(utf8: try JSONEncoder().encode(json))
    let forms = [
      stay, "[\(stay)]", #"{"stays":[\#(stay)]}"#,
      #"{"type":"Feature",\#(point),"properties":{"Price":"90","Rates":\#(json)}}"#,
      #"{"type":"Feature",\#(point),"properties":{"price":90,"rates":\#(asText)}}"#,
      "price,lat,lon,rates\n90,1,2,\(CSVText.cell(json))\n",
    ]
    for form in forms {
      let bench = try Workbench()
      #expect(try bench.load(form).warnings.isEmpty)
      #expect(try bench.onlyStay().rates == example)
    }
  }

  @Test(arguments: ExportFormat.allCases)
  func anExportKeepsRates(format: ExportFormat) throws {
    try bench.load(jsonLine(#""rates":\#(json)"#) + jsonLine(id: 2))
    let copy = try Workbench()
    #expect(try copy.load(bench.export(format)).warnings.isEmpty)
    #expect(try copy.stays() == bench.stays())
    #expect(try copy.stays().compactMap(\.rates) == [example])
  }

  @Test func ratesLastUntilARowReplacesOrClearsThem() throws {
    try bench.load(jsonLine(#""rates":\#(json)"#))
    try bench.load(jsonLine())
    try bench.load(jsonLine(#""rates":null"#))
    #expect(try bench.onlyStay().rates == example)
    try bench.load(jsonLine(#""rates":{"petFee":5,"maxPets":1.0,"seasons":null}"#))
    #expect(try bench.onlyStay().rates == Rates(petFee: 5, maxPets: 1))
    try bench.load(jsonLine(#""rates":{}"#))
    #expect(try bench.onlyStay().rates == nil)
  }

  @Test(arguments: [
    (#"{"weekendprice":130}"#, "rates.weekendprice"),
    (#"{"season":[]}"#, "weekendPrice, seasons, discounts"),
    (#"{"petFee":1,"petFee":2}"#, "rates.petFee"),
    (#"{"weekendPrice":-1}"#, "rates.weekendPrice must be"),
    (#"{"weekendPrice":1e99}"#, "rates.weekendPrice must be"),
    (#"{"maxPets":1.5}"#, "rates.maxPets must be a whole number"),
    (#"{"seasons":{}}"#, "rates.seasons must be a list"),
    (#"{"seasons":[7]}"#, "rates.seasons must be an object"),
    (#"{"seasons":[{"from":"07-01","price":9}]}"#, "rates.seasons.until is missing"),
    (#"{"seasons":[{"from":"07-01","until":"02-30","price":9}]}"#, "rates.seasons.until must"),
    (#"{"seasons":[{"from":"07-01","until":"07-01","price":9}]}"#, "rates.seasons.until must"),
    (#"{"seasons":[{"from":"07-01","until":"08-01","prise":9}]}"#, "rates.seasons.prise"),
    (#"{"discounts":[{"minNights":7,"percent":100}]}"#, "rates.discounts.percent must"),
    (#"{"taxes":[{"name":"Tax","amount":2,"per":"week"}]}"#, "rates.taxes.per must"),
    (#"{"taxes":[{"percent":2}]}"#, "rates.taxes.name is missing"),
    (#""high""#, "rates must be an object"), ("[]", "rates must be an object"),
  ])
  func badRatesAreNamedAndChangeNothing(rates: String, cause: String) throws {
    try bench.load(jsonLine(#""rates":\#(json)"#))
    let before = try bench.onlyStay()
    var options = ImportOptions()
    options.removesMissing = true
    let bad = jsonLine(#""title":"New","rates":\#(rates)"#)
    let report = try bench.load(bad + jsonLine(id: 2), options: options)
    #expect(report.skipped == 1 && report.description.contains(cause), "\(report)")
    #expect(try bench.stay(before.id) == before)
  }

  @Test func aColumnOfNotesCalledRatesDoesNotStopARow() throws {
    let report = try bench.load("Price,Lat,Lon,Rates\n90,1,2,ask us\n90,1,3,\"{\"\"petFee\"\n")
    #expect(report.warnings.map(\.message) == ["rates is not a JSON object, and was left out"])
    #expect(report.reasons.map(\.message) == ["rates must be an object"])
  }

  @Test func nobodyIsQuotedAFractionOfACent() throws {
    try bench.load(
      """
      id,name,price,currency,guests,lat,lng
      s1,Converted Loft,194.0336981,EUR,2,52.3701,4.8902
      """)
    let quote = try bench.host.settings().pricing.quote(for: bench.onlyStay(), nights: 7, guests: 2)
    #expect(quote.items.first?.label == "€194.03 × 7 nights")
    #expect(quote.total == Amount("1633.21"))
  }
}
