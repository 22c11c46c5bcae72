import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbImport
import Testing

/// Writes and reads calendars on 1 January 2027. In their text, a bar stands for a line end.
protocol CalendarReading {}

extension CalendarReading {
  func calendar(event: String) -> String { calendar(events: [event]) }

  func calendar(events: [String], zone: String = "") -> String {
    "BEGIN:VCALENDAR|\(events.map { "BEGIN:VEVENT|\($0)|END:VEVENT|" }.joined())\(zone)END:VCALENDAR|"
  }

  /// A `VTIMEZONE` that keeps Berlin's time.
  func centralEurope(named name: String, since year: Int = 1601) -> String {
    func part(_ kind: String, from: Int, to: Int, month: Int) -> String {
      "BEGIN:\(kind)|DTSTART:\(year)0101T0\(from + 1)0000|TZOFFSETFROM:+0\(from)00|TZOFFSETTO:+0\(to)00"
        + "|RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=\(month)|END:\(kind)|"
    }
    return "BEGIN:VTIMEZONE|TZID:\(name)|" + part("STANDARD", from: 2, to: 1, month: 10)
      + part("DAYLIGHT", from: 1, to: 2, month: 3) + "END:VTIMEZONE|"
  }

  /// Without a `zone`, the host has set none and the machine's is Tokyo.
  func read(
    _ text: String, lineEnd: String = "\r\n", zone: String? = nil, options: Set<Feed.Option> = [],
    parser: ICalendarParser = ICalendarParser()
  ) throws -> TakenRuns {
    let bytes = Array(text.replacingOccurrences(of: "|", with: lineEnd).utf8)
    return try parser.takenRuns(in: bytes, reading: reading(zone: zone, options: options))
  }

  func read(bytes: [UInt8]) throws -> TakenRuns {
    try ICalendarParser().takenRuns(in: bytes, reading: reading(zone: nil, options: []))
  }

  private func reading(zone: String?, options: Set<Feed.Option>) throws -> FeedReading {
    try FeedReading(
      zone: #require(TimeZone(identifier: zone ?? "Asia/Tokyo")),
      today: #require(Day("2027-01-01")), options: options)
  }
}

extension TakenRuns {
  /// The blocks as `20300610+3 20300701+1`: each first night, and how many there are.
  var nightsText: String {
    StayDates.merged(runs).map { "\(ICalendar.digits(of: $0.checkIn))+\($0.nights)" }
      .joined(separator: " ")
  }

  var kinds: [FeedJudgement.Kind] { judgements.map(\.kind) }
}
