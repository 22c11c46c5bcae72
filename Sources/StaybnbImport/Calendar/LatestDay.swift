import StaybnbCore

/// The latest day that something unreadable could mean, from what can be made out of it. Each
/// function returns nil where there is no telling, so that doubt never counts as the past.
enum LatestDay {
  static func of(_ event: CalendarEvent) -> Day? {
    let component = event.component
    guard !event.changesLaterDates, !EventDates.hasDamagedName(component),
      let written = latest(
        (component.all("DTSTART") + component.all("DTEND")).map { of(date: $0.value) }),
      let lasting = latest([0] + component.all("DURATION").map { days(ofDuration: $0.value) })
    else { return nil }
    guard event.repeats else { return written.adding(days: lasting) }

    let start = component.first("DTSTART").flatMap { of(date: $0.value) } ?? written
    let starts =
      component.all("RRULE").map { of(rule: $0.value, from: written) }
      + component.all("RDATE").flatMap(\.values).map(of(period:))
    return latest(starts + [written])?.adding(days: lasting + start.days(until: written))
  }

  /// For a line whose value is a list of periods.
  static func of(periods line: ContentLine) -> Day? { latest(line.values.map(of(period:))) }

  private static func of(period text: String) -> Day? {
    let halves = text.split(separator: "/", omittingEmptySubsequences: false).map(String.init)
    guard halves.count == 2, halves[1].contains("P") else { return latest(halves.map(of(date:))) }
    return days(ofDuration: halves[1]).flatMap { of(date: halves[0])?.adding(days: $0) }
  }

  /// A day that its month lacks counts as the month's end, and such a month as the year's.
  private static func of(date text: String) -> Day? {
    let digits = text.filter { $0 != "-" }.utf8.prefix(while: \.isDigit)
    func number(at offset: Int, length: Int) -> Int {
      let part = digits.dropFirst(offset).prefix(length)
      return part.count == length ? Int(String(utf8: part)) ?? 0 : 0
    }
    let (year, month) = (number(at: 0, length: 4), number(at: 4, length: 2))
    // With 20 for a month, the year may have been written last.
    guard year >= 1900, month != 20 else { return nil }
    return Day(year: year, month: month, day: number(at: 6, length: 2))
      ?? Day(year: year, month: month, day: 1)?.adding(days: 30)
      ?? Day(year: year, month: 12, day: 31)
  }

  private static func days(ofDuration text: String) -> Int? {
    Libical.seconds(ofDuration: String(text.trimmingPrefix("-"))).map { $0 / WallTime.day + 1 }
  }

  private static func of(rule text: String, from start: Day) -> Day? {
    let parts = RepeatRule.parts(of: text)
    func values(_ name: String) -> [String] { parts.filter { $0.name == name }.map(\.value) }
    // With a part that picks days, a period may go by without a date.
    let isWeekly = values("FREQ") == ["WEEKLY"]
    let picksDays = parts.contains { $0.name.hasPrefix("BY") && !(isWeekly && $0.name == "BYDAY") }
    let frequency = values("FREQ").first.flatMap(RepeatRule.Frequency.init)
    let period = (picksDays ? .yearly : frequency ?? .yearly).seconds
    let counted = values("COUNT").map { text -> Day? in
      guard let count = UInt16(text), count > 0,
        let interval = UInt16(values("INTERVAL").first ?? "1")
      else { return nil }
      return WallTime(endOf: start).adding(Int(count) * Int(max(1, interval)) * period).date
    }
    return latest(values("UNTIL").map(of(date:)) + counted)
  }

  /// Nil where there are none, or any is unknown.
  private static func latest<Value: Comparable>(_ values: [Value?]) -> Value? {
    values.contains(nil) ? nil : values.compactMap { $0 }.max()
  }
}
