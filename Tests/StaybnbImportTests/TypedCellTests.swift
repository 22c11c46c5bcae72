import StaybnbCore
import Testing

@testable import StaybnbImport

/// Headings and cells as operators type them.
struct TypedCellTests {
  @Test func aShortDecimalIsTheDoubleThatSwiftReads() {
    var random = SeededRandom(seed: 9)
    for _ in 0..<5000 {
      let text = (0..<random.integer(0...17)).map { _ in
        random.pick(Array("01234567890123456789.-"))
      }
      let (ours, swifts) = (NumberText.double(String(text)), Double(String(text)))
      #expect(ours?.bitPattern == swifts?.bitPattern, "\(String(text))")
    }
  }

  private let bench: Workbench

  init() throws { bench = try Workbench() }

  /// A table with a row for each of `cells`, which stand under `headings`.
  private func huts(_ headings: String, _ cells: [String], with: String = "lat|lon|price") -> String
  {
    let filler = with.split(separator: "|").map { _ in "1" }.joined(separator: "|")
    return "name|\(with)|\(headings)\n"
      + cells.enumerated().map { "Hut \($0)|\(filler)|\($1)\n" }.joined()
  }

  private func stays() throws -> [Listing] { try bench.stays().sorted { $0.title < $1.title } }

  @Test(arguments: [
    "€1.200", "£1,200", "CHF 1'200.–", "SFr. 1200.--", "1 200:-", "1.200,- EUR", "1200 per night",
    "£1200/night", "£1200 pn", "1.200 € / Nacht", "1200 TL",
  ])
  func aPriceMayHaveWordsThatChangeNothing(cell: String) throws {
    try bench.load(huts("price", [cell], with: "lat|lon"))
    #expect(try bench.onlyStay().pricePerNight == 1200)
  }

  @Test(arguments: ["80-120", "80,-120", "£600 pw", "£40 pppn", "from £80", "90 all", "1.2k"])
  func aPriceThatIsNotOneNightsIsSkipped(cell: String) {
    let message = refusal { try bench.load(huts("price", [cell], with: "lat|lon")) }
    #expect(message.contains("the price is not an amount"))
  }

  @Test func aCurrencyWithThreeDecimalsStaysInDoubt() {
    let file = huts("price", ["KWD 25.500"], with: "lat|lon")
    #expect(refusal { try bench.load(file) }.contains("--decimal"))
  }

  @Test func aSignMayTouchItsHeading() throws {
    #expect(try bench.load(huts("Price€", ["9"], with: "lat|lon")).currency.code == "EUR")
  }

  @Test func joinedCitiesMayNotMixCurrencies() {
    let file = table(["currency": "EUR", "scrape_id": "1"], ["id": "2", "currency": "THB"])
    #expect(refusal { try bench.load(file) }.contains("line 3: the price is in THB"))
  }

