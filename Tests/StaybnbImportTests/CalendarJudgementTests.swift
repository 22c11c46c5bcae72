import StaybnbBackend
import StaybnbCore
import Testing

struct CalendarJudgementTests: CalendarReading {
  private static let stay = "DTSTART;VALUE=DATE:20300610|DTEND;VALUE=DATE:20300613"

  @Test(arguments: [
    "DTSTART:20300613T100000|DTEND:20300613T110000|SUMMARY:Check-out", "DTSTART:20300613T110000",
    "DTSTART:20300613T120000|DURATION:PT2H", "DTSTART:20300613T010000Z|DURATION:PT30M",
    "DTSTART;TZID=Europe/Lisbon:20300613T080000|DURATION:PT4H",
  ])
  func aShortEventOnAStaysLastMorningTakesNoNight(marker: String) throws {
    let checkIn = "DTSTART:20300610T150000|DTEND:20300610T160000|SUMMARY:Check-in"
    let timedStay = "DTSTART:20300610T150000|DTEND:20300613T100000"
    for events in [[Self.stay, checkIn, marker], [marker, timedStay]] {
      let taken = try read(calendar(events: events))
      #expect(taken.nightsText == "20300610+3")
      let night = try #require(Day("2030-06-13"))
      #expect(taken.judgements == [.init(kind: .checkOutMarker, events: 1, firstNight: night)])
    }
  }

  @Test(arguments: [
    "DTSTART:20300613T150000|DTEND:20300613T160000", "DTSTART:20300613T080000|DURATION:PT5H",
    "DTSTART:20300613T120000|DURATION:PT3H", "DTSTART:20300613", "DTSTART:20300613T000000",
    "DTSTART:20300613T100000|DTEND:20300614T100000",
    "DTSTART:20300613T110000|SUMMARY:Early check-in", "DTSTART:20300613T120000|SUMMARY:Anreise",
  ])
  func anyOtherEventOnThatDayTakesItsNight(event: String) throws {
    #expect(try read(calendar(events: [Self.stay, event])).nightsText == "20300610+4")
  }

  @Test func aShortEventBlocksWhereNoStayEnds() throws {
    let daily = "DTSTART:20300613T100000|DURATION:PT1H|RRULE:FREQ=DAILY;COUNT=3"
    let cancelled = Self.stay + "|STATUS:CANCELLED"
    #expect(try read(calendar(events: [cancelled, daily])).nightsText == "20300613+3")
    let party = "DTSTART:20300612T220000|DTEND:20300613T010000"
    #expect(try read(calendar(events: [party, daily])).nightsText == "20300612+4")
  }

  @Test(
    arguments: [
      "DTSTART:20300610T000000Z|DTEND:20300613T000000Z", "DTSTART:20300610T000000Z|DURATION:P3D",
      "DTSTART:20300610T000000Z|DTEND:20300612T235959Z", "DTSTART:20300610|DTEND:20300613T000000Z",
      "DTSTART;TZID=UTC:20300610T000000|DTEND;TZID=UTC:20300613T000000",
      "DTSTART:20300610T000000|DTEND:20300612T235959",
      "DTSTART:20300610T150000|DTEND:20300612T235900",
      "DTSTART;TZID=Europe/Rome:20300610T000000|DURATION:P2DT23H59M",
      "DTSTART:20300610T000000Z|RRULE:FREQ=DAILY;COUNT=3|DURATION:P1D",
    ], ["America/New_York", "Pacific/Honolulu", "Europe/Lisbon", "Pacific/Auckland"])
  func wholeDaysWrittenAsTimesKeepTheirDates(event: String, zone: String) throws {
    #expect(try read(calendar(event: event), zone: zone).nightsText == "20300610+3")
  }

