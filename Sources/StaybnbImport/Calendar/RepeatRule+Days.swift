import StaybnbCore

/// The days of a rule that repeats daily or less often.
///
/// libical steps through the periods and spreads one `BY` part over each. The parts that only
/// narrow those days are applied here. Version 3.0 gets several of them wrong (`BYWEEKNO`, a daily
/// rule's negative `BYMONTHDAY`, and a weekly `INTERVAL` on Sundays), and searches long where they
/// leave no day.
extension RepeatRule {
  /// The days before narrowing, from the start of the period that holds `start`.
  func candidates(from start: Day, through last: Day) -> Libical.Days? {
    let steps = [
      "FREQ=\(frequency.rawValue)", "INTERVAL=\(frequency == .weekly ? 1 : interval)",
    ]
    return Libical.Days(
      rule: (steps + spreadingParts(from: start)).joined(separator: ";"),
      from: firstDayOfPeriod(holding: start), through: last)
  }

  /// Whether a candidate is one of the rule's days, before `BYSETPOS`.
  func keeps(_ day: Day, from start: Day) -> Bool {
    let week = firstDayOfWeek(holding: start).days(until: day) / 7
    guard frequency != .weekly || week.isMultiple(of: interval) else { return false }
    return lists.allSatisfy { list, numbers in
      place(of: day, in: list).map {
        numbers.contains($0.number) || numbers.contains($0.number - $0.total - 1)
      } ?? true
    }
  }

  func firstDayOfPeriod(holding day: Day) -> Day {
    switch frequency {
    case .weekly: firstDayOfWeek(holding: day)
    case .monthly: day.firstOfMonth
    case .yearly: Self.newYear(day.year)
    default: day
    }
  }

  /// What the rule leaves open is taken from `start`, as the standard says.
  private func spreadingParts(from start: Day) -> [String] {
    func part(_ list: List, or fallback: [Int] = []) -> [String] {
      let numbers = (lists[list] ?? fallback).map(String.init)
      return numbers.isEmpty ? [] : ["\(list.rawValue)=\(numbers.joined(separator: ","))"]
    }
    func byDay(_ names: [String]) -> [String] { ["BYDAY=\(names.joined(separator: ","))"] }

    switch frequency {
    case .yearly where !weekdays.isEmpty: return byDay(weekdays) + part(.months)
    case _ where !weekdays.isEmpty: return byDay(weekdays)
    case .weekly: return byDay([Self.weekdayNames[start.weekday]])
    case .monthly: return part(.monthDays, or: [start.day])
    case .yearly where lists[.yearDays] != nil: return part(.yearDays)
    case .yearly where lists[.weeks] != nil: return byDay(Self.weekdayNames)
    case .yearly:
      let months = lists[.monthDays] == nil ? [start.month] : Array(1...12)
      return part(.monthDays, or: [start.day]) + part(.months, or: months)
    default: return []
    }
  }

  /// A day's number as a list counts, from 1, and the highest such number. Nil for other lists.
  private func place(of day: Day, in list: List) -> (number: Int, total: Int)? {
    func place(of day: Day, from first: Day, until next: Day) -> (number: Int, total: Int) {
      (first.days(until: day) + 1, first.days(until: next))
    }
    switch list {
    case .months:
      return (day.month, 12)
    case .monthDays:
      let first = day.firstOfMonth
      return place(of: day, from: first, until: first.adding(days: 31).firstOfMonth)
    case .yearDays:
      return place(of: day, from: Self.newYear(day.year), until: Self.newYear(day.year + 1))
    case .weeks:
      // A week belongs to the year that has its fourth day.
      let middle = firstDayOfWeek(holding: day).adding(days: 3)
      let inYear = place(
        of: middle, from: Self.newYear(middle.year), until: Self.newYear(middle.year + 1))
      let week = (inYear.number + 6) / 7
      return (week, week + (inYear.total - inYear.number) / 7)
    case .seconds, .minutes, .hours, .positions:
      return nil
    }
  }

  private func firstDayOfWeek(holding day: Day) -> Day {
    day.adding(days: -((day.weekday - weekStart + 7) % 7))
  }

  private static func newYear(_ year: Int) -> Day { Day(year: year, month: 1, day: 1) ?? .last }
}
