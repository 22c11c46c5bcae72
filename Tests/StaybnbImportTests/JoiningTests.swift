import StaybnbCore
import Testing

@testable import StaybnbImport

/// Reviews, calendars, several files at once, and stays that the files lack.
struct JoiningTests {
  private let listings = table([:], ["id": "2"])
  private let first = ListingIdentity.id(forSource: "1")
  private let reviews = """
    listing_id,id,date,reviewer_id,reviewer_name,comments
    1,10,2020-01-05,7,Ana,Calm<br/>and bright
    2,11,2020-02-01,7,Ana,Fine
    9,12,2020-02-01,7,Ana,Elsewhere
    1.0,13,2021-03-01,8,Rui,Newer
    1,14,2021-04-01,8,Rui,The host canceled. This is an automated posting.
    """
  private let calendar = """
    listing_id,date,available,price
    1,2031-01-03,f,$5
    2,2031-01-01,t,$5
    1,2031-01-01,f,$5
    1,2031-01-04,t,$5
    1,2031-01-02,f,$5
    1,2031-01-05,f,$5
    1,1/6/2031,f,$5
    """

  private var removing: ImportOptions {
    var options = ImportOptions()
    options.removesMissing = true
    return options
  }

  private func blocks(in bench: Workbench) throws -> [String] {
    try bench.database.read { try $0.holds(of: first) }.filter { $0.cause == .block(.catalog) }.map(
      \.dates
    )
    .map { "\($0.checkIn)+\($0.nights)" }
  }

  @Test func reviewsJoinTheirStayOnceAndNewestFirst() throws {
    let bench = try Workbench()
    let report = try bench.load(reviews, listings)
    #expect((report.read, report.reviews.read, report.reviews.imported) == (2, 5, 3))
    #expect(report.reviews.reasons.map(\.count) == [1, 1])
    try bench.load(reviews, reviews)
    try bench.load(listings)
    #expect(try bench.stay(first)?.reviews.map(\.text) == ["Newer", "Calm\nand bright"])
  }

  @Test func aCalendarReplacesTheBlocksOfItsOwnStays() throws {
    let bench = try Workbench()
    let report = try bench.load(calendar, listings)
    #expect((report.blockedNights, report.calendar.skipped, report.skipped) == (4, 1, 0))
    try bench.load("listing_id,date,available\n2,2031-01-01,f")
    #expect(try blocks(in: bench) == ["2031-01-01+3", "2031-01-05+1"])
    try bench.load("listing_id,date,available\n1,2031-01-01,t")
    #expect(try blocks(in: bench).isEmpty)
    #expect(try bench.stays().allSatisfy { $0.pricePerNight == 90 })
  }

  @Test func reviewsAndCalendarsNeedRealStays() throws {
    let bench = try Workbench()
    #expect(refusal { try bench.load(reviews) }.contains("the catalogue is empty"))
    try bench.host.loadSampleIfEmpty()
    #expect(refusal { try bench.load(calendar) }.contains("only the sample stays"))
    #expect(try !bench.stays().isEmpty)
    try bench.load(jsonLine(id: 77))
    #expect(refusal { try bench.load(reviews) }.contains("no stay in the catalogue has"))
  }

  @Test func theDetailedFormWinsInEitherOrder() throws {
    let (summary, detailed) = (table(["price": "70"]), table(["accommodates": "5"]))
    for (one, other) in [(summary, detailed), (detailed, summary)] {
      let bench = try Workbench()
      try bench.load(one, other)
      #expect(try (bench.onlyStay().pricePerNight, bench.onlyStay().guests) == (90, 5))
    }
  }

  @Test func aSkippedRowIsNotAMissingStay() throws {
    let bench = try Workbench()
    try bench.load(table([:], ["id": "2"], ["id": "3"], ["id": "", "name": "Barn"], ["id": "4"]))
    let faulty = table(
      [:], ["id": "2", "price": ""], ["id": "3", "latitude": "x"],
      ["id": "", "name": "Barn", "price": "0"])
    #expect(try bench.load(faulty).removed == 0)
    #expect(try bench.load(faulty, options: removing).removed == 1)
    #expect(try bench.stay(ListingIdentity.id(forSource: "4")) == nil)
  }

  @Test func nothingIsRemovedOnAGuess() throws {
    let bench = try Workbench()
    try bench.load(listings)
    let cutOff = table([:]) + "2,38.71\n"
    #expect(refusal { try bench.load(cutOff, options: removing) }.contains("line 3"))
    #expect(refusal { try bench.load(reviews, options: removing) }.contains("file of listings"))
    #expect(try bench.stays().count == 2)
  }
}
