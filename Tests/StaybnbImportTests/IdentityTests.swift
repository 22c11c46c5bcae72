import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbImport

struct IdentityTests {
  private static let single = "Harbour Rooms,60,1,50.1531,-5.0662"
  private static let family = "Harbour Rooms,140,4,50.1531,-5.0662"
  private static let loft = "Gull Loft,90,2,50.16021,-5.07114"

  private let bench: Workbench

  init() throws { bench = try Workbench() }

  /// A row may go on to an id.
  private func sheet(_ rows: String...) -> String {
    let lines = rows.map { $0 + ($0.filter { $0 == "," }.count == 4 ? ",\n" : "\n") }
    return "Name,Price,Sleeps,Latitude,Longitude,Id\n" + lines.joined()
  }

  /// In these tests, no two homes take as many guests.
  private func idsByGuests() throws -> [Int: Listing.ID] {
    try Dictionary(bench.stays().map { ($0.guests, $0.id) }) { first, _ in
      Issue.record("One home has two stays")
      return first
    }
  }

  /// The message of an import that must fail, say how to add ids, and change nothing.
  private func doubt(_ file: String, options: ImportOptions = .init()) throws -> String {
    let before = try bench.stays()
    let message = refusal { try bench.load(file, options: options) }
    #expect(message.contains("add a column headed id"))
    #expect(try bench.stays() == before)
    return message
  }

  /// Stores a stay as the release did for the row with this number among its twins.
  private func storeAsReleased(price: Int, guests: Int, twin: Int) throws -> Listing.ID {
    let id = ListingIdentity.id(forContent: "row:50.1531,-5.0662,Harbour Rooms", twin: twin)
    let stay = try Listing(
      id: id, title: "Harbour Rooms", pricePerNight: Amount(price), guests: guests, amenities: [],
      latitude: 50.1531, longitude: -5.0662)
    try bench.database.write { try $0.save(stay) }
    return id
  }

