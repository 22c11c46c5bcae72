import Foundation
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbModels

@MainActor
struct OfflineTests {
  let phone: Phone
  let outage = GatedService.outage.message

  init() throws { phone = try Phone() }

  @Test func withNoConnectionTheAppOpensOnItsTripsAndSaysHowOldTheyAre() async throws {
    let booking = try await phone.book(in: phone.launch())
    await phone.loseConnection()
    phone.service.pass(days: 3.5)

    let app = await phone.launch()
    let trips = try #require(app.screens).trips
    #expect(app.tab == .trips && app.connection == .failed(outage))
    await trips.reload()
    #expect(trips.status == .ready && trips.failure == outage && app.trips == [booking])
    #expect(trips.age == "Updated 3 days ago")

    trips.open(booking)
    let trip = try #require(trips.path.lastTrip)
    #expect(trip.facts.first?.text == booking.reference && trip.booking.location == "Rua 1, Lisbon")
    #expect(trip.facts.last?.text == "Ana, +351 21 000 0000" && trip.age == trips.age)
    #expect(trip.facts.contains { $0.title == "Address" && $0.text == "Door 1" })
    #expect(trip.calendarEntry()?.location == "Door 1")
    #expect(trip.contactLinks.map(\.link?.absoluteString) == ["tel:+351210000000"])
  }

  @Test func theDaysGoOnPassingWithoutTheServer() async throws {
    try await phone.book(in: phone.launch())
    await phone.loseConnection()
    phone.service.pass(days: 20)
    let app = await phone.launch()
    #expect(app.screens?.trips.groups.map(\.title) == ["Past"] && app.tab == .explore)
  }

  @Test func aStayIsCopiedWhenItIsSavedAndOpensWithNoConnection() async throws {
    let first = await phone.launch()
    for number in [1, 2, 3, 2] {
      first.screens?.wishlist.toggle(.number(number))
      await first.settle()
    }
    await phone.loseConnection()
    phone.service.pass(days: 0.125)

    let saved = try #require(await phone.launch().screens).saved
    await saved.reload()
    #expect(saved.status == .ready && saved.failure == outage && saved.age == "Updated 3 hours ago")
    #expect(saved.cards.map(\.title) == ["Stay 3", "Stay 1"] && saved.cards[0].total == "$769")
    saved.open(saved.cards[0])
    let page = try #require(saved.path.lastStay)
    await page.reload()
    #expect(page.age == "Updated 3 hours ago")
    #expect(page.gallery.pictures[0].url?.absoluteString == "\(Phone.site)/photos/3.jpg")

    await phone.service.fail()
    await saved.reload()
    await page.reload()
    #expect(saved.failure == nil && saved.age == "Updated just now" && page.age == nil)
  }

  @Test func aLongWishlistIsCopiedWholeLessTheStaysThatHaveGone() async throws {
    let catalog = phone.service.catalog
    try catalog.edit { try $0.save((4...60).map { try .fixture($0) }) }
    let ids = (1...60).map { Listing.ID.number($0).description }
    phone.storage.defaults.set(ids, forKey: "staybnb.wishlist.\(Phone.site)")
    _ = await phone.launch()
    try catalog.edit { try $0.removeListings([.number(2)]) }
    _ = await phone.launch()
    await phone.loseConnection()
    let saved = try #require(await phone.launch().screens).saved
    #expect(saved.cards.map(\.id) == ([1] + (3...60)).map(Listing.ID.number))
  }

  @Test func aCopyGivesWayToWhatTheSiteSaysButNotToAnOvertakenReply() async throws {
    let app = await phone.launch()
    let booking = try await phone.book(in: app)
    let desk = try #require(app.source).desk
    var cancelled = booking
    cancelled.status = .cancelled
    await phone.service.hold(.booking) { app.screens?.trips.refresh() }
    desk.adopt(cancelled)
    await phone.service.release()
    await app.settle()
    #expect(app.trips == [cancelled])
    // As after the host has restored a backup from before the cancellation.
    #expect(await phone.launch().trips == [booking])
  }

  @Test func comingToTheFrontReconnectsAndKeepsTheOpenTrip() async throws {
    let booking = try await phone.book(in: phone.launch())
    await phone.loseConnection()
    let app = await phone.launch()
    let before = try #require(app.screens)
    before.trips.open(booking)
    _ = try phone.service.catalog.service.cancel(booking.token)

    await phone.service.fail()
    app.becameActive()
    await app.settle()
    #expect(app.connection == .ready && app.screens?.id == before.id && app.tab == .trips)
    #expect(app.screens?.explore.heading == "3 stays")
    #expect(before.trips.path.lastTrip?.heading == "This booking is cancelled")
  }

  @Test func aServerThatStaysSilentDoesNotHoldBackTheTrips() async throws {
    let booking = try await phone.book(in: phone.launch())
    let app = phone.app { _ in }
    await phone.service.hold(.overview) { app.start() }
    await app.patience.settle()
    #expect(app.trips == [booking] && app.connection == .loading)
    await phone.service.release()
    await app.settle()
    #expect(app.connection == .ready && app.screens?.explore.status == .ready)
  }

  @Test func aDamagedCopyIsPassedOverAndMadeAgain() async throws {
    let booking = try await phone.book(in: phone.launch())
    let paths = try FileManager.default.subpathsOfDirectory(atPath: phone.folder.path)
    for path in paths where path.hasSuffix(".json") {
      try Data(#"{"cut"#.utf8).write(to: phone.folder.appendingPathComponent(path))
    }
    await phone.loseConnection()
    #expect(await phone.launch().status == .failed(outage))
    await phone.service.fail()
    _ = await phone.launch()
    await phone.loseConnection()
    #expect(await phone.launch().trips == [booking])
  }

  @Test func twoWindowsLoseNoneOfEachOthersCopies() async throws {
    let windows = await [phone.launch(), phone.launch()]
    for (offset, window) in windows.enumerated() {
      try await phone.book(.of(month: 2 + offset, 1, to: 3), in: window)
      window.screens?.wishlist.toggle(.number(1 + offset))
      await window.settle()
    }
    await windows[0].screens?.saved.reload()
    await phone.loseConnection()
    let app = await phone.launch()
    #expect(app.trips.count == 2 && app.screens?.saved.cards.count == 2)
  }

  @Test(arguments: [
    (-5.0, "just now"), (59, "just now"), (60, "1 minute ago"), (7199, "1 hour ago"),
    (172_800, "2 days ago"), (.infinity, "just now"),
  ])
  func anAgeIsGivenInItsLargestUnit(seconds: Double, text: String) {
    #expect(GuestText.updated(secondsAgo: seconds) == "Updated \(text)")
  }
}
