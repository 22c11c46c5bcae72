import StaybnbCore

/// A time zone that a calendar defines in a `VTIMEZONE`.
struct DefinedZone: ZoneOffsets {
  private typealias Change = (utc: WallTime, before: Int, after: Int)

  /// Its rules are followed to here. The last offset holds from then on.
  private static let end = WallTime(Day(year: 2200, month: 1, day: 1) ?? .last)
  /// Outlook's zones have two a year from 1601.
  private static let mostChanges = 5000

  /// In order, and never empty.
  private let changes: [Change]

  /// Nil where a part cannot be understood, or the clocks change more often than any real zone's.
  /// Throws what the budget throws.
  init?(_ parts: [CalendarComponent], budget: RepeatBudget) throws {
    var changes: [Change] = []
    for part in parts {
      guard let before = Self.offset(part.first("TZOFFSETFROM")),
        let after = Self.offset(part.first("TZOFFSETTO")),
        let onsets = try Self.onsets(of: part, offset: before, budget: budget),
        changes.count + onsets.count <= Self.mostChanges
      else { return nil }
      changes += onsets.map { ($0.adding(-before), before, after) }
    }
    guard !changes.isEmpty else { return nil }
    self.changes = changes.sorted { $0.utc < $1.utc }
  }

  func offset(at utc: WallTime) -> Int {
    var (low, high) = (0, changes.count)
    while low < high {
      let middle = (low + high) / 2
      if changes[middle].utc <= utc { low = middle + 1 } else { high = middle }
    }
    return low == 0 ? changes[0].before : changes[low - 1].after
  }

  /// When a part comes into force, by clocks that are `offset` ahead of UTC.
  private static func onsets(of part: CalendarComponent, offset: Int, budget: RepeatBudget) throws
    -> [WallTime]?
  {
    let texts = (part.all("DTSTART") + part.all("RDATE")).flatMap(\.values)
    var onsets = texts.compactMap { Libical.time($0)?.clock }
    guard let start = onsets.first, onsets.count == texts.count else { return nil }
    for line in part.all("RRULE") {
      guard let rule = RepeatRule(line.value) else { return nil }
      let last = min(end, rule.until.map { $0.clock.adding($0.zone.isUTC ? offset : 0) } ?? end)
      guard start <= last else { continue }
      do {
        try rule.follow(from: start, in: start...last, budget: budget) {
          onsets.append($0)
          return onsets.count <= mostChanges
        }
      } catch is RepeatRule.CannotFollow {
        return nil
      }
    }
    return onsets
  }

  /// Reads `+0100` or `-033000` as seconds.
  private static func offset(_ line: ContentLine?) -> Int? {
    guard let text = line?.text, let sign = ["+": 1, "-": -1][text.prefix(1)] else { return nil }
    let digits = text.dropFirst() + (text.count == "+HHMM".count ? "00" : "")
    return Libical.time("19700101T\(digits)").map { sign * $0.clock.seconds }
  }
}