  @Test(
    arguments: [
      ("DTSTART:20300610T000000Z|DTEND:20300613T000000Z", "20300610+3", [.utcMidnight]),
      ("DTSTART:20300610T190000Z|DTEND:20300613T000000Z", "20300610+3", [.utcMidnight]),
      ("DTSTART:20300610T000000Z|DTEND:20300613T150000Z", "20300609+4", []),
      ("DTSTART:20300610T000000|DTEND:20300612T235959", "20300610+3", [.lateEnd]),
      ("DTSTART:20300610T040000Z|DTEND:20300613T035959Z", "20300610+3", [.lateEnd]),
      ("DTSTART:20300610T150000|DTEND:20300612T232900", "20300610+2", []),
      ("DTSTART;TZID=Europe/Paris:20300610T150000|DURATION:P2DT20H", "20300610+3", []),
      ("DTSTART;TZID=Asia/Tokyo:20300610T150000|DURATION:P2DT19H", "20300610+3", []),
      ("DTSTART;TZID=Asia/Tokyo:20300610T090000|DURATION:P3D", "20300610+3", []),
      ("DTSTART;TZID=Tokyo Standard Time:20300610T090000", "20300610+1", []),
      ("DTSTART;TZID=Nowhere:20300610T010000", "20300610+1", [.unknownZone]),
      ("DTSTART:20190610T000000|DTEND:20190612T235959|TRANSP:TRANSPARENT", "20190610+3", []),
    ] as [(String, String, [FeedJudgement.Kind])])
  func aSiteInNewYorkIsToldOfEachJudgement(
    event: String, nights: String, kinds: [FeedJudgement.Kind]
  ) throws {
    let taken = try read(calendar(event: event), zone: "America/New_York")
    #expect(taken.nightsText == nights)
    #expect(taken.kinds == kinds)
  }

  @Test(
    arguments: [
      ([], "20300610+3 20300620+1 20300622+1", [.freeBlocks, .notAvailableBlocks]),
      ([.ignoreFree], "20300610+3 20300622+1", [.freeIgnored, .notAvailableBlocks]),
      ([.ignoreNotAvailable], "20300610+3 20300620+1", [.freeBlocks, .notAvailableIgnored]),
    ] as [(Set<Feed.Option>, String, [FeedJudgement.Kind])])
  func freeAndNotAvailableEventsBlockUnlessIgnored(
    options: Set<Feed.Option>, nights: String, kinds: [FeedJudgement.Kind]
  ) throws {
    let events = [
      Self.stay + "|SUMMARY:CLOSED - Not available|TRANSP:OPAQUE",
      "DTSTART:20300620|TRANSP:TRANSPARENT", "DTSTART:20300622|SUMMARY:Airbnb (Not available)",
    ]
    let taken = try read(calendar(events: events), options: options)
    #expect(taken.nightsText == nights)
    #expect(taken.kinds == kinds)
    #expect(taken.events == 3)
  }

  @Test func anIgnoredEventNeedNotBeReadable() throws {
    let text = calendar(event: "DTSTART:20300231|TRANSP:TRANSPARENT")
    #expect(try read(text).unreadable.count == 1)
    #expect(try read(text, options: [.ignoreFree]).unreadable.isEmpty)
  }

  @Test func singleEventsThatShareAUIDAllBlock() throws {
    let events = ["UID:a|DTSTART:20300610", "UID:a|SEQUENCE:1|DTSTART:20300620"]
    let taken = try read(calendar(events: events))
    #expect(taken.nightsText == "20300610+1 20300620+1")
    #expect(taken.kinds == [.olderVersion])
  }

  @Test(arguments: [
    "EXDATE:20300631", "EXRULE:FREQ=DAILY",
    "END:VEVENT|BEGIN:VEVENT|UID:a|RECURRENCE-ID:JUNE|DTSTART:20300612",
  ])
  func anExceptionThatCannotBeReadFreesNoNight(exception: String) throws {
    let event = "UID:a|DTSTART:20300610|RRULE:FREQ=DAILY;COUNT=3|" + exception
    let taken = try read(calendar(event: event))
    #expect(taken.nightsText == "20300610+3")
    #expect(taken.kinds == [.unreadException])
  }
}
