import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbImport

/// What an import changes, and what its report says of that.
struct ChangesTests {
  private let bench: Workbench

  init() throws { bench = try Workbench() }

  @Test func onlyRowsThatChangeAStayCountAsUpdates() throws {
    func stays(_ text: String) -> String {
      jsonLine(id: 1, #""reviews":[{"text":"Fine"},{"text":"\#(text)","date":"2025-01-02"}]"#)
        + jsonLine(id: 2, #""category":"\#(text)""#) + jsonLine(id: 3)
    }
    try bench.load(stays("Cosy"))
    #expect(try bench.load(stays("Cosy")).description.contains("0 updated, 3 unchanged, 0 skipped"))
    #expect(try bench.load(stays("cosy")).counts == [0, 2, 1, 0])
    #expect(try bench.stays().flatMap(\.reviews).map(\.text) == ["cosy", "Fine"])
  }

  @Test func twoFilesThatEndWhereTheyBeganChangeNothing() throws {
    let (summary, detailed) = (table(["price": "70"]), table(["accommodates": "5"]))
    #expect(try bench.load(summary, detailed).counts == [1, 1, 0, 0])
    #expect(try bench.load(summary, detailed).counts == [0, 0, 2, 0])
  }

  @Test(arguments: [
    "id,price,lat,lon,Cleaning,Amenities,Name\n1,19.99,1.5,-2,,-,",
    #"{"id":1,"price":19.99,"lat":1.5,"lon":-2,"cleaningFee":null,"amenities":""}"#,
  ])
  func anEmptiedCellKeepsItsValueUnlessAFlagClearsIt(file: String) throws {
    try bench.load(jsonLine(#""cleaningFee":40,"beds":2"#))
    let report = try bench.load(file)
    #expect(report.counts == [0, 0, 1, 0])
    #expect(
      report.description.contains("cleaningFee is empty, so its old value was kept; --clear-empty"))
    #expect(try bench.load(file, options: .with { $0.clearsEmpty = true }).counts == [0, 1, 0, 0])
    let stay = try bench.onlyStay()
    #expect((stay.cleaningFee, stay.amenities, stay.beds, stay.title) == (nil, [], 2, "Hut"))
    #expect(try bench.load(file).warnings.isEmpty)
  }

  @Test func anEmptiedTickOrTownIsKeptUnlessAFlagClearsIt() throws {
    let header = "id,price,lat,lon,Pool,Pets,Town,Country\n"
    try bench.load(header + "1,9,1,2,x,x,Lagos,Portugal")
    let emptied = header + "1,9,1,2,x,,,Portugal"
    let report = try bench.load(emptied)
    #expect(report.unchanged == 1 && report.warnings.count == 2)
    try bench.load(emptied, options: .with { $0.clearsEmpty = true })
    #expect(try (bench.onlyStay().amenities, bench.onlyStay().location) == (["Pool"], "Portugal"))
  }

  @Test func everyColumnThatIsLeftOutIsNamed() throws {
    let extras = (1...30).map { "Extra \($0)" }
    let cells = String(repeating: ",", count: 30)
    let report = try bench.load(
      "price,,lat,lon,,Superhost,\(extras.joined(separator: ","))\n9,,1,2,stray,yes\(cells)")
    let names = (["column 5", "Superhost"] + extras).joined(separator: ", ")
    #expect(report.description.contains("left out: \(names);"))
  }

  @Test func hugeTextsAndListsAreCutWithAMessage() throws {
    let title = String(repeating: "é", count: 475_000)
    let amenities = (1...200_000).map { "\"\($0)\"" }.joined(separator: ",")
    let line = #"{"title":"\#(title)","price":9,"lat":1,"lon":2,"amenities":[\#(amenities)]}"#
    let report = try bench.load(line)
    #expect(try (bench.onlyStay().title.count, bench.onlyStay().amenities.count) == (300, 300))
    #expect(report.description.contains("title was cut to its limit of 300 characters"))
    #expect(report.description.contains("amenities was cut to its limit of 300 items"))
  }

  @Test(arguments: ExportFormat.allCases)
  func arrivalDetailsSurviveAnExport(format: ExportFormat) throws {
    try bench.load(
      "Name,Price,Lat,Lon,Address,Postcode,Check-in,Check-out,House rules,Arrival notes\n"
        + "Hut,9,1,2,Quay 1,TR11,4pm,By noon,\"No fires\nNo parties\",Code 1234")
    let stay = try bench.onlyStay()
    #expect((stay.address, stay.arrivalNotes) == ("Quay 1, TR11", "Code 1234"))
    #expect((stay.checkOutTime, stay.houseRules) == ("By noon", "No fires\nNo parties"))
    let copy = try Workbench()
    try copy.load(bench.export(format))
    #expect(try copy.onlyStay() == stay)
  }

  // MARK: Other writers

  /// Imports stays 1 and 2 anew, and runs `meanwhile` when all their rows have been read.
  private func importWhile(_ meanwhile: () throws -> Void) throws {
    try bench.load(jsonLine(id: 1) + jsonLine(id: 2))
    let catalog = try bench.host.beginImport()
    let ids = ["1", "2"].map(ListingIdentity.id)
    try catalog.edit(ids) { position, stay in
      var stay = stay
      if position == 0 { stay?.description = "Imported" }
      return stay
    }
    try meanwhile()
    try catalog.apply()
  }

  @Test func whatOthersChangeDuringAnImportIsKept() throws {
    try importWhile {
      try bench.book(#require(try bench.stay(ListingIdentity.id(forSource: "1"))))
      try bench.host.changeSettings(.init(name: "Casa Azul"))
      try bench.load(jsonLine(id: 2, #""description":"Edited""#))
    }
    #expect(try bench.stays().compactMap(\.description).sorted() == ["Edited", "Imported"])
    #expect(try bench.host.settings().name == "Casa Azul")
    #expect(try bench.host.bookings(of: nil, upcomingOnly: true).count == 1)
  }

  @Test func anImportNeverOverwritesAnEditThatItDidNotSee() throws {
    #expect(throws: CatalogImport.Overtaken.self) {
      try importWhile { try bench.load(jsonLine(id: 1, #""beds":7"#)) }
    }
    #expect(try bench.stays().allSatisfy { $0.description == nil })
    #expect(try bench.stays().compactMap(\.beds) == [7])
  }

  @Test func twoFirstImportsCannotMixCurrencies() throws {
    let catalog = try bench.host.beginImport()
    try catalog.edit([.number(1)]) { _, _ in try .fixture(1) }
    try bench.load(jsonLine(), options: .init(currency: Currency("EUR")))
    #expect(throws: CatalogImport.Overtaken.self) { try catalog.apply() }
    #expect(try bench.stays().count == 1)
  }

  @Test func aDryRunGoesOnWhileAnotherWriterHasTheLock() throws {
    try bench.load(jsonLine())
    let report = try bench.database.write { _ in
      try bench.load(jsonLine(#""beds":1"#) + jsonLine(id: 2), options: .init(dryRun: true))
    }
    #expect(report.counts == [1, 1, 0, 0])
  }
}
