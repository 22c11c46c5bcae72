import StaybnbCore
import Testing

@testable import StaybnbImport

struct WorkbookTests {
  private static let huts = MadeWorkbook.rows("Name,Price,Lat,Lon", "Hut,90,1,2")

  /// With prefixes, runs, a reading, an escape, gaps, and cells that do not say where they are.
  private static let varied = MadeWorkbook(
    [
      (
        "Huts",
        MadeWorkbook.rows("Name,Notes,Price,Lat,Lon,About,Check-in") + #"""
          <x:row r="4"><x:c r="A4" t="s"><x:v>0</x:v></x:c><c r="C4" s="1"><f>1+1</f><v>1.125</v></c>
          <c><v>1.5E1</v></c><c t="str"><v>2,5</v></c><c t="s"><v>1</v></c><c s="2"><v>0.625</v></c>
          <c r="J4" t="b"><v>1</v></c></x:row><row><c t="s"><v>1</v></c><c/><c t="e"><v>#REF!</v></c></row>
          """#
      )
    ],
    strings: #"""
      <si><r><t xml:space="preserve">町家 </t></r><r><t>"A"</t></r><rPh><t>まちや</t></rPh></si>
      <si><t>One_x000D_\#ntwo_x005F_x0041_ &amp; more</t></si>
      """#,
    styles: #"""
      <numFmts><numFmt numFmtId="164" formatCode="0.000\ [$KWD]"/></numFmts>
      <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
      <cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="20"/></cellXfs>
      """#)

  private let bench: Workbench

  init() throws { bench = try Workbench() }

  private func choosing(_ sheets: String...) -> ImportOptions {
    ImportOptions.with { $0.tables.sheets = sheets }
  }

  @Test func aWorkbookFromOpenpyxlIsRead() throws {
    try bench.load(files: [input("workbook.xlsx")])
    #expect(try bench.stays().map(\.pricePerNight).sorted() == [90, 150])
    #expect(try bench.load(files: [gzipped(input("workbook.xlsx"))]).unchanged == 2)
  }

  @Test func theExampleGivesWhatItsCSVDoes() throws {
    try bench.load(files: [Array(example("cottages.csv"))])
    let report = try bench.load(files: [Array(example("cottages.xlsx"))])
    #expect(report.counts == [0, 0, 12, 0] && report.warnings.isEmpty)
  }

  @Test func aWorkbookFromLibreOfficeIsReadAsItIsShown() throws {
    let report = try bench.load(files: [input("libreoffice.xlsx")])
    #expect(report.files.map(\.sheet) == ["Casas", "Épocas"] && report.currency.code == "EUR")
    #expect(
      report.passedOver.map(\.reason) == ["it is not a table", "it is hidden; --sheet reads it"])
    #expect(report.reasons.map(\.examples[0].line) == [6, 7])
    let stay = try #require(try bench.stay(ListingIdentity.id(forSource: "007")))
    #expect((stay.title, stay.description) == (#"Casa "Inventada""#, "Duas\nlinhas & <mais>"))
    #expect((stay.pricePerNight.description, stay.latitude, stay.rating) == ("1250.5", 37.096, 4.6))
    #expect((stay.checkInTime, stay.amenities) == ("15:30", ["Piscina"]))
    #expect(stay.rates?.seasons.map { "\($0.from)" } == ["07-01", "2090-08-10"])
    #expect(try bench.stay(titled: "Estúdio Fictício").pricePerNight == 68)
  }

  @Test func everyWayToWriteACellIsRead() throws {
    let report = try bench.load(files: [Self.varied.zipped()])
    let stay = try bench.onlyStay()
    #expect((stay.title, stay.description) == (#"町家 "A""#, "One\ntwo_x0041_ & more"))
    #expect((stay.pricePerNight.description, stay.latitude, stay.longitude) == ("1.125", 15, 2.5))
    #expect(stay.checkInTime == "15:00" && report.currency.code == "KWD")
    #expect(report.reasons.map(\.examples[0].line) == [5])
    #expect(report.description.contains("left out: Notes, column 10;"))
  }

  @Test(arguments: [
    ("dd/mm/yyyy", "46569", "2027-07-01"), ("[$-809]d\\ mmm;@", "46569", "1 Jul"),
    ("yyyy-mm-dd h:mm", "46569.5", "2027-07-01 12:00"), ("h:mm AM/PM", "0.6666666", "16:00"),
    (#"_-"£"* #,##0.00_-;[Red]-"£"0"#, "90", "£90"), (#"0 "days""#, "3", "3 days"),
    (#""P-"000"#, "7", "P-007"), ("0.00", "10.3", "10.30"), (#"#\ ##0"#, "1250", "1250"),
    ("0000", "42", "0042"),
    ("General", "7.35123456789012E+17", "7.35123456789012e+17"),
    ("0.00", "38.710000000000001", "38.71"),
    ("General", "1.2E+10", "12000000000"), ("d/m/y", "1e300", "1e300"), ("0%", "1e308", "inf%"),
  ])
  func aNumbersFormatSaysWhatItIs(code: String, stored: String, text: String) {
    #expect(CellFormat(code: code).text(of: stored, startsIn1904: false) == text)
  }

  @Test func daysMayCountFrom1904() throws {
    let dates = #"<c s="1"><v>68186</v></c><c s="1"><v>68188</v></c><c><v>200</v></c></row>"#
    let seasons = MadeWorkbook.rows("Stay,From,Until,Price", "Hut").dropLast(6) + dates
    let book = MadeWorkbook(
      [("Huts", Self.huts), ("Seasons", String(seasons))],
      styles: #"<cellXfs><xf/><xf numFmtId="14"/></cellXfs>"#, book: #"<workbookPr date1904="1"/>"#)
    try bench.load(files: [book.zipped()])
    #expect(try bench.onlyStay().rates?.seasons.map { "\($0.from)" } == ["2090-09-07"])
  }

  @Test func twoSheetsOfStaysNeedAChoice() throws {
    let book = MadeWorkbook([("2026", Self.huts), ("Now", Self.huts.replacing("90", with: "95"))])
    let files = [book.zipped()]
    #expect(
      refusal { try bench.load(files: files) }.contains("2026 and Now are tables of one kind"))
    #expect(
      refusal { try bench.load(files: files, options: choosing("3")) }.contains("2026 and Now"))
    for (choice, price) in [("now", 95), ("2026", 90), ("2", 95)] {
      try bench.load(files: files, options: choosing(choice))
      #expect(try bench.onlyStay().pricePerNight == Amount(price))
    }
  }

  @Test func aListOfBookingsIsNotTakenForSeasons() throws {
    let bookings = MadeWorkbook.rows("Cottage,From,To,Price", "Hut,2090-07-01,2090-07-08,630")
    let files = [MadeWorkbook([("Bookings", bookings), ("Huts", Self.huts)]).zipped()]
    #expect(try bench.load(files: files).passedOver.count == 1 && bench.onlyStay().rates == nil)
    #expect(try bench.load(files: files, options: choosing("Bookings")).seasons.imported == 1)
  }

  @Test func hiddenRowsAndMergedCellsAreNamed() throws {
    let hidden = MadeWorkbook.rows("Barn,70,3,4").replacing("<row>", with: #"<row hidden="1">"#)
    let book = MadeWorkbook([("Huts", Self.huts + hidden + #"<mergeCell ref="B2:B3"/>"#)])
    let report = try bench.load(files: [book.zipped()])
    #expect(
      report.warnings.map { "\($0.message.prefix(11)) \($0.examples[0].line)" } == [
        "hidden rows 3", "a cell that 2",
      ])
  }

  @Test func aFormulaWithNoResultIsNamed() throws {
    let row = "<row><c><v>7</v></c><c><f>B2*2</f><v/></c><c><v>1</v></c><c><v>2</v></c></row>"
    let report = try bench.load(files: [MadeWorkbook([("Huts", Self.huts + row)]).zipped()])
    #expect(report.description.contains("no saved result; open the workbook in a spreadsheet"))
    #expect(report.counts == [1, 0, 0, 1])
  }

  @Test(arguments: [
    (#"<row r="1048577"/>"#, "damaged"), (#"<row><c r="ZZZZ3"/></row>"#, "16384 columns"),
    (#"<row><c t="s"><v>5</v></c></row>"#, "damaged"), (#"<row r="1"/>"#, "damaged"),
    (String(repeating: "<a>", count: 200) + String(repeating: "</a>", count: 200), "damaged"),
    (MadeWorkbook.rows(String(repeating: "a", count: 1_100_000)), "limit of 1 MB"),
  ])
  func aSheetPastALimitIsRefused(rows: String, cause: String) {
    let book = MadeWorkbook([("Huts", Self.huts + rows)])
    #expect(refusal { try bench.load(files: [book.zipped()]) }.contains(cause))
  }

  @Test func aWorkbookThatWouldUnpackTooFarIsRefusedUnread() {
    let book = MadeWorkbook([("Huts", Self.huts)])
    for (size, cause) in [(2 << 30, "1 GB"), (100 << 20, "300 times"), (10, "damaged")] {
      #expect(refusal { try bench.load(files: [book.zipped(statedSize: size)]) }.contains(cause))
    }
  }

  @Test func entitiesAreNotExpanded() {
    var book = MadeWorkbook([("Huts", Self.huts.replacing(">Hut<", with: ">&a;<"))])
    book.parts[5].bytes.insert(contentsOf: #"<!DOCTYPE w [<!ENTITY a "Hut">]>"#.utf8, at: 0)
    #expect(refusal { try bench.load(files: [book.zipped()]) }.contains("damaged"))
  }

  @Test func aMutatedArchiveGivesTheSameStaysOrAnImportError() throws {
    let original = try input("workbook.xlsx")
    try bench.load(files: [original])
    var random = SeededRandom(seed: 2)
    var results = 0
    for round in 0..<200 {
      var bytes = original
      let place = random.integer(0...bytes.count - 1)
      if round % 10 == 0 { bytes.removeLast(place + 1) } else { bytes[place] ^= 1 << (round % 8) }
      do {
        #expect(
          try bench.load(files: [bytes], options: .init(dryRun: true)).counts == [0, 0, 2, 0])
        results += 1
      } catch {
        #expect(error is ImportError)
      }
    }
    #expect((30..<190).contains(results))
  }

  @Test func mutatedXMLGivesAReportOrAnImportError() throws {
    let pieces =
      #"0 9 - . e308 A Z " < / _x ; % d h [$ .. 99999999999999999999 nan"#
      .split(separator: " ").map { Array($0.utf8) } + [[], [0], [0xFF]]
    var random = SeededRandom(seed: 3)
    var results = 0
    for _ in 0..<500 {
      var book = Self.varied
      let part = random.pick([0, 1, 2, 3, 4, 4, 5, 5, 5, 5])
      let bytes = book.parts[part].bytes
      // Half of the changes go into a value, where the XML stays well formed.
      let values = bytes.indices.filter { bytes[$0].isDigit }
      let start =
        random.integer(0...1) == 0 ? random.pick(values) : random.integer(0...bytes.count - 1)
      book.parts[part].bytes.replaceSubrange(
        start..<start + random.integer(0...1), with: random.pick(pieces))
      do {
        let report = try bench.load(files: [book.zipped()], options: .init(dryRun: true))
        #expect(report.imported > 0 && report.read == report.imported + report.skipped)
        results += 1
      } catch {
        #expect(error is ImportError)
      }
    }
    #expect((50..<450).contains(results))
  }
}
