import Foundation
import StaybnbBackend
import Testing

@testable import StaybnbCore
@testable import StaybnbImport

struct CalendarTests: CalendarReading {
  private static let stamp = Date(timeIntervalSince1970: 1_798_799_400)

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
    ("DTSTART:20900610T150000Z|DTEND:20900613T020000Z", 11, 2),
    ("DTSTART:20900610|DTEND:20900611|DURATION:P3D", 10, 3),
    ("DTSTART;TZID=UTC:20900610T150000", 11, 1),
    (#"DTSTART;TZID="(UTC-08:00) Pacific":20900610T230000|DTEND:20900612T110000"#, 10, 2),
    ("DTSTART;TZID=tzone://Microsoft/Utc:20900610T150000|DURATION:+PT48H", 11, 2),
    (#"DTSTART;TZID="tzone://Microsoft/Utc":20900610T150000"#, 11, 1),
    ("DTSTART;TZID=(UTC+01:00) Amsterdam, Berlin:20900610T230000", 10, 1),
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
    "DTSTART:20900610|DTEND:20900609", "SUMMARY:No dates",
    "DTSTART:20900230", "DTSTART:20900610T250000", "DTSTART:20900610|DURATION:-P1D",
    "DTSTART:20900610|DURATION:P99999999999999999999D", "DTSTART:20900610|DTSTART:20900611",
    "DTSTART:20900610|DTEND", "DTSTART:99991231", "DTSTART:20900610|DTEND:20900631",
    "DTSTART:20900610|DTEND 20900613", "DTSTART:20900610|DT\0END:20900613",
    "DTSTART:20900610|DTEND:20900613\0T", "DTSTART:20900610|DURATION:P1M",
    "DTSTART:20900610|DURATION:P1D12", "DTSTART:20900610|DURATION:P1.5D",
    "DTSTART:20900610|DURATION:P4294967297D", "DTSTART:20900610|DURATION:P1Y2D",
    "DTSTART:20900610|DURATION:P9D1D", "DTSTART:20900610|DURATION:P",
    "DTSTART:20900610|DURATION:3D",
    "DTSTART:20900610|RDATE:20900710,20900231", "DTSTART:20900610|RDATE:20900710T100000/",
    "DTSTART:20900610|RDATE;VALUE=PERIOD:20900710T100000/20900701T100000",
  ])
  func anEventThatCannotBeUnderstoodIsReported(event: String) throws {
    let taken = try read(calendar(event: event))
    #expect(taken.runs.isEmpty)
    #expect(taken.unreadable.map { $0.prefix(16) } == ["line 2: an event"])
  }

  @Test(arguments: [
    "DTSTART:20190610|DTEND:20190609", "DTSTART:20190230", "DTSTART:2019-06-10|DTEND:2019-06-13",
    "DTEND:20190613", "DTSTART:20190610|DURATION:-P1D", "DTSTART:20190610|DTEND:20191345",
    "DTSTART:20190610|RRULE:FREQ=OFTEN;UNTIL=20200101", "DTSTART:20190610T250000",
    "DTSTART:20190610|RRULE:FREQ=WEEKLY;BYDAY=XX;COUNT=20", "DTSTART:20190610|RDATE:20190231",
  ])
  func anUnreadableEventThatIsOverIsOnlyNamed(event: String) throws {
    let taken = try read(calendar(event: event))
    #expect(taken.unreadable.isEmpty)
    #expect(taken.unreadablePast.map { $0.prefix(16) } == ["line 2: an event"])
  }

  @Test(arguments: [
    "DTSTART:20300610|DTEND:20190609", "DTSTART:20190230|DTEND:20300610",
    "DTSTART:20190610|DTEND:SOON", "DTSTART:20190610|DTEND:20062030", "DTSTART:10062030X",
    "DTSTART:20190230|DURATION:P999W", "DTSTART:20190610|DURATION:LONG",
    "DTSTART:20190610|RRULE:FREQ=OFTEN", "DTSTART:20190610|RRULE:FREQ=OFTEN;UNTIL=20300101",
    "DTSTART:20190230|RRULE:FREQ=YEARLY;COUNT=20", "DTSTART:20190230|RDATE:20300610",
    "DTSTART:20261220|DTEND:20261229|RRULE:FREQ=OFTEN;UNTIL=20261227",
    "DTSTART:20190230|RECURRENCE-ID;RANGE=THISANDFUTURE:20190301", "DTSTART:20261231T250000",
  ])
  func anUnreadableEventThatMayNotBeOverIsNotTakenForPast(event: String) throws {
    let taken = try read(calendar(event: event))
    #expect(taken.unreadable.count == 1 && taken.unreadablePast.isEmpty)
  }

