import Foundation
import StaybnbBackend
import Testing

@testable import StaybnbCore
@testable import StaybnbImport

struct CalendarTests {
  private static let stamp = Date(timeIntervalSince1970: 1_798_799_400)

  private func calendar(event: String) -> String {
    "BEGIN:VCALENDAR|BEGIN:VEVENT|\(event)|END:VEVENT|END:VCALENDAR|"
  }

  /// A bar stands for a line end.
  private func read(_ text: String, lineEnd: String = "\r\n") throws -> TakenRuns {
    try ICalendarParser().takenRuns(
      in: Array(text.replacingOccurrences(of: "|", with: lineEnd).utf8),
      zone: #require(TimeZone(identifier: "Asia/Tokyo")))
  }

  private func june(_ first: Int, _ nights: Int) throws -> StayDates {
    let day = try #require(Day(year: 2090, month: 6, day: first))
    return try #require(StayDates(from: day, nights: nights))
  }

  private func booking(title: String, status: Booking.Status = .confirmed) throws -> Booking {
    Booking(
      token: SecretToken(), reference: "K7MQ4XTA", status: status,
      listing: Listing.ID(high: 1, low: 1), title: title, location: nil, dates: try june(10, 3),
      name: "Test Guest", email: "guest@example.com",
      quote: Quote(nights: 3, guests: 2, currency: .usd, lines: []), bookedOn: Day(number: 0))
  }

  @Test(arguments: [
    ("DTEND;VALUE=DATE:20900613|DTSTART;VALUE=DATE:20900610", 10, 3),
    ("dtstart:20900610", 10, 1),
    ("DTSTART:20900610|DTEND:20900610", 10, 1),
    ("DTSTART:20900610|DURATION:P1W", 10, 7),
    ("DTSTART:20900610T150000|DURATION:P1DT20H", 10, 2),
    ("DTSTART:20900610T090000|DTEND:20900610T170000", 10, 1),
    ("DTSTART:20900610T150000Z|DTEND:20900613T145959Z", 11, 2),
    ("DTSTART;TZID=UTC:20900610T150000", 11, 1),
    (#"DTSTART;TZID="(UTC-08:00) Pacific":20900610T230000|DTEND:20900612T110000"#, 10, 2),
    ("DTST| ART:2090|\t0610|DESCRIPTION:one|stray line", 10, 1),
    ("DTSTART:20900610|BEGIN:VALARM|DURATION:P5D|STATUS:CANCELLED|END:VALARM", 10, 1),
  ])
  func anEventBlocksItsNights(event: String, first: Int, nights: Int) throws {
    for lineEnd in ["\r\n", "\n", "\r"] {
      let taken = try read("\u{FEFF}" + calendar(event: event), lineEnd: lineEnd)
      #expect(try taken.runs == [june(first, nights)])
      #expect(taken.unreadable.isEmpty)
    }
  }

  @Test func cancelledEventsAndTimeZoneRulesBlockNothing() throws {
    let zone = "BEGIN:VTIMEZONE|BEGIN:STANDARD|DTSTART:19701025T030000|RRULE:FREQ=YEARLY"
    let taken = try read(
      calendar(event: "DTSTART:20900610|STATUS:CANCELLED")
        + "BEGIN:VCALENDAR|\(zone)|END:STANDARD|END:VTIMEZONE|END:VCALENDAR")
    #expect(taken.runs.isEmpty && taken.unreadable.isEmpty)
  }

  @Test(arguments: [
    "DTSTART:20900610|DTEND:20900609", "DTSTART:20900610|RRULE:FREQ=WEEKLY", "SUMMARY:No dates",
    "DTSTART:20900230", "DTSTART:20900610T250000", "DTSTART:20900610|DURATION:-P1D",
    "DTSTART:20900610|DURATION:P99999999999999999999D", "DTSTART:20900610|DTSTART:20900611",
    "DTSTART:20900610|DTEND", "DTSTART:99991231",
  ])
  func anEventThatCannotBeUnderstoodIsReported(event: String) throws {
    let taken = try read(calendar(event: event))
    #expect(taken.runs.isEmpty)
    #expect(taken.unreadable.map { $0.prefix(16) } == ["line 2: an event"])
  }

  @Test func aCalendarThatIsCutOffAnywhereIsRefused() {
    let whole = calendar(event: "DTSTART:20900610").dropLast()
    for length in 0..<whole.count {
      #expect(throws: FeedError.self) { try read(String(whole.prefix(length))) }
    }
  }

  @Test func aMutatedCalendarIsRefusedOrAccountsForEveryEvent() throws {
    let holds = try [june(1, 2), june(10, 3)].map { Hold(dates: $0, cause: .block(.manual)) }
    let written = ICalendar.feed(of: Listing.ID(high: 1, low: 1), holds: holds, stamp: Self.stamp)
    #expect(try ICalendarParser().takenRuns(in: written, zone: .gmt).runs == holds.map(\.dates))
    let timed = calendar(event: "DTSTART:20900610T150000Z|DURATION:P1DT20H")
    let original = written + timed.replacingOccurrences(of: "|", with: "\n").utf8
    var random = SeededRandom(seed: 1)
    var accepted = 0
    for _ in 0..<1500 {
      var bytes = original
      for _ in 0..<random.integer(1...2) {
        let place = random.integer(0...bytes.count - 1)
        let noise = random.pick(Array("09TZ:;\" \r\n".utf8) + [0, 0xFF])
        bytes.replaceSubrange(
          place..<place + random.integer(0...1), with: random.pick([[], [noise]]))
      }
      guard let taken = try? ICalendarParser().takenRuns(in: bytes, zone: .gmt) else { continue }
      accepted += 1
      #expect(taken.runs.count + taken.unreadable.count == 3)
    }
    #expect((300..<1400).contains(accepted))
  }

  @Test func aGuestsFileIsEscapedAndFoldedAndHasNoToken() throws {
    let long = String(repeating: "é家🏠", count: 30)
    let booking = try booking(title: "a;b,c\\\r\nEND:VEVENT\u{1B}" + long)
    let bytes = ICalendar.file(for: booking, stamp: Self.stamp)
    let text = try #require(String(bytes: bytes, encoding: .utf8))
    #expect(bytes.split(whereSeparator: \.isLineEnd).allSatisfy { $0.count <= 75 })
    let lines = text.replacingOccurrences(of: "\r\n ", with: "").components(separatedBy: "\r\n")
    #expect(lines.contains(#"SUMMARY:a\;b\,c\\\nEND:VEVENT "# + long))
    #expect(lines.contains("DTSTAMP:20270101T103000Z"))
    #expect(!lines.joined().contains(booking.token.description))
    #expect(try ICalendarParser().takenRuns(in: bytes, zone: .gmt).runs == [booking.dates])
  }

  @Test func aCancelledBookingsFileSaysSo() throws {
    let bytes = try ICalendar.file(for: booking(title: "A", status: .cancelled), stamp: Self.stamp)
    #expect(String(utf8: bytes).contains("\r\nSTATUS:CANCELLED\r\n"))
  }
}
