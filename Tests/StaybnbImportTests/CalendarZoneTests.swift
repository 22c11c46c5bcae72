import Foundation
import StaybnbBackend
import Testing

@testable import StaybnbImport

struct CalendarZoneTests: CalendarReading {
  /// Four Saturdays around the end of summer time. The second and third are excluded in UTC, and
  /// the last is the rule's very end, so any wrong offset gives other nights.
  private func saturdays(in zone: String) -> String {
    "DTSTART;TZID=\(zone):20301019T150000|RRULE:FREQ=WEEKLY;UNTIL=20301109T140000Z"
      + "|EXDATE:20301026T130000Z,20301102T140000Z"
  }

  @Test(arguments: [
    "Europe/Berlin", "W. Europe Standard Time", #""Romance Standard Time""#,
    "/mozilla.org/20070129_1/Europe/Paris", #""Berlin, Rome""#,
  ])
  func aZoneIsKnownByItsNameOrItsDefinition(zone: String) throws {
    let text = calendar(
      events: [saturdays(in: zone)], zone: centralEurope(named: #"Berlin\, Rome"#))
    let taken = try read(text)
    #expect(taken.nightsText == "20301019+1 20301109+1")
    #expect(taken.judgements.isEmpty)
  }

  @Test(arguments: [
    "Nowhere", "../../../../etc/passwd", "/dev/zero", "../zoneinfo/Europe/Berlin.", "Europe", "",
    "Europe/Berlin\0",
  ])
  func anUnknownZoneFreesNoNight(zone: String) throws {
    let taken = try read(calendar(event: saturdays(in: zone)))
    #expect(taken.nightsText == "20301019+1 20301026+1 20301102+1 20301109+1")
    #expect(taken.kinds == [.unknownZone])
  }

  @Test(arguments: [
    ("FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10", "FREQ=SECONDLY"), ("BYDAY=-1SU;BYMONTH=3", "BYDAY=MO"),
    ("BYDAY=-1SU;BYMONTH=10", "BYMONTH=2;BYMONTHDAY=30"), ("DTSTART:1601", "DTSTART:0001"),
    ("TZOFFSETTO:+0100", "TZOFFSETTO:+9999"), ("TZOFFSETTO:+0100", "COMMENT:"),
  ])
  func aZoneWithAHostileDefinitionIsUnknown(part: String, replacement: String) throws {
    let zone = centralEurope(named: "Ours").replacing(part, with: replacement)
    #expect(try read(calendar(events: [saturdays(in: "Ours")], zone: zone)).kinds == [.unknownZone])
  }

  @Test func aDefinedZoneChangesWhenTheRealOneDoes() throws {
    let text = calendar(events: [], zone: centralEurope(named: "Ours")).replacing("|", with: "\n")
    let parts = try #require(CalendarFile(CalendarBytes(Array(text.utf8))).zones["Ours"])
    let ours = try #require(try DefinedZone(parts, budget: RepeatBudget(seconds: 60)))
    let berlin = try #require(TimeZone(identifier: "Europe/Berlin"))
    let start = try #require(Libical.time("20300101")).clock
    let hours = (0..<365 * 24).map { start.adding($0 * WallTime.hour) }
    #expect(hours.filter { ours.offset(at: $0) != berlin.offset(at: $0) }.isEmpty)
  }

  /// The first time is skipped in Berlin, and the second comes twice.
  @Test(arguments: [
    ("20300331T023000", "20300331T013000Z"), ("20301027T023000", "20301027T003000Z"),
  ])
  func aTimeInTheHourOfAChangeHasTheEarlierOffset(start: String, utc: String) throws {
    let event = "DTSTART;TZID=Europe/Berlin:\(start)|RDATE:20310101|EXDATE:\(utc)"
    #expect(try read(calendar(event: event)).nightsText == "20310101+1")
  }

  @Test func anAllDaySeriesTakesUTCAtTheSitesMidnightAsThatDay() throws {
    let event = "DTSTART:20300610|RRULE:FREQ=DAILY;UNTIL=20300613T220000Z|EXDATE:20300611T220000Z"
    let taken = try read(calendar(event: event), zone: "Europe/Berlin")
    #expect(taken.nightsText == "20300610+2 20300613+2")
  }

  @Test func everyWindowsNameLeadsToAZone() {
    #expect(WindowsZones.identifiers.values.filter { TimeZone(identifier: $0) == nil } == [])
  }
}