  @Test func freeBusyTimesAreUnreadable() throws {
    let times = "FREEBUSY:20300610T150000Z/P3D|FREEBUSY:20190610T150000Z/20190613T100000Z"
    let taken = try read("BEGIN:VCALENDAR|BEGIN:VFREEBUSY|\(times)|END:VFREEBUSY|END:VCALENDAR")
    #expect(taken.unreadable == ["line 3: Staybnb reads events, not FREEBUSY times"])
    #expect(taken.unreadablePast == ["line 4: Staybnb reads events, not FREEBUSY times"])
  }

  @Test func aFoldInsideACharacterIsRead() throws {
    let whole = Array(calendar(event: "SUMMARY:Zoë 家🏠 é|DTSTART:20900610|DURATION:P3D").utf8)
      .map { $0 == UInt8(ascii: "|") ? .lineFeed : $0 }
    for place in whole.indices where whole[place] >= 0x80 {
      let folded = Array(whole[..<place] + Array("\r\n ".utf8) + whole[place...])
      #expect(try read(bytes: folded).runs == [june(10, 3)])
    }
  }

  @Test(arguments: [String.Encoding.utf16, .utf16BigEndian, .utf16LittleEndian, .isoLatin1])
  func otherEncodingsAreRead(encoding: String.Encoding) throws {
    let text = calendar(event: "SUMMARY:Zoë|DTSTART:20900610").replacing("|", with: "\n")
    // Swift 6.0's Foundation cannot write Latin-1 on Linux.
    let latin = Data(text.unicodeScalars.map { UInt8($0.value) })
    let bytes = try encoding == .isoLatin1 ? latin : #require(text.data(using: encoding))
    #expect(try read(bytes: Array(bytes)).runs == [june(10, 1)])
  }

  @Test func deepNestingIsRead() throws {
    let nest = ["BEGIN:X|", "END:X|"].map { String(repeating: $0, count: 20_000) }.joined()
    #expect(try read(calendar(event: nest + "DTSTART:20900610")).runs == [june(10, 1)])
  }

  @Test func ourFeedWithNoHoldsHasOnePastEvent() throws {
    let written = ICalendar.feed(of: Listing.ID(high: 1, low: 1), holds: [], stamp: Self.stamp)
    let taken = try read(bytes: written)
    #expect(taken.events == 1 && taken.judgements.isEmpty)
    #expect(taken.runs.map(\.checkOut.year) == [2000])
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
    #expect(try read(bytes: written).runs == holds.map(\.dates))
    let timed = calendar(
      events: [
        "DTSTART:20900610T150000Z|DURATION:P1DT20H",
        "UID:a|DTSTART;TZID=Ours:20900701T150000|DTEND;TZID=Ours:20900703T110000"
          + "|RRULE:FREQ=MONTHLY;INTERVAL=2;BYDAY=SA,SU;BYSETPOS=1;COUNT=4"
          + "|EXDATE:20900902T130000Z|RDATE;VALUE=PERIOD:20901224T150000Z/P2D",
        "UID:a|RECURRENCE-ID;RANGE=THISANDFUTURE:20901104T140000Z|DTSTART:20901105T140000Z",
      ], zone: centralEurope(named: "Ours", since: 2089))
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
      guard let taken = try? read(bytes: bytes) else { continue }
      accepted += 1
      #expect(taken.events + taken.unreadable.count + taken.unreadablePast.count == 5)
      #expect(taken.runs.count >= taken.events - 1)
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
    #expect(try read(bytes: bytes).runs == [booking.dates])
  }

  @Test func aCancelledBookingsFileSaysSo() throws {
    let bytes = try ICalendar.file(for: booking(title: "A", status: .cancelled), stamp: Self.stamp)
    #expect(String(utf8: bytes).contains("\r\nSTATUS:CANCELLED\r\n"))
  }
}
