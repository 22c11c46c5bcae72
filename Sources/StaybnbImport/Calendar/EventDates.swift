import Foundation
import StaybnbCore

/// The dates that one `VEVENT` writes down, before its rules are followed.
struct EventDates {
  /// The properties that an event would have fewer nights without.
  private static let lengthening = ["DTEND", "RRULE", "RDATE"]

  let first: EventSpan
  private(set) var rules: [RepeatRule] = []
  /// From `RDATE`.
  private(set) var added: [EventSpan] = []
  /// From `EXDATE`.
  private(set) var excluded: [EventTime] = []
  /// Whether it excludes dates in a way that is not understood. Those dates then stay.
  private(set) var hasUnreadException = false

  /// Throws a ``ReadError`` where any of its nights is in doubt, or what the budget throws.
  init(_ event: CalendarEvent, zones: CalendarZones, site: TimeZone) throws {
    let component = event.component
    guard !Self.hasDamagedName(component) else { throw event.problem("has a damaged line") }
    let reader = Reader(event: event, zones: zones, site: site)
    first = try reader.firstSpan()
    for line in component.all("RRULE") where !line.text.isEmpty {
      guard let rule = RepeatRule(line.value) else {
        throw event.problem("has an RRULE that Staybnb cannot follow")
      }
      rules.append(rule)
    }
    for line in component.all("RDATE") {
      added += try line.values.map { try reader.span($0, of: line, like: first) }
    }
    for line in component.all("EXDATE") {
      let times = try line.values.map { try zones.time($0, of: line) }
      excluded += times.compactMap { $0 }
      if times.contains(where: { $0 == nil }) { hasUnreadException = true }
    }
    if component.first("EXRULE") != nil { hasUnreadException = true }
  }

  /// Whether a line may have been meant to give it more nights, as `DTEND 20300613` was.
  static func hasDamagedName(_ component: CalendarComponent) -> Bool {
    component.properties.contains { line in
      line.name.utf8.contains(0)
        || lengthening.contains { line.name != $0 && line.name.utf8.starts(with: $0.utf8) }
    }
  }
}

private struct Reader {
  let event: CalendarEvent
  let zones: CalendarZones
  let site: TimeZone

  /// With both a `DTEND` and a `DURATION`, which the standard forbids, the later end holds.
  func firstSpan() throws -> EventSpan {
    guard let startLine = try only("DTSTART") else { throw event.problem("has no DTSTART") }
    let start = try time(startLine.value, of: startLine)
    guard let endLine = try only("DTEND") else {
      let seconds = try only("DURATION").map { try duration($0.value) }
      return try span(from: start, to: start.adding(seconds ?? 0))
    }
    let stated = try span(from: start, to: time(endLine.value, of: endLine))
    let other = event.component.first("DURATION").flatMap { Libical.seconds(ofDuration: $0.value) }
    guard let end = other.map(start.adding), end.clock > stated.end.clock(in: end.zone, site: site)
    else { return stated }
    return EventSpan(start: start, end: end)
  }

  /// Reads one value of an `RDATE`: a period, or the start of a span as long as `first`.
  func span(_ text: String, of line: ContentLine, like first: EventSpan) throws -> EventSpan {
    let halves = text.split(separator: "/", maxSplits: 1, omittingEmptySubsequences: false)
    let start = try time(String(halves[0]), of: line)
    if let second = halves.dropFirst().first.map(String.init) {
      let isDuration = second.contains("P")
      return try span(
        from: start, to: isDuration ? start.adding(duration(second)) : time(second, of: line))
    }
    let (origin, clock) = (first.start.clock, start.clock(in: first.start.zone, site: site))
    let isByDays = start.zone.isAllDay || first.start.zone.isAllDay
    return first.adding(
      isByDays ? origin.date.days(until: clock.date) * WallTime.day : origin.seconds(until: clock))
  }

  private func span(from start: EventTime, to end: EventTime) throws -> EventSpan {
    let span = EventSpan(start: start, end: end)
    let (first, last) = span.localClocks(site: site)
    guard last.date >= first.date else {
      throw event.problem("ends (\(last.date)) before it starts (\(first.date))")
    }
    guard first.date < .last else { throw event.problem("starts on the last day of the calendar") }
    return span
  }

  private func time(_ text: String, of line: ContentLine) throws -> EventTime {
    guard let time = try zones.time(text, of: line) else {
      let article = line.name == "RDATE" ? "an" : "a"
      throw event.problem("has \(article) \(line.name) that is not a real date")
    }
    return time
  }

  private func duration(_ text: String) throws -> Int {
    guard let seconds = Libical.seconds(ofDuration: text) else {
      throw event.problem("has a DURATION that cannot be read")
    }
    return seconds
  }

  private func only(_ name: String) throws -> ContentLine? {
    let found = event.component.all(name)
    guard Set(found.map(\.value)).count <= 1 else {
      throw event.problem("has more than one \(name)")
    }
    return found.first
  }
}
