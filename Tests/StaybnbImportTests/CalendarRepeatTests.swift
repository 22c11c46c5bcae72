import Foundation
import StaybnbBackend
import StaybnbCore
import Testing

@testable import StaybnbImport

/// 10 June 2030 is a Monday.
struct CalendarRepeatTests: CalendarReading {
  private static let mondays =
    "UID:a|DTSTART;TZID=Europe/Berlin:20300610T150000|DURATION:PT20H|RRULE:FREQ=WEEKLY;COUNT=4"

  @Test func aYearlyEventBlocksEachYear() throws {
    let christmas =
      "DTSTART;VALUE=DATE:20301224|DTEND;VALUE=DATE:20301227|RRULE:FREQ=YEARLY;COUNT=3"
    let taken = try read(calendar(events: ["DTSTART:20300610|DTEND:20300613", christmas]))
    #expect(taken.nightsText == "20300610+3 20301224+3 20311224+3 20321224+3")
    #expect(taken.events == 2 && taken.judgements.isEmpty)
  }

  @Test(arguments: [
    "FREQ=WEEKLY;UNTIL=20190330T100000Z", "FREQ=DAILY;COUNT=100", "FREQ=SECONDLY;COUNT=9000000",
    "FREQ=MINUTELY;UNTIL=20260101",
  ])
  func aFinishedRepeatStopsNothing(rule: String) throws {
    let cleaner = "DTSTART:20190105T100000Z|DTEND:20190105T120000Z|RRULE:" + rule
    let taken = try read(calendar(events: [cleaner, "DTSTART:20300610|DTEND:20300613"]))
    #expect(taken.nightsText == "20190105+1 20300610+3")
    #expect(taken.unreadable.isEmpty && taken.judgements.isEmpty)
  }

  @Test func aRepeatThatIsUnderWayBlocksTonight() throws {
    let event = "DTSTART:20201201|DTEND:20210110|RRULE:FREQ=YEARLY;COUNT=7"
    #expect(try read(calendar(event: event)).nightsText == "20201201+40 20261201+40")
  }

  /// libical 3.0 gives other dates for most of these when it is handed the whole rule.
  @Test(arguments: [
    ("FREQ=WEEKLY;INTERVAL=3;BYDAY=SU;COUNT=2", "20300616+1 20300707+1"),
    ("FREQ=WEEKLY;INTERVAL=2;BYDAY=SU,MO;WKST=SU;COUNT=3", "20300623+2"),
    ("FREQ=WEEKLY;BYDAY=MO,TU,FR;BYSETPOS=-1;COUNT=2", "20300614+1 20300621+1"),
    ("FREQ=DAILY;BYMONTHDAY=-1;COUNT=2", "20300630+1 20300731+1"),
    ("FREQ=YEARLY;BYMONTHDAY=3;COUNT=2", "20300703+1 20300803+1"),
    ("FREQ=YEARLY;BYWEEKNO=1;BYDAY=MO;COUNT=2", "20301230+1 20311229+1"),
    ("FREQ=YEARLY;BYWEEKNO=-1;COUNT=7", "20301223+7"),
    ("FREQ=MONTHLY;BYDAY=MO;BYHOUR=20,16;BYSETPOS=3;COUNT=2", "20300708+1"),
    ("FREQ=MONTHLY;BYMONTHDAY=31;UNTIL=20301031", "20300731+1 20300831+1 20301031+1"),
    ("FREQ=MONTHLY;BYDAY=+1MO,-01FR;COUNT=2", "20300628+1 20300701+1"),
    ("FREQ=HOURLY;INTERVAL=48;COUNT=3", "20300612+1 20300614+1"),
    ("freq=weekly; byday=we, fr;count=2;", "20300612+1 20300614+1"),
  ])
  func aRuleGivesItsDatesAfterTheFirst(rule: String, nights: String) throws {
    let taken = try read(calendar(event: "DTSTART:20300610T150000|RRULE:" + rule))
    #expect(taken.nightsText == "20300610+1 " + nights)
  }

