import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbImport

struct SeasonTableTests {
  private static let header = "Stay,From,Until,Price,Minimum stay\n"
  private let bench: Workbench
  private let hut = ListingIdentity.id(forSource: "1")

  init() throws {
    bench = try Workbench()
    let rates = #""rates":{"petFee":5,"seasons":[{"from":"01-01","until":"02-01","price":9}]}"#
    try bench.load(
      jsonLine(#""title":"Café Hut",\#(rates)"#) + jsonLine(id: 2, rates) + jsonLine(id: 3))
  }

  private func seasons() throws -> [String] {
    try bench.stay(hut)?.rates?.seasons.map { "\($0.from) \($0.until) \($0.price ?? 0)" } ?? []
  }

  @Test func aFileReplacesOnlyTheSeasonsOfTheStaysThatItNames() throws {
    let others = try bench.stays().filter { $0.id != hut }
    let file = Self.header + "1,07-01,09-01,200,7\ncafe hut,12-20,01-02,150,\n\(hut),05-01,05-03,,2"
    #expect(try bench.load(file, options: ImportOptions(dryRun: true)).staysWithNewSeasons == 1)
    #expect(try seasons() == ["01-01 02-01 9"])
    let report = try bench.load(file)
    #expect(report.description.contains("Read 3 seasons of 1 stay: 1 stay changed, 0 unchanged."))
    #expect(report.warnings.isEmpty && report.defaults.map(\.examples[0].line) == [4])
    #expect(try seasons() == ["07-01 09-01 200", "12-20 01-02 150", "05-01 05-03 0"])
    #expect(try bench.stay(hut)?.rates?.petFee == 5)
    #expect(try bench.stays().filter { $0.id != hut } == others)
    #expect(try bench.load(file).staysWithNewSeasons == 0)
  }

  @Test func everydayHeadingsAndTypedCellsAreRead() throws {
    let file = """
      Our prices
      Name;Season;Start date;Last night;Rate ($);Weekend;Min. nights;Changeover day
      Café Hut;Été;1st July;31 Aug;1.250;$ 1.300,50;7 nights;Fri - Sun or Tuesdays
      """
    let utf16 = try #require(file.data(using: .utf16))
    #expect(try bench.load(files: [Array(utf16)]).warnings.isEmpty)
    let expected = try Season(
      name: "Été", from: #require(.init("07-01")), until: #require(.init("09-01")), price: 1250,
      weekendPrice: Amount("1300.5"), minNights: 7,
      arrivalDays: [.friday, .saturday, .sunday, .tuesday])
    #expect(try bench.stay(hut)?.rates?.seasons == [expected])
  }

  @Test(
    arguments: [
      ("2090-07-01 00:00:00", "2090-07-01"), ("2090/7/1", "2090-07-01"), ("20900701", "2090-07-01"),
      ("2090-07-01T00:00:00Z", "2090-07-01"), ("July 1, 2090", "2090-07-01"),
      ("Sat 1 Jul 2090", "2090-07-01"), ("01-Jul-90", "2090-07-01"), ("25.12.2090", "2090-12-25"),
      ("12/25/90 12:00 AM", "2090-12-25"), ("7/7/2090", "2090-07-07"), ("07-01", "07-01"),
      ("1-Jul", "07-01"), ("Sept 1", "09-01"), ("29 Feb", "02-29"), ("25/12", "12-25"),
      ("01/07/2090", nil), ("1/7", nil), ("25-12", nil), ("Jul-27", nil), ("July 2090", nil),
      ("27/07/01", nil), ("25.1", nil), ("2090-06-30T22:00:00Z", nil), ("31/02/2090", nil),
      ("99999999/1/2090", nil), ("Jul", nil), ("-", nil),
    ] as [(String, String?)])
  func aDateIsReadOnlyWhereItIsCertain(text: String, date: String?) {
    #expect(TypedDate.edge(in: text)?.description == date)
  }

  @Test func anotherDateOrTheHostSaysWhichNumberIsTheMonth() throws {
    let doubtful = Self.header + "1,01/07/2090,02/08/2090,200,\n"
    #expect(refusal { try bench.load(doubtful) }.contains("--dates day-first"))
    try bench.load(doubtful + "2,25/12/2090,02/01/2091,200,")
    #expect(try seasons() == ["2090-07-01 2090-08-02 200"])
    var options = ImportOptions()
    options.tables.dateOrder = .monthFirst
    try bench.load(doubtful, options: options)
    #expect(try seasons() == ["2090-01-07 2090-02-08 200"])
    let mixed = doubtful + "2,25/12/2090,12/26/2090,200,"
    #expect(refusal { try bench.load(mixed) }.contains("some dates have the day first"))
  }

  @Test(arguments: [
    ("9,07-01,09-01,200,", "stay is not the id"), ("Hut,07-01,09-01,200,", "several stays"),
    (",07-01,09-01,200,", "stay is empty"), ("1,,09-01,200,", "from is empty"),
    ("1,46569,09-01,200,", "from is a spreadsheet's number"),
    ("1,07-01,02-30,200,", "until is not a real date"),
    ("1,2090-07-01,2090-06-01,200,", "until must be after from"),
    ("1,07-01,09-01,$600 pw,", "price is not an amount"),
    ("1,07-01,09-01,,", "price must be given"),
    ("1,07-01,09-01,0,", "price must be above zero"), ("1,07-01,09-01,-5,", "price is not"),
    ("1,07-01,09-01,200,1 week", "minNights is not"), ("1,07-01,09-01,200,0", "minNights must be"),
    ("1,07-01,09-01,€200,", "the price is in €"), ("1,07-01,09-01", "header's 5 cells"),
  ])
  func aBadRowIsNamedAndNothingChanges(row: String, cause: String) throws {
    let before = try bench.stays()
    let message = refusal {
      try bench.load(jsonLine(id: 4), Self.header + "2,05-01,06-01,99,\n" + row)
    }
    #expect(message.contains(cause) && message.contains("line 3"), "\(message)")
    #expect(try bench.stays() == before)
  }

  @Test func whatIsSeldomMeantIsImportedWithAWarning() throws {
    let report = try bench.load(
      """
      Property,From,To,Price,Notes
      1,08-10,08-13,300,
      1,07-01,08-31,200,
      1,09-01,10-01,150,quiet
      1,2020-01-01,2020-02-01,90,
      """)
    #expect(report.warnings.map(\.examples[0].line) == [3, 4, 5, 1])
    for words in ["hides", "one night lies", "left out: Notes", "is over", "To is read as"] {
      #expect(report.description.contains(words))
    }
  }

  @Test func aFaultyHeaderIsNamed() {
    #expect(refusal { try bench.load("Stay,From,Price\n1,07-01,9") }.contains("lacks until"))
    let twice = "Stay,From,Until,Price,Price\n1,07-01,08-01,9,8"
    #expect(refusal { try bench.load(twice) }.contains("columns 4 and 5"))
  }

  @Test func aStayTakesOnlySoManySeasons() {
    let rows = String(repeating: "1,07-01,09-01,200,\n", count: Rates.mostSeasons + 1)
    #expect(refusal { try bench.load(Self.header + rows) }.contains("750 seasons (line 752)"))
  }

  @Test func theExampleGoesWithTheCottages() throws {
    let files = try ["seasons.csv", "cottages.csv"].map { Array(try example($0)) }
    let fresh = try Workbench()
    #expect(refusal { try fresh.load(files: [files[0]]) }.contains("import the listings first"))
    let report = try fresh.load(files: files)
    #expect(report.seasons.imported == 12 && report.staysWithSeasons == 7)
    #expect(try fresh.stays().compactMap(\.rates).flatMap(\.seasons).count == 12)
  }
}