  @Test func twinsKeepTheReleasesIdsInAnyOrder() throws {
    let report = try bench.load(files: [input("same-name-reordered.csv")])
    #expect(report.description.contains("give each an id before you change them"))
    let ids = try idsByGuests()
    #expect(ids[1]?.description == "a52b3d0a-b0a9-81ab-a74c-70ddeab5d7b1")
    #expect(ids[4]?.description == "7004eb68-6d9b-882e-8692-136f17e553bf")
    #expect(
      try bench.load(files: [input("same-name-reordered-second.csv")]).counts == [0, 0, 2, 0])
    #expect(try idsByGuests() == ids)
  }

  @Test func twinsMayBeRepricedLeftOutAndJoined() throws {
    try bench.load(sheet(Self.single, Self.family))
    let ids = try idsByGuests()
    #expect(
      try bench.load(sheet(Self.family.replacing("140", with: "150"))).counts == [0, 1, 0, 0])
    let more = sheet(
      "Harbour Rooms,200,6,50.1531,-5.0662", Self.family, Self.single.replacing("60", with: "65"))
    #expect(try bench.load(more).counts == [1, 2, 0, 0])
    #expect(try idsByGuests().filter { $0.key != 6 } == ids)
  }

  @Test(arguments: [
    ["Harbour Rooms,60,2,50.1531,-5.0662", "Harbour Rooms,140,4,50.1531,-5.0662"],
    ["Harbour Rooms,60,4,50.1531,-5.0662", "Harbour Rooms,140,6,50.1531,-5.0662"],
    ["Harbour Rooms,140,1,50.1531,-5.0662", "Harbour Rooms,60,4,50.1531,-5.0662"],
    ["Harbour Rooms,70,,50.1531,-5.0662", "Harbour Rooms,150,,50.1531,-5.0662"],
  ])
  func twinsThatCannotBeToldApartAreRefusedUntilTheyHaveIds(rows: [String]) throws {
    try bench.load(sheet(Self.single, Self.family))
    let ids = try idsByGuests().sorted { $0.key < $1.key }.map(\.value)
    let message = try doubt(sheet(rows[0], rows[1]))
    #expect(message.contains("lines 2 and 3") && ids.allSatisfy { message.contains("\($0)") })
    #expect(try bench.load(sheet("\(rows[1]),\(ids[1])", "\(rows[0]),\(ids[0])")).added == 0)
  }

  @Test func newTwinsMustDifferInMoreThanPrice() throws {
    let dearer = Self.single.replacing("60", with: "70")
    #expect(try doubt(sheet(Self.single, dearer)).contains("may be one home"))
    #expect(try doubt(sheet(Self.single + ",a", Self.single)).contains("a row with an id"))
    #expect(try bench.load(sheet(Self.single + ",a", dearer + ",b")).added == 2)
  }

  @Test func theReleasesTwinsThatDifferOnlyInPriceImportAgain() throws {
    let ids = try [60, 70].enumerated().map { try storeAsReleased(price: $1, guests: 1, twin: $0) }
    let dearer = Self.single.replacing("60", with: "70")
    #expect(try bench.load(sheet(dearer, Self.single)).counts == [0, 0, 2, 0])
    #expect(try doubt(sheet(Self.single.replacing("60", with: "80"))).contains("\(ids[1])"))
  }

  @Test func aRepeatedRowIsOneStay() throws {
    let report = try bench.load(files: [input("repeated-row.csv")])
    #expect(report.counts == [2, 0, 0, 1])
    #expect(report.description.contains("repeats an earlier row; if they are two homes, give each"))
    #expect(report.description.contains("line 4: the same as line 2"))
    let retyped = sheet("Gull Loft,90,2,50.1531,-5.0662", "gull  loft,90.00,2,50.15310,-5.0662")
    #expect(try bench.load(retyped).counts == [0, 0, 1, 1])
  }

  @Test func theReleasesSecondCopyIsNamedAndCanBeRemoved() throws {
    let ids = try (0...1).map { try storeAsReleased(price: 60, guests: 1, twin: $0) }
    let file = sheet(Self.single, Self.single)
    #expect(try bench.load(file).description.contains("\(ids[1])"))
    try bench.load(file, options: .with { $0.removesMissing = true })
    #expect(try bench.onlyStay().id == ids[0])
  }

  @Test(arguments: [
    ["Date", "2027-07-01", "2027-07-02"], ["Arrives", "13/07/2027", "14/07/2027"],
    ["Check-in", "2027-07-01 15:00", "2027-07-08 15:00"], ["Semana", "27", "28"],
  ])
  func rowsThatDifferInDateAndPriceAreOneStay(column: [String]) throws {
    let rows = zip(["90", "120"], column.dropFirst()).map { "Gull Loft,\($0),50.1,-5.1,\($1)\n" }
    let report = try bench.load("Name,Price,Lat,Lon,\(column[0])\n" + rows.joined())
    #expect(try bench.onlyStay().pricePerNight == 90)
    #expect(report.warnings.contains { $0.message.contains("differ only in date and price") })
  }

  @Test func rowsThatDifferInAnUnreadColumnAreNotMerged() throws {
    let file = "Name,Price,Lat,Lon,Door\nRoom,90,50.1,-5.1,A\nRoom,90,50.1,-5.1,B\n"
    #expect(try doubt(file).contains("lines 2 and 3"))
    #expect(try bench.load(file, options: .init(columns: "id=Door")).added == 2)
  }

  @Test(arguments: [
    "Gull's Nest,90,2,50.16021,-5.07114", "Gull Loft,90,2,50.16021,5.07114",
    "Gull's Nest,95,2,50.16021,-5.07114",
  ])
  func anEditedTitleOrPlaceNeverMakesASecondStay(edited: String) throws {
    try bench.load(sheet(Self.single, Self.loft))
    let id = try bench.stay(titled: "Gull Loft").id
    #expect(try doubt(sheet(Self.single, edited)).contains("line 3"))
    #expect(try doubt(sheet(edited)).contains("\(id)"))
    #expect(try bench.load(sheet(Self.single, "\(edited),\(id)")).counts == [0, 1, 1, 0])
  }

  @Test func aFirstIdDoesNotHideANewTitleAndTheNamedIdSettlesIt() throws {
    try bench.load(sheet(Self.loft))
    let (tern, id) = (Self.loft.replacing("Gull", with: "Tern"), ListingIdentity.id(forSource: "T"))
    #expect(try doubt(sheet(tern + ",T")).contains("whose id is then \(id)"))
    #expect(try bench.load(sheet("\(tern),\(id)")).added == 1)
    #expect(try bench.load(sheet(tern + ",T")).unchanged == 1)
  }

  @Test func aStayWithBookingsIsNotRemovedForItsNewName() throws {
    try bench.load(sheet(Self.loft))
    let removing = ImportOptions.with { $0.removesMissing = true }
    try bench.load(sheet(Self.loft.replacing("Gull", with: "Tern")), options: removing)
    try bench.book(bench.stay(titled: "Tern Loft"))
    #expect(try doubt(sheet(Self.loft), options: removing).contains("Tern Loft"))
  }

  @Test func aNewHomeAtAKnownPlaceIsAdded() throws {
    try bench.load(sheet(Self.loft))
    #expect(try bench.load(sheet(Self.loft, Self.loft.replacing("Gull", with: "Tern"))).added == 1)
    #expect(try bench.load(sheet("Top Floor,200,6,50.16021,-5.07114")).added == 1)
  }

  @Test func roundedCoordinatesAndAnotherCaseAreTheSameHome() throws {
    try bench.load(sheet(Self.loft))
    let before = try bench.onlyStay()
    try bench.load(sheet("GULL LOFT,90,2,50.160,-5.071"))
    #expect(try (bench.onlyStay().id, bench.onlyStay().latitude) == (before.id, 50.16021))
  }

  @Test func idsThatAreAddedLaterStandForTheSameStays() throws {
    try bench.load(sheet(Self.single, Self.family, Self.loft))
    let ids = try idsByGuests()
    let named = sheet(Self.loft + ",L", Self.family + ",F", Self.single + ",S")
    #expect(try bench.load(named).counts == [0, 0, 3, 0])
    #expect(try bench.load(sheet("Attic,61,1,50.1532,-5.0662,S")).counts == [0, 1, 0, 0])
    try bench.load("Stay,From,Until,Price\nF,07-01,09-01,200")
    #expect(try idsByGuests() == ids)
    #expect(try bench.stay(#require(ids[4]))?.rates?.seasons.count == 1)
    #expect(try bench.load(sheet(Self.loft + ",another")).added == 1)
  }

  @Test(arguments: [("C1", ""), ("007", "7"), ("a1", "A1"), ("735123456789012345", "7.35123E+17")])
  func anIdThatASpreadsheetLosesOrChangesStillFindsItsStay(first: String, later: String) throws {
    try bench.load(sheet("\(Self.loft),\(first)"))
    #expect(try bench.load(sheet("\(Self.loft),\(later)")).counts == [0, 0, 1, 0])
    #expect(try bench.load(sheet("\(Self.loft),\(first)")).counts == [0, 0, 1, 0])
  }

  @Test(arguments: ["7.35E+17", "735000000000000000"])
  func rowsThatShareARoundedIdKeepTheirStaysWhenSorted(id: String) throws {
    let rows = [Self.loft, Self.single, Self.family].map { "\($0),\(id)" }
    try bench.load(sheet(rows[0], rows[1], rows[2]))
    let ids = try idsByGuests()
    #expect(try bench.load(sheet(rows[2], rows[1], rows[0])).counts == [0, 0, 3, 0])
    #expect(try bench.load(sheet(rows[1])).counts == [0, 0, 1, 0])
    #expect(try idsByGuests() == ids)
  }

  @Test(arguments: [
    [loft + ",1", single + ",2", family + ",3"], [family + ",1", single + ",2", loft + ",3"],
    [family + ",1", loft + ",2"], [loft + ",1"],
  ])
  func rowNumbersThatASortOrADeletionHasChangedAreRefused(rows: [String]) throws {
    try bench.load(sheet(Self.single + ",1", Self.family + ",2", Self.loft + ",3"))
    #expect(try doubt(sheet(rows.joined(separator: "\n"))).contains("the id"))
  }

  @Test(arguments: ["Casa Nova,90,2,37.1,-8.6,1", "Puffin,300,9,50.2,-5.2,1"])
  func anIdInUseDoesNotGoToAnUnlikeHome(row: String) throws {
    try bench.load(sheet(Self.loft + ",1"))
    let trial = try bench.load(sheet(row), options: .init(dryRun: true))
    #expect(trial.description.contains("an id must stay with its home"))
    try bench.book(bench.onlyStay())
    #expect(try doubt(sheet(row)).contains("another title, in another place"))
    #expect(try bench.load(sheet("Gull's Nest,95,2,50.17,-5.08,1")).updated == 1)
  }

  @Test func aNewIdDoesNotDoubleAHomeWithBookings() throws {
    try bench.load(sheet(Self.loft + ",1"))
    try bench.book(bench.onlyStay())
    #expect(try doubt(sheet(Self.loft + ",G1")).contains("coordinates or id changed"))
    #expect(try bench.load(sheet(Self.loft + ",G1", Self.loft + ",1")).added == 1)
  }

  @Test(arguments: ["Gull Loft,95,3,50.1603,-5.0712", "The Gull Loft,95,3,50.16021,-5.07114"])
  func aHostWithOneHomeMayChangeMuchAtOnce(edited: String) throws {
    try bench.load(sheet(Self.loft))
    #expect(try doubt(sheet(edited)).contains("Gull Loft"))
  }

  @Test func theTwinThatIsLeftIsNotTakenByTheOther() throws {
    try bench.load(sheet(Self.single, Self.family))
    try bench.load(sheet(Self.family), options: .with { $0.removesMissing = true })
    #expect(try doubt(sheet(Self.single)).contains("4 guests"))
  }

  @Test func readingMoreOfTheSameFileFindsTheSameStays() throws {
    let rows = "\nRom,60,1,50.1,-5.1,ja,Leilighet\nRom,140,4,50.1,-5.1,ja,Leilighet"
    try bench.load("Navn,Price,Sleeps,Lat,Lon,Dyr,Slag" + rows)
    let ids = try idsByGuests()
    #expect(try bench.load("Name,Price,Sleeps,Lat,Lon,Pets,Type" + rows).counts == [0, 2, 0, 0])
    #expect(try idsByGuests() == ids)
  }

  @Test func aCoordinateThatEndsInFiveMayBeRoundedEitherWay() throws {
    try bench.load(sheet("Hut,9,2,50.15315,38.70045"))
    for point in ["50.1532,38.7005", "50.1531,38.7005", "50.1532,38.7004"] {
      #expect(try bench.load(sheet("Hut,9,2,\(point)")).unchanged == 1)
    }
  }

  @Test func aNewTwinDoesNotInheritARemovedOnesBookings() throws {
    try bench.load(sheet(Self.single, Self.family))
    try bench.book(#require(try bench.stays().first { $0.guests == 4 }))
    try bench.load(sheet(Self.single), options: .with { $0.removesMissing = true })
    let file = sheet(Self.single, "Harbour Rooms,200,6,50.1531,-5.0662")
    #expect(try doubt(file).contains("was removed"))
  }

  @Test func tooManyTwinsAreRefusedAtOnce() throws {
    let rows = (1...101).map { "Bunk,9,\($0),50.1,-5.1" }.joined(separator: ",\n") + ","
    #expect(try doubt(sheet(rows)).contains("over the limit of 100"))
  }

  /// A host sorts, reprices, renames, repeats and drops rows, and adds ids. A home is known here by
  /// its number of guests, which never changes.
  @Test(arguments: 1...6) func noEditOfASheetMovesOrDoublesAnId(seed: Int) throws {
    var random = SeededRandom(seed: UInt64(seed))
    var homes = (1...6).map { guests in
      (
        name: random.pick(["Rooms", "Rooms", "Barn"]), price: 50 + 10 * guests, guests: guests,
        north: random.pick(["50.1", "50.1", "50.2"]), id: ""
      )
    }
    var (known, accepted) = ([Int: Listing.ID](), 0)
    for round in 0..<12 {
      var edited = homes
      let one = random.integer(0...5)
      switch round == 0 ? 0 : random.integer(0...4) {
      case 1: edited[one].price += 5 * random.integer(1...3)
      case 2: edited[one].name = "Renamed \(round)"
      case 3: edited[one].id = "own-\(one)"
      default: break
      }
      var rows = edited.map { "\($0.name),\($0.price),\($0.guests),\($0.north),-5,\($0.id)" }
      if round > 0, random.integer(0...2) == 0 { rows.remove(at: random.integer(0...5)) }
      if random.integer(0...2) == 0 { rows.append(random.pick(rows)) }
      for place in rows.indices { rows.swapAt(place, random.integer(0...place)) }
      do {
        try bench.load(sheet(rows.joined(separator: "\n")))
        (homes, accepted) = (edited, accepted + 1)
      } catch let error as ImportError {
        #expect(error.description.contains("add a column headed id"))
      }
      let ids = try idsByGuests()
      #expect(ids.count == 6 && (known.isEmpty || ids == known), "round \(round): \(rows)")
      known = ids
    }
    #expect(accepted > 3)
  }
}