  @Test(arguments: [
    "FREQ=OFTEN", "COUNT=3", "FREQ=DAILY;COUNT=2x", "FREQ=DAILY;COUNT=0", "FREQ=DAILY;INTERVAL=0",
    "FREQ=DAILY;INTERVAL=65537", "FREQ=DAILY;COUNT=99999999999999999999", "FREQ=DAILY;FOO=1",
    "FREQ=DAILY;UNTIL=20400231", "FREQ=DAILY;COUNT=2;UNTIL=20400101", "FREQ=DAILY;FREQ=YEARLY",
    "FREQ=WEEKLY;BYDAY=XX", "FREQ=WEEKLY;BYDAY=2MO", "FREQ=MONTHLY;BYDAY=6MO", "FREQ=WEEKLY;BYDAY=",
    "FREQ=YEARLY;BYMONTH=13", "FREQ=MONTHLY;BYMONTHDAY=-9223372036854775808",
    "FREQ=SECONDLY;BYMONTH=2;BYMONTHDAY=30", "RSCALE=HEBREW;FREQ=YEARLY", "FREQ=DAILY\0;COUNT=2",
    "FREQ=WEEKLY;BYMONTHDAY=3", "FREQ=WEEKLY;WKST=XX",
  ])
  func aRuleThatCannotBeFollowedIsReported(rule: String) throws {
    let taken = try read(calendar(event: "DTSTART:20300610|RRULE:" + rule))
    #expect(taken.unreadable == ["line 2: an event has an RRULE that Staybnb cannot follow"])
  }

  @Test(arguments: ["00010101", "15000101", "25800101", "99991230"])
  func aRuleInYearsThatCannotBeFollowedIsReported(start: String) throws {
    let taken = try read(calendar(event: "DTSTART:\(start)|RRULE:FREQ=DAILY"))
    #expect(taken.unreadable.count == 1)
  }

  @Test(arguments: [
    "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30", "FREQ=MONTHLY;BYDAY=MO;BYSETPOS=9",
    "FREQ=MONTHLY;BYMONTH=2;BYMONTHDAY=30;COUNT=3", "FREQ=YEARLY;INTERVAL=32767",
    "FREQ=MONTHLY;INTERVAL=32767", "FREQ=DAILY;INTERVAL=32767", "FREQ=DAILY;UNTIL=20200101",
  ])
  func aRuleThatGivesNoOtherDateLeavesTheFirst(rule: String) throws {
    #expect(try read(calendar(event: "DTSTART:20300610|RRULE:" + rule)).nightsText == "20300610+1")
  }

  @Test(
    arguments: [
      ("DTSTART:20260101|RRULE:FREQ=DAILY", "2037-01-01", "2037-01-02"),
      ("DTSTART:16040610|RRULE:FREQ=YEARLY", "2036-06-10", "2037-01-02"),
      ("DTSTART:20900610|RRULE:FREQ=YEARLY", "2100-06-10", "2100-06-11"),
      ("DTSTART:20900610|RRULE:FREQ=YEARLY;COUNT=20", "2109-06-10", nil),
      ("DTSTART:20300610|RRULE:FREQ=YEARLY;UNTIL=99991231", "2130-06-10", "2130-06-11"),
      ("DTSTART:20300610|RRULE:FREQ=DAILY;COUNT=4294967297", "2040-06-10", "2040-06-11"),
      ("DTSTART:20300610|RRULE:FREQ=WEEKLY;COUNT=1001", "2049-08-02", "2049-08-09"),
      ("DTSTART:20300610|RDATE:90000610", "9000-06-10", nil),
      ("DTSTART:20300610|DURATION:P999999999W", "9999-12-30", nil),
    ] as [(String, String, String?)])
  func theHorizonIsReportedWhereARuleGoesOn(event: String, lastNight: String, horizon: String?)
    throws
  {
    let taken = try read(calendar(event: event))
    #expect(taken.runs.last?.checkOut.adding(days: -1).description == lastNight)
    #expect(taken.judgements.first { $0.kind == .horizon }?.firstNight.description == horizon)
  }

  @Test(arguments: [("FREQ=SECONDLY", 1), ("FREQ=HOURLY", 1), ("FREQ=DAILY", 14)])
  func tooManyDatesRefuseTheCalendar(rule: String, events: Int) throws {
    let text = calendar(events: Array(repeating: "DTSTART:20300610|RRULE:" + rule, count: events))
    let line = 4 * events - 2
    let refusal = "line \(line): its repeating events go over the limit of 50,000 coming dates"
    #expect(throws: FeedError(refusal)) { try read(text, options: [.skipUnreadable]) }
  }

