import Foundation
import StaybnbCore
import Testing

@testable import StaybnbImport

struct TableTests {
  private let bench: Workbench

  init() throws { bench = try Workbench() }

  /// A table of huts at these prices, whose coordinates show no decimal mark.
  private func huts(_ prices: [String], heading: String = "price") -> String {
    "name;lat;lon;\(heading)\n" + prices.enumerated().map { "Hut \($0);1;2;\($1)\n" }.joined()
  }

  private func options(_ columns: String..., decimal: DecimalMark? = nil) -> ImportOptions {
    var options = ImportOptions()
    options.tables = TableOptions(
      columns: columns.compactMap(ColumnChoice.init), decimalMark: decimal)
    return options
  }

  private func prices() throws -> [String] {
    try bench.stays().sorted { $0.title < $1.title }.map(\.pricePerNight.description)
  }

  @Test func everydayNamesAreRead() throws {
    let report = try bench.load(
      """
      Name,Lat,Long,Price per night,Sleeps,Facilities,Photo 1,Photo 2,Town,Country,Owner,Reviews,Notes
      Hut,1.5,2.5° W,90,4,"Wifi, Pool (shared, heated)","https://a.test/w_1,h_2.jpg, https://a.test/b",https://a.test/c,Ely,England,Jo,7,x
      """)
    let stay = try bench.onlyStay()
    #expect((stay.title, stay.guests, stay.longitude, stay.reviewCount) == ("Hut", 4, -2.5, 7))
    #expect(stay.amenities == ["Wifi", "Pool (shared, heated)"])
    #expect(stay.photos.map(\.lastPathComponent) == ["w_1,h_2.jpg", "b", "c"])
    #expect((stay.location, stay.host?.name) == ("Ely, England", "Jo"))
    #expect(report.warnings.count == 1 && report.description.contains("left out: Notes; --column"))
  }

  @Test(arguments: [
    "Wifi; Hot tub", "Wifi | Hot tub", "- Wifi\r\n- Hot tub", "['Wifi', 'Hot tub']",
  ])
  func listsAreReadAsTyped(cell: String) throws {
    try bench.load("price,lat,lon,amenities\n9,1,2,\"\(cell)\"")
    #expect(try bench.onlyStay().amenities == ["Wifi", "Hot tub"])
  }

  @Test func aRowWithoutAnIdOutlivesChanges() throws {
    try bench.load("name,lat,lon,price,about\nA,1.5,2,90,Old\nB,1.5,2,80,Old")
    let report = try bench.load("name;lat;lon;price;about\nB;1,50;2;85;New\nA;1,5;2;95;New")
    #expect(try report.updated == 2 && prices() == ["95", "85"])
  }

  @Test func anUnquotedSeparatorNeverPassesInSilence() throws {
    let report = try bench.load("lat,lon,price,about\n1,2,1,250,Big\n3,4,1,250,")
    #expect(report.reasons.flatMap(\.examples).map(\.line) == [2])
    #expect(report.warnings.flatMap(\.examples).map(\.line) == [3])
  }

  @Test func anyColumnCanBeChosen() throws {
    let file = "Hytte;Nord;Øst;Døgn;Badstue;Båt\nAlm;47,1;11,2;80;yes;no"
    #expect(refusal { try bench.load(file) }.contains("--column price=COLUMN"))
    let chosen = options(
      "name=Hytte", "lat=nord", "lon=3", "price=Døgn", "amenities=Badstue", "amenities=Båt")
    try bench.load(file, options: chosen)
    #expect(try bench.onlyStay().amenities == ["Badstue"] && prices() == ["80"])
    let lost = refusal { try bench.load(huts(["9"]), options: options("guests=Beds")) }
    #expect(lost.contains("'Beds', which is not a column"))
  }

  @Test(arguments: [
    (["1.250,00"], ["1250"]), (["$1,250.00"], ["1250"]), (["1.250", "89,5"], ["1250", "89.5"]),
    (["1,250", "89.5"], ["1250", "89.5"]), (["1\u{202F}250,5 €"], ["1250.5"]),
    (["CHF 1'250.-"], ["1250"]), (["₹1,25,000"], ["125000"]), (["1.250", "9.5"], ["1.25", "9.5"]),
    (["9", "-5", "1,2,3", "90 a week", "R$.50", "(4)"], ["9"]), (["$.50"], ["0.5"]),
  ])
  func amountsAreReadInAnyLocale(cells: [String], expected: [String]) throws {
    try bench.load(huts(cells))
    #expect(try prices() == expected)
  }

