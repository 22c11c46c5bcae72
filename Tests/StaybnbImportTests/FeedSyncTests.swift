import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbImport
import StaybnbTestSupport
import Testing

struct FeedSyncTests: CalendarReading {
  /// Answers every address with one calendar, after doing whatever happens meanwhile.
  private struct OtherSite: Downloading {
    let text: String
    let meanwhile: @Sendable () throws -> Void

    func download(_ address: FeedAddress, isPublicOnly: Bool) throws -> [UInt8] {
      try meanwhile()
      return Array(text.replacing("|", with: "\r\n").utf8)
    }
  }

  private let stays: [Listing]
  private let catalog: TemporaryCatalog
  private let address: FeedAddress
  private var host: HostService { catalog.host }

  init() throws {
    stays = try [.fixture(1), .fixture(2)]
    catalog = try TemporaryCatalog(stays)
    address = try #require(FeedAddress("https://calendar.example/1.ics"))
  }

  private func sync(_ events: String..., meanwhile: @escaping @Sendable () throws -> Void = {})
    -> FeedSync
  {
    let site = OtherSite(text: calendar(events: events), meanwhile: meanwhile)
    return FeedSync(host: host, downloader: site, parser: ICalendarParser())
  }

  private func feeds() throws -> [Feed] { try host.feeds(of: nil).map(\.feed) }

  private func moveClock(days: Double) { catalog.clock.withLock { $0 += days * 86_400 } }

  @Test func aServerRefreshesOnlyTheConsolesFeedsEachWhenItIsDue() throws {
    _ = try sync().add("console", of: stays[0].id, at: address, fromConsole: true)
    _ = try sync().add("operator", of: stays[1].id, at: address)
    let later = sync("DTSTART:20270611|DTEND:20270615")
    #expect(try !later.refreshNext())
    moveClock(days: 0.011)
    #expect(try [later.refreshNext(), later.refreshNext()] == [true, false])
    #expect(try stays.map { try host.calendar(of: $0.id).holds.count } == [1, 0])

    moveClock(days: 0.011)
    #expect(try sync("DTSTART:never").refreshNext() && !later.refreshNext())
    #expect(try host.day(limit: 5).failingFeeds.items.map(\.feed.name) == ["console"])
  }

  @Test func theHostIsToldOnceOfAClashAndOnceOfAFeedThatKeepsFailing() throws {
    try host.changeSettings(.init(bookings: [.mailFrom: "a@b.example", .notify: "h@b.example"]))
    func headings() throws -> [String] {
      try host.outbox().filter { $0.booking == nil }.map(\.letter.heading)
    }
    _ = try catalog.guests.book(.fixture(stays[0], .of(month: 6, 10, to: 13)), key: "key")
    let clashing = sync("DTSTART:20270611|DTEND:20270615")
    _ = try clashing.add("a", of: stays[0].id, at: address)
    _ = try clashing.refresh(feeds()[0])
    #expect(try headings() == ["A calendar clashes"])

    let broken = sync("DTSTART:never")
    let counts = try [broken, broken, clashing, broken, broken, broken, broken].map { sync in
      _ = try? sync.refresh(feeds()[0])
      return try headings().count
    }
    #expect(try counts == [1, 1, 1, 1, 1, 2, 2] && headings()[1] == "A calendar is not updating")
  }

  @Test func eachFeedKeepsItsOwnOptions() throws {
    let sync = sync("DTSTART:20270610|TRANSP:TRANSPARENT")
    let both = FeedOptionsChange(on: [.ignoreFree, .skipUnreadable])
    _ = try sync.add("a", of: stays[0].id, at: address, change: both)
    _ = try sync.add("b", of: stays[0].id, at: address)
    #expect(try feeds().map { try sync.refresh($0).nightsAhead } == [0, 1])

    _ = try sync.add("a", of: stays[0].id, at: address, change: .init(off: [.skipUnreadable]))
    #expect(throws: FeedError.self) { try self.sync("DTSTART:NONE").refresh(feeds()[0]) }
    #expect(try feeds().map(\.options) == [[.ignoreFree], []])
  }

  @Test func aReadingWithOptionsThatHaveChangedIsNotSaved() throws {
    let free = "DTSTART:20270610|TRANSP:TRANSPARENT"
    _ = try sync(free).add("a", of: stays[0].id, at: address, change: .init(on: [.ignoreFree]))
    let stay = try #require(host.feeds(of: nil).first).stay
    let racing = sync(free) { [host] in
      _ = try host.changeFeed("a", of: stay, .init(off: [.ignoreFree]))
    }
    #expect(throws: FeedError("it was changed meanwhile")) { try racing.refresh(feeds()[0]) }
    #expect(try feeds().map(\.options) == [[]])
  }

  @Test func anUnreadableEventStopsAFeedUntilItIsOver() throws {
    let sync = sync("DTSTART:20270120|DTEND:20270110", "DTSTART:20300610|DTEND:20300613")
    #expect(throws: FeedError.self) { try sync.add("a", of: stays[0].id, at: address) }
    moveClock(days: 21)
    let report = try sync.add("a", of: stays[0].id, at: address)
    #expect(report.nightsAhead == 3 && report.skipped.isEmpty && report.skippedPast.count == 1)
  }

  @Test func aClashLastsUntilTheBookingIsCancelledOrItsNightsAreOver() throws {
    func book(_ stay: Listing, _ dates: StayDates) throws -> String {
      try catalog.guests.book(.fixture(stay, dates), key: "\(stay.id) \(dates.checkIn)").reference
    }
    let first = try book(stays[0], .of(month: 1, 5, to: 12))
    let second = try book(stays[0], .of(month: 2, 1, to: 3))
    _ = try book(stays[0], .of(month: 2, 3, to: 5))
    _ = try book(stays[1], .of(month: 1, 5, to: 12))
    _ = try host.block(.of(month: 1, 5, to: 12), of: stays[1].id)
    let sync = sync("DTSTART:20270103|DTEND:20270108", "DTSTART:20270201|DTEND:20270203")
    let report = try sync.add("a", of: stays[0].id, at: address)
    #expect(report.clashes.map(\.mayBeEcho) == [false, true])
    #expect(
      try host.clashes(of: nil) == [
        FeedClash(stay: stays[0].id, feed: "a", reference: first, nights: .of(month: 1, 5, to: 8)),
        FeedClash(stay: stays[0].id, feed: "a", reference: second, nights: .of(month: 2, 1, to: 3)),
      ])
    #expect(try host.clashes(of: stays[1].id).isEmpty)

    _ = try host.cancel(reference: second)
    moveClock(days: 6)
    #expect(try host.clashes(of: stays[0].id).map(\.nights) == [.of(month: 1, 7, to: 8)])
    moveClock(days: 1)
    #expect(try host.clashes(of: nil).isEmpty)
    #expect(try sync.refresh(feeds()[0]).clashes.isEmpty)
  }
}