  @Test(arguments: ["FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30", "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30"])
  func rulesThatSearchForLongRefuseTheCalendar(rule: String) throws {
    var parser = ICalendarParser()
    parser.mostSeconds = 0.1
    let text = calendar(events: Array(repeating: "DTSTART:16010101|RRULE:" + rule, count: 2000))
    #expect(throws: FeedError("its repeating events take too long to work out")) {
      try read(text, parser: parser)
    }
  }

  @Test(arguments: [
    ("EXDATE;TZID=Europe/Berlin:20300617T150000,20300610T150000", "20300624+1 20300701+1"),
    ("EXDATE:20300617T130000Z|EXDATE;VALUE=DATE:20300624", "20300610+1 20300701+1"),
    ("EXDATE;TZID=America/New_York:20300617T090000", "20300610+1 20300624+1 20300701+1"),
    ("EXDATE:20300617T150000Z", "20300610+1 20300617+1 20300624+1 20300701+1"),
    (
      "RDATE;VALUE=DATE:20300611|RDATE:20300617T230000Z",
      "20300610+2 20300617+2 20300624+1 20300701+1"
    ),
    (
      "RDATE;VALUE=PERIOD:20300611T060000Z/P6D,20300618T060000Z/20300701T020000Z",
      "20300610+22"
    ),
  ])
  func datesAreAddedAndExcluded(lines: String, nights: String) throws {
    #expect(try read(calendar(event: Self.mondays + "|" + lines)).nightsText == nights)
  }

  @Test func aLongListOfDatesIsReadToItsEnd() throws {
    let days = try (1...600).map { try #require(Day("2030-06-10")).adding(days: $0) }
    let list = days.map(ICalendar.digits).joined(separator: ",")
    #expect(
      try read(calendar(event: "DTSTART:20300610|RDATE:" + list)).nightsText == "20300610+601")
  }

  @Test(arguments: [
    ([":20300617T130000Z|DTSTART:20300619|DTEND:20300621"], "20300619+2 20300624+1 20300701+1"),
    ([":20300617T130000Z|STATUS:CANCELLED"], "20300624+1 20300701+1"),
    ([":20300617T130000Z|DTSTART:20300631"], "20300617+1 20300624+1 20300701+1"),
    (
      [":20300617T130000Z|SEQUENCE:2|DTSTART:20300619", ":20300617T130000Z|DTSTART:20300621"],
      "20300619+1 20300624+1 20300701+1"
    ),
    (
      [":20300617T130000Z|DTSTART:20300619", ":20300617T130000Z|DTSTART:20300621"],
      "20300619+1 20300621+1 20300624+1 20300701+1"
    ),
    ([";RANGE=THISANDFUTURE:20300624T130000Z|STATUS:CANCELLED"], "20300617+1"),
    (
      [
        ";RANGE=THISANDFUTURE:20300617T130000Z|DTSTART:20300619T150000|DURATION:P2D",
        ":20300624T130000Z|DTSTART:20300623",
      ], "20300619+2 20300623+1 20300703+2"
    ),
  ])
  func anOverrideMovesOrCancelsDates(overrides: [String], nights: String) throws {
    let events = overrides.map { "UID:a|RECURRENCE-ID" + $0 } + [Self.mondays]
    #expect(try read(calendar(events: events)).nightsText == "20300610+1 " + nights)
  }

  @Test func aPeriodKeepsItsLengthWhenLaterDatesAreMoved() throws {
    let events = [
      "UID:a|DTSTART:20300610T150000|RDATE;VALUE=PERIOD:20300620T150000/P5D",
      "UID:a|RECURRENCE-ID;RANGE=THISANDFUTURE:20300610T150000|DTSTART:20300611T150000",
    ]
    #expect(try read(calendar(events: events)).nightsText == "20300611+1 20300621+5")
  }

  @Test func datesThatAreMovedOutOfThePastBlock() throws {
    let events = [
      "UID:a|DTSTART:20260601|RRULE:FREQ=WEEKLY;COUNT=2",
      "UID:a|RECURRENCE-ID;RANGE=THISANDFUTURE:20260601|DTSTART:20270601",
    ]
    #expect(try read(calendar(events: events)).nightsText == "20270601+1 20270608+1")
  }

  @Test func anOverrideBlocksWithoutItsSeriesAndLeavesOthersAlone() throws {
    let events = ["UID:a|DTSTART:20300610", "UID:b|RECURRENCE-ID:20300610|DTSTART:20300612"]
    #expect(try read(calendar(events: events)).nightsText == "20300610+1 20300612+1")
  }

  @Test func aNewerVersionOfASeriesReplacesTheOlder() throws {
    let newer = "UID:a|SEQUENCE:1|DTSTART:20300611|RRULE:FREQ=DAILY;COUNT=2"
    #expect(try read(calendar(events: [newer, Self.mondays])).nightsText == "20300611+2")
  }

  @Test func calendarsAreReadOnManyThreadsAtOnce() throws {
    let text = calendar(event: Self.mondays)
    let answers = Locked(Set<String?>())
    DispatchQueue.concurrentPerform(iterations: 200) { _ in
      let nights = try? read(text).nightsText
      answers.withLock { _ = $0.insert(nights) }
    }
    #expect(answers.withLock { $0 } == ["20300610+1 20300617+1 20300624+1 20300701+1"])
  }
}