  @Test(arguments: [("1.250", DecimalMark.comma), ("1,250", .point)])
  func anAmountInDoubtNeedsAFlag(cell: String, mark: DecimalMark) throws {
    let message = refusal { try bench.load(huts(["90", cell])) }
    #expect(message.contains("line 3") && message.contains("--decimal \(mark) for 1250"))
    try bench.load(huts([cell]), options: options(decimal: mark))
    #expect(try prices() == ["1250"])
  }

  @Test func coordinatesShowThousandsButNeverThreeDecimals() throws {
    #expect(refusal { try bench.load("lat;lon;price\n1.5;2.5;1.250") }.contains("--decimal"))
    try bench.load("lat;lon;price\n1,5;2,5;1.250")
    #expect(try prices() == ["1250"])
  }

  @Test(arguments: [("price", "€90", "EUR"), ("price", "90 gbp", "GBP"), ("Price (£)", "9", "GBP")])
  func aFileSetsTheCurrencyThatItNames(heading: String, cell: String, code: String) throws {
    let report = try bench.load(huts([cell], heading: heading))
    #expect(try bench.host.settings().pricing.currency.code == code)
    #expect(!report.currencyAssumed && report.description.contains("\(code), which the file names"))
  }

  @Test func currenciesThatDisagreeAreRefused() throws {
    func message(_ cells: String..., currency: String = "") -> String {
      refusal { try bench.load(huts(cells), options: .init(currency: Currency(currency))) }
    }
    #expect(message("$9", "€9").contains("line 3: the price is in €, but line 2 has $"))
    #expect(message("$9", currency: "EUR").contains("correct --currency"))
    #expect(message("¥900").contains("CNY or JPY; say which with --currency"))
    try bench.load(huts(["£9"]))
    #expect(message("€9").contains("are in GBP; a catalogue has one currency, so give --db"))
  }

  @Test func swappedCoordinatesFailTheWholeFile() throws {
    let file = "price,lat,lon\n9,-73.9,40.7\n9,-122.4,37.8"
    let message = refusal { try bench.load(file) }
    #expect(message.contains("line 3") && message.contains("latitude=3 --column longitude=2"))
    #expect(try bench.load(file, options: options("latitude=3", "longitude=2")).added == 2)
  }

  @Test(arguments: ["room_type", "sleeps"])
  func twoColumnsForOneFieldNeedAChoice(other: String) throws {
    let file = "price,latitude,longitude,Price,\(other)\n9,1,2,63,2"
    #expect(refusal { try bench.load(file) }.contains("line 1: columns 1 (price) and 4 (Price)"))
    try bench.load(file, options: options("price=4"))
    #expect(try prices() == ["63"])
  }

  @Test(arguments: [
    ("PK\u{3}\u{4}\0xl/workbook.xml", "damaged or cut off"),
    ("PK\u{3}\u{4}\0opendocument.spreadsheet", "OpenDocument"), ("PK\u{3}\u{4}\0", "unpack it"),
    ("PK\u{3}\u{4}\0Index/Document.iwa", "Export To > Excel"), ("ÐÏ\u{11}à¡±\u{1A}á\0", "Excel"),
  ])
  func workbooksSayHowToSave(start: String, advice: String) {
    let bytes = start.unicodeScalars.map { UInt8($0.value) }
    #expect(refusal { try bench.load(files: [bytes]) }.contains(advice))
  }

  @Test func anExportImportsBackUnchanged() throws {
    try bench.database.write { try $0.save(Array(SampleCatalog(count: 60, seed: 3))) }
    var settings = try bench.host.settings()
    settings.pricing = settings.pricing.with(try #require(Currency("KWD")))
    try bench.database.write { try $0.save(settings) }
    try bench.load(
      table(["name": "=1+1"]),
      jsonLine(
        id: 2, #""title":" '@x ","description":"-\r\nb ","license":"N/A","cleaningFee":1.125"#)
        + jsonLine(id: 3, #""rating":0,"reviews":[{"text":"Fine, \"dry\"","date":"2025-01-02"}]"#))
    let copy = try Workbench()
    let report = try copy.load(bench.export(.csv))
    #expect(report.warnings.isEmpty && report.currency.code == "KWD")
    #expect(try copy.stays() == bench.stays())
  }
}
