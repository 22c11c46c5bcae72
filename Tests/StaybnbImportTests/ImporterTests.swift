import StaybnbBackend
import StaybnbCore
import StaybnbDatabase
import Testing

@testable import StaybnbImport

struct ImporterTests {
  private let bench: Workbench

  init() throws { bench = try Workbench() }

  @Test func skippedRowsAreGroupedWithTheirLines() throws {
    let report = try bench.load(
      table(
        ["id": "1"], ["id": "2", "price": "$0.00"], ["id": "3", "price": ""],
        ["id": "4", "price": ""], ["id": "5", "latitude": "91"], ["id": "1"]) + "7,8\n")
    #expect([report.read, report.imported, report.added, report.skipped] == [7, 1, 1, 6])
    #expect(report.reasons.map { $0.examples.map(\.line) } == [[4, 5], [3], [6], [7], [8]])
    #expect(report.description.contains("2 rows: the price is empty (line 4; line 5)"))
  }

  @Test func idsAreExactAndNeverChange() throws {
    try bench.load(table(["id": "24742386.0"]))
    #expect(try bench.onlyStay().id.description == "f1945e26-b7a5-8721-837c-1900cb1bfdf2")
    #expect(try bench.load(table(["id": "24742386"])).unchanged == 1)
    let long = table(["id": "992729660928321123"], ["id": "992729660928321124"])
    #expect(try bench.load(long).added == 2)
  }

  @Test(arguments: ["7.35E+17", "735000000000000000"])
  func rowsThatShareARoundedIdStayApart(id: String) throws {
    let file = table(["id": id], ["id": id, "name": "Other"], ["id": id, "name": "Other"])
    let report = try bench.load(file)
    #expect(report.added == 3)
    #expect(report.description.contains("known by its title and coordinates"))
    #expect(try bench.load(file).unchanged == 3)
  }

  @Test(arguments: [true, false])
  func aPoorerFileBlanksNothing(richFirst: Bool) throws {
    let rich = table([
      "accommodates": "5", "amenities": "{Wifi}", "property_type": "Boat", "host_name": "Rui",
      "host_since": "2020-01-01", "neighbourhood_cleansed": "Belém", "city": "Lisbon",
      "room_type": "Private room",
    ])
    let poor = table([
      "name": "", "host_name": "Rui", "neighbourhood": "Belém", "room_type": "Private room",
      "amenities": "[]",
    ])
    let reference = try Workbench()
    try reference.load(rich)
    try bench.load(richFirst ? rich : poor, richFirst ? poor : rich)
    #expect(try bench.stays() == reference.stays())
  }

  @Test func aNewerFileUpdatesTheStay() throws {
    try bench.load(jsonLine())
    try bench.load(jsonLine(#""pricePerNight":25,"amenities":[]"#))
    #expect(try bench.onlyStay().pricePerNight == 25)
    #expect(try bench.onlyStay().amenities.isEmpty)
  }

  @Test func aSkippedRowNamesAllItsFaultsAndCountsOnce() throws {
    let bad = jsonLine(id: 2, #""pricePerNight":0,"latitude":91,"guests":500"#)
    let report = try bench.load(jsonLine() + bad)
    let reason =
      "the price is zero, and the latitude is not a number from -90 to 90, "
      + "and the number of guests is not a whole number from 1 to 200"
    #expect(report.skipped == 1 && report.reasons.map(\.message) == [reason])
    #expect(report.reasons.first?.examples.map(\.value) == ["91, 500"])
  }

  @Test func aMissingCapacityIsMarkedAsAssumed() throws {
    let report = try bench.load(table([:]))
    #expect(try bench.onlyStay().guestsAssumed)
    #expect(report.defaults.map(\.message) == ["no capacity, so the stay takes 2 guests"])
  }

  @Test func aFailureInTheLastFileChangesNothing() throws {
    try markAsSample()
    let (stays, revision) = try (bench.stays(), bench.database.read { try $0.revision() })
    let message = refusal { try bench.load(table(["id": "8"]), table(["price": ""])) }
    #expect(message.contains("file1: every row was skipped. 1 row: the price is empty"))
    #expect(try bench.stays() == stays)
    #expect(try bench.database.read { try $0.revision() } == revision)
    #expect(try bench.host.settings().isSample)
  }

  @Test func theFirstRealImportRemovesTheSample() throws {
    try markAsSample()
    let report = try bench.load(table(["id": "8"]), options: .init(currency: Currency("EUR")))
    #expect(report.description.contains("Removed the sample catalogue (1 stay)."))
    #expect(try bench.onlyStay().pricePerNight == 90)
    #expect(try !bench.host.settings().isSample)
  }

  @Test func aCatalogueKeepsOneCurrency() throws {
    try bench.load(jsonLine(), options: .init(currency: Currency("EUR")))
    let message = refusal { try bench.load(jsonLine(id: 2), options: .init(currency: .usd)) }
    #expect(message.contains("prices are in EUR"))
    #expect(try bench.load(jsonLine(id: 2)).description.contains("assumed to be in EUR"))
  }

  @Test func aDryRunReportsAndWritesNothing() throws {
    #expect(try bench.load(jsonLine(), options: .init(dryRun: true)).added == 1)
    #expect(try bench.stays().isEmpty)
  }

  @Test func aBrokenLineCostsOnlyItself() throws {
    let report = try bench.load(jsonLine() + "\n{\"id\":\n[]\n" + jsonLine(id: 2, #""colour":1"#))
    #expect(report.imported == 2)
    #expect(report.reasons.map { $0.examples.map(\.line) } == [[3, 4]])
    #expect(report.description.contains("left out: colour;"))
  }

  @Test func aCommentAboveJSONLinesIsSkipped() throws {
    let report = try bench.load("# My stays\n" + jsonLine())
    #expect((report.imported, report.skipped) == (1, 1))
  }

  @Test(arguments: [
    ("", "it is empty"), ("PK\u{3}\u{4}", "zip"), ("1,Flat,38.7,-9.1\n", "no header row"),
    ("id;price\n", "lacks latitude, longitude"), ("[{}]", "price is empty"), ("<html>", "web page"),
    ("id,latitude,longitude,room_type\n", "lacks price"),
    ("latitude,longitude,price,room_type\n", "no rows"),
  ])
  func aFileThatGivesNothingSaysWhy(text: String, cause: String) {
    #expect(refusal { try bench.load(text) }.contains(cause))
  }

  @Test(arguments: [table(["amenities": #"{a,"b"}"#, "description": "<b>&lt;"]), jsonLine()])
  func damagedFilesEndInAResultOrAnImportError(original: String) throws {
    var state: UInt64 = 1
    func random(below limit: Int) -> Int {
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return Int(state >> 33) % limit
    }
    let alphabet = Array("\",\n\r{}[]\\<&.-e90".utf8) + [0, 0xFF]
    var imported = 0
    for _ in 0..<200 {
      var bytes = Array(original.utf8)
      for _ in 0...random(below: 3) {
        bytes[random(below: bytes.count)] = alphabet[random(below: alphabet.count)]
      }
      do {
        imported += try bench.load(files: [bytes], options: .init(dryRun: true)).imported
      } catch {
        #expect(error is ImportError)
      }
    }
    #expect((1..<200).contains(imported))
  }

  private func markAsSample() throws {
    try bench.load(jsonLine())
    try bench.database.write { editor in
      var settings = try editor.settings()
      settings.isSample = true
      try editor.save(settings)
    }
  }
}