  @Test(arguments: [
    ("Lat|Lon", "N 38.71|W 9.14"), ("Lat|Lon", #"38°42'36"N|9°08′24″ w"#),
    ("Lat|Lon", "38° 42,6' N|-9° 8,4'"), ("Lat|Lon", "\u{200E}38.71º|−9.14\u{A0}"),
    ("Lat|Lon", "3,871E+01|-9,14e0"), ("X|Y", "-9.14|38.71"), ("Coordinates", "38.71, -9.14"),
    ("GPS", "(38,71; -9,14)"),
    ("Lat/Long", "38.71,-9.14"), ("Lon/Lat", "-9.14 38.71"), ("WKT", "POINT (-9.14 38.71)"),
    ("Coordinates", #"38°42'36" N 9°08'24" W"#), ("X|Lat|Lon|geometry", "1|38.71|-9.14|?"),
  ])
  func coordinatesAreReadAsTyped(headings: String, cells: String) throws {
    try bench.load(huts(headings, [cells], with: "price"))
    let stay = try bench.onlyStay()
    #expect((stay.latitude, stay.longitude) == (38.71, -9.14))
  }

  @Test(arguments: [
    ("Lat|Lon", "48,1 N|11,5 O"), ("Lat|Lon", "9 W|38 N"), ("Lat|Lon", "38°72'|9"),
    ("Lat|Lon", "-38 N|9"), ("Lat|Lon", "38 42|9"), ("Coordinates", "38,71"),
    ("Coordinates", "[-9.14, 38.71]"),
  ])
  func coordinatesInDoubtAreSkipped(headings: String, cells: String) {
    let message = refusal { try bench.load(huts(headings, [cells], with: "price")) }
    #expect(message.contains("itude is not a number"))
  }

  @Test func oneColumnOfCoordinatesCanBeChosen() throws {
    let file = huts("X|Location", ["1|1.5, 2.5"], with: "price")
    #expect(refusal { try bench.load(file) }.contains("--column coordinates=COLUMN"))
    var options = ImportOptions()
    options.tables.columns = [try #require(ColumnChoice("coordinates=Location"))]
    try bench.load(file, options: options)
    #expect(try bench.onlyStay().longitude == 2.5 && bench.onlyStay().location == nil)
  }

  @Test(arguments: ["POINT (1.5 2.5)", "0101000020" + String(repeating: "E6", count: 20)])
  func aPointIsNoPlaceName(cell: String) throws {
    #expect(try bench.load(huts("Location|Town", ["\(cell)|Paris 11"])).warnings.count == 1)
    #expect(try bench.onlyStay().location == "Paris 11")
  }

  @Test func coordinatesOfZeroGetAWarning() throws {
    let report = try bench.load("lat,lon,price\n0,9,9\n0,0,9")
    #expect(report.warnings.flatMap(\.examples).map(\.line) == [3])
  }

  @Test(
    arguments: [
      ("Rating", ["9,2", "8.4", "4.6"], [4.6, 4.2, 2.3]), ("Score /10", ["4"], [2]),
      ("Rating", ["96", "80", "5"], [4.8, 4, 0.25]),
      ("Rating", ["4.8", "48", "4"], [4.8, nil, 4]),
      ("Rating", ["4.5/5", "9/10", "92%", "4 stars", "6/5"], [4.5, 4.5, 4.6, 4, nil]),
    ] as [(String, [String], [Double?])])
  func ratingsAreMadeOutOfFive(heading: String, cells: [String], expected: [Double?]) throws {
    #expect(try !bench.load(huts(heading, cells)).warnings.isEmpty)
    #expect(try stays().map(\.rating) == expected)
  }

  @Test func aCountMayNameItsOwnUnit() throws {
    let rows = ["6 people|Studio|1,5 baths|2 nights", "2 Adults|1 bedroom|1|1 week"]
    try bench.load(huts("Sleeps|Bedrooms|Baths|Min stay", rows))
    #expect(try stays().map(\.guests) == [6, 2] && stays().map(\.bedrooms) == [0, 1])
    #expect(try stays().map(\.bathrooms) == [1.5, 1] && stays().map(\.minNights) == [2, nil])
  }

  @Test func anIncludedFeeIsZero() throws {
    try bench.load(huts("Cleaning", ["Included"]))
    #expect(try bench.onlyStay().cleaningFee == 0)
  }

  @Test func aVagueHeadingGivesWayToAPlainOne() throws {
    let report = try bench.load(huts("Property|Summary|Description|Stars|Rating", ["a|b|c|3|4.5"]))
    let stay = try bench.onlyStay()
    #expect((stay.title, stay.description, stay.rating) == ("Hut 0", "c", 4.5))
    #expect(report.description.contains("left out: Property, Summary, Stars;"))
  }

  @Test func aRowOfAveragesIsNoStay() throws {
    let report = try bench.load("id,name,lat,lon,price\n1,Total calm,1,2,9\n,Average:,1,2,9")
    #expect(report.reasons.map(\.message) == ["it sums up other rows"])
    #expect(try bench.onlyStay().title == "Total calm")
  }

  @Test func aStrayQuoteNeverJoinsRowsInSilence() throws {
    let report = try bench.load("name,lat,lon,price\n\"A,1,2,9\n\"B\",3,4,8\n\"C\nD\" ,5,6,7")
    #expect(report.description.contains("stray quote") && report.skipped == 1)
    #expect(try bench.onlyStay().title == "C D")
  }

  @Test func insideAirbnbsCellsOutliveAScript() throws {
    try bench.load(table(["amenities": "['Wifi', 'TV']", "bathrooms": "1.5 shared baths"]))
    #expect(try bench.onlyStay().amenities == ["Wifi", "TV"] && bench.onlyStay().bathrooms == 1.5)
  }
}
