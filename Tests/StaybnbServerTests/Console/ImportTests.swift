import Foundation
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbServer

struct ConsoleImportTests {
  private let console: TestConsole

  init() throws {
    console = try TestConsole()
  }

  private func stay(_ title: String) throws -> Listing {
    let found = try console.live.host.allStays().filter { $0.title == title }
    try #require(found.count == 1)
    return found[0]
  }

  @Test func columnsAreMatchedAndRememberedAndOnlyApplyingChangesAnything() throws {
    let sheet = "Cottage,Tariff,Beds,Lat,Lon,Pool\nGull House,90,Two singles,54.4,-0.6,yes\n"
    let preview = try console.upload(sheet)
    #expect(
      try console.words(at: preview).contains("homes.csv: no column is matched to the price."))
    let matched = preview + "?column0=title&column1=pricePerNight&column2=leftOut"
    #expect(try console.words(at: matched).contains("to add 1"))
    #expect(try console.live.host.allStays().count == 2)

    #expect(try console.submit("apply", at: matched).contains("Imported: 1 added."))
    #expect(
      try stay("Gull House").amenities == ["Pool"] && console.live.guests.overview().count == 3)
    #expect(console.request("GET", preview).status == 404)

    let again = try console.words(at: console.upload(sheet.replacing("90", with: "95")))
    #expect(again.contains("Gull House Price: 90 → 95 Changed") && !again.contains("beds is not"))
  }

  @Test(arguments: [
    ["Title,Price", "Gull House,90", "Tern Hut,70"],
    ["Ref,Title,Price", "G,Gull House,90", "T,Tern Hut,70"],
  ])
  func rowsWithNoCoordinatesWaitAsDraftsAndKeepTheirPinsAfterwards(lines: [String]) throws {
    let sheet = lines.joined(separator: "\n")
    #expect(
      try console.submit("apply", at: console.upload(sheet)).contains("2 drafts to put on the map"))
    #expect(console.live.guests.overview().count == 2)
    let page = ConsoleRoute(.stay, try stay("Gull House").id).description
    #expect(try console.send(console.form("save", at: page)).fault(at: "save-latitude") != nil)
    let next = try console.submit(
      "save", at: page, ["latitude": "54.486312", "longitude": "-0.000013"])
    #expect(next.contains("Tern Hut Draft") && console.live.guests.overview().count == 3)

    try console.submit("apply", at: console.upload(sheet.replacing("90", with: "95")))
    let (gull, tern) = try (stay("Gull House"), stay("Tern Hut"))
    #expect(
      (gull.pricePerNight, gull.latitude, gull.longitude, gull.isUnlisted) == (
        95, 54.486312, -0.000013, false
      ))
    #expect(tern.isDraft)

    try console.submit("apply", at: console.upload("\(lines[0]),Lat,Lon\n\(lines[2]),54.5,-0.7"))
    #expect(try stay("Tern Hut").id == tern.id && console.live.guests.overview().count == 4)
  }

  @Test(arguments: [
    ("Gul House", "Ref,Title,Price\nA1,Gul House,95"), ("Gull House", "Title,Price\nGul House,95"),
    ("Gul House", "Title,Price,Lat,Lon\nGul House,95,54.1,-0.7"),
    ("Gul House", "Ref,Title,Price,Lat,Lon\nA1,Gul House,95,54.1,-0.7"),
  ])
  func aPinnedStayStaysOneStayAndListed(title: String, later: String) throws {
    try console.submit("apply", at: console.upload("Title,Price\nGul House,90"))
    let id = try stay("Gul House").id
    try console.submit(
      "save", at: "\(ConsoleRoute(.stay, id))",
      ["title": title, "latitude": "54.1", "longitude": "-0.6"])
    try console.submit("apply", at: console.upload(later))
    let stay = try console.live.host.editableStay(id).listing
    #expect(
      try (stay.pricePerNight, stay.latitude, stay.isUnlisted, console.live.host.allStays().count)
        == (95, 54.1, false, 3))
  }

  @Test func aNewDraftThatMayBeARenamedStayIsPointedOut() throws {
    let preview = try console.upload("Title,Price\nStay 1,110\nStay Two,200")
    #expect(try console.words(at: preview).contains("The file has no row for “Stay 2”."))
  }

  @Test func onlyWhatWasPreviewedIsAppliedAndNoBookedStayIsRemoved() throws {
    let preview = try console.upload("Title,Price\nStay 1,110") + "?remove-missing=on"
    #expect(try console.words(at: preview).contains("To remove, with photos and rates: “Stay 2”."))
    let form = try console.form("apply", at: preview)
    try console.submit("save", at: console.path(.stay), ["pricePerNight": "300"])
    #expect(console.send(form).words.contains("Price: 300 → 110"))
    #expect(try console.live.host.allStays().map(\.pricePerNight) == [300, 200])

    let fresh = try console.form("apply", at: preview)
    try console.live.book(stay: 1)
    #expect(console.send(fresh).words.contains("would remove 1 stay with bookings to come"))
    #expect(try console.live.host.allStays().count == 2)
  }

  @Test func aTableOfSeasonsIsNotTakenForDrafts() throws {
    try console.submit(
      "apply", at: console.upload("Name,From,Until,Price\nStay 1,2027-07-01,2027-09-01,200\n"))
    #expect(
      try console.stay.rates?.seasons.map(\.price) == [200] && console.stay.pricePerNight == 110)
  }

  @Test(arguments: [
    "", "<html>", "\0\0", "PK\u{3}\u{4}", "Title,Price,Lat,Lon\nA,£90,1,2",
    "Title,Price,Lat,Lon\nA,1.250,1,2",
    "Title,Price,Lat,Lon\nA,90,120,50", "Title,Price,Rate,Lat,Lon,Odd\nA,90,80,1,2,x",
    "Title,Price,Price,Lat,Lon\nA,9,8,1,2",
    "Stay,From,Until,Price\nStay 1,01/07/2027,01/09/2027,9",
    #"{"title":"A","cost2":9,"latitude":1,"longitude":2}"#,
    "id,Title,Price,Lat,Lon,Address\n00000000-0000-4000-8000-000000000001,A,9,1,2,",
    "Title,Price,Lat,Lon,Photo\nA,9,1,2,../x.jpg",
  ])
  func aPreviewNamesNoFlagAndNoFolder(file: String) throws {
    let words = try console.words(at: console.upload(file, named: "../../my homes.csv"))
    #expect(
      words.contains("my homes.csv") && !words.contains("--") && !words.contains("staybnb-"),
      "\(words)")
  }
}
