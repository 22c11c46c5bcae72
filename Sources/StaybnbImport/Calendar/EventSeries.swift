import StaybnbBackend
import StaybnbCore

/// Works out the dates of one event: its first, its repeats, and what other events change of them.
struct EventSeries {
  /// An event with a `RECURRENCE-ID`, which stands in for one date of the series with its `UID`.
  struct Override {
    let event: CalendarEvent
    let replaces: EventTime
    /// Nil where it is cancelled.
    let span: EventSpan?
  }

  /// One date, and the event that describes it.
  struct Occurrence {
    let span: EventSpan
    let event: CalendarEvent
  }

  /// The first date and the added ones, and the repeats that are not over.
  private(set) var occurrences: [Occurrence] = []
  /// The first day to which a rule was not followed, where it goes on.
  private(set) var horizon: Day?

  private let event: CalendarEvent
  private let first: EventSpan
  private let reading: FeedReading
  private let budget: RepeatBudget
  private var removedDays = Set<Day>()
  private var removedTimes = Set<WallTime>()
  /// The overrides that change later dates too, in order.
  private var ranges: [(from: WallTime, override: Override)] = []

  /// Throws a ``ReadError`` where a rule cannot be followed, or what the budget throws.
  init(
    _ event: CalendarEvent, dates: EventDates, overrides: [Override], reading: FeedReading,
    budget: RepeatBudget
  ) throws {
    (self.event, self.first, self.reading, self.budget) = (event, dates.first, reading, budget)
    for time in dates.excluded + overrides.map(\.replaces) {
      try budget.step()
      if time.zone.isAllDay {
        removedDays.insert(time.clock.date)
      } else {
        removedTimes.insert(clock(of: time))
      }
    }
    ranges = overrides.filter(\.event.changesLaterDates).map { (origin(of: $0), $0) }
      .sorted { $0.from < $1.from }

    try add(first)
    for span in dates.added {
      if span.end.clock.date >= reading.today { try budget.countDate(line: event.line) }
      try add(span)
    }
    let (early, late) = reach
    do {
      for rule in dates.rules { try follow(rule, early: early, late: late) }
    } catch is RepeatRule.CannotFollow {
      throw event.problem("has an RRULE that gives no date, or none that Staybnb can follow")
    }
  }

  /// A time by the clock of the series.
  private func clock(of time: EventTime) -> WallTime {
    time.clock(in: first.start.zone, site: reading.zone)
  }

  /// The start that an override replaces.
  private func origin(of override: Override) -> WallTime {
    let timeOfDay = override.replaces.zone.isAllDay ? first.start.clock.timeOfDay : 0
    return clock(of: override.replaces).adding(timeOfDay)
  }

  private mutating func add(_ span: EventSpan) throws {
    if removedDays.isEmpty && removedTimes.isEmpty {
      return occurrences.append(Occurrence(span: span, event: event))
    }
    let start = clock(of: span.start)
    guard !removedDays.contains(start.date), !removedTimes.contains(start) else { return }
    let range = try ranges.last { range in
      try budget.step()
      return range.from <= start
    }
    guard let (from, override) = range else {
      return occurrences.append(Occurrence(span: span, event: event))
    }
    guard let moved = override.span?.adding(from.seconds(until: start)) else { return }
    // A period that was added with a length of its own is not shortened.
    let more = span.length == first.length ? 0 : max(0, span.length - moved.length)
    let kept = EventSpan(start: moved.start, end: moved.end.adding(more))
    occurrences.append(Occurrence(span: kept, event: override.event))
  }

  /// `early` and `late` are the ``reach``.
  private mutating func follow(_ rule: RepeatRule, early: Int, late: Int) throws {
    let start = first.start.clock
    let base = max(reading.today, start.date)
    func limit(years: Int) -> WallTime {
      let anniversary = Day(year: base.year + years, month: base.month, day: 1) ?? .last
      return WallTime(endOf: anniversary.adding(days: base.day - 1)).adding(early)
    }
    let near = limit(years: RepeatBudget.years)
    let far = rule.hasEnd ? limit(years: RepeatBudget.finiteRule.years) : near
    let until = rule.until.map(lastStart)
    // Two days allow for any difference between zones.
    let from = max(start, WallTime(reading.today).adding(-late - 2 * WallTime.day))
    let last = min(far, until ?? far)
    guard from <= last else { return }

    var (coming, stop) = (0, last == until ? nil : last.adding(1))
    let isUsedUp = try rule.follow(from: start, in: from...last, budget: budget) { time in
      guard time <= near || coming < RepeatBudget.finiteRule.dates else {
        stop = time
        return false
      }
      coming += 1
      try budget.countDate(line: event.line)
      if time != start { try add(first.adding(start.seconds(until: time))) }
      return true
    }
    guard !isUsedUp, let day = stop?.adding(-early).date else { return }
    horizon = min(day, horizon ?? day)
  }

  /// How many seconds before the time that a rule gives a date may start, and after it may end.
  private var reach: (early: Int, late: Int) {
    let moves = ranges.compactMap { range in range.override.span.map { (range.from, $0) } }
    return ([(first.start.clock, first)] + moves).reduce((0, 0)) { reach, move in
      let (origin, span) = move
      return (
        max(reach.0, span.start.clock.seconds(until: origin)),
        max(reach.1, origin.seconds(until: span.end.clock))
      )
    }
  }

  /// The last start that an `UNTIL` allows. Where its zone leaves doubt, it is the later reading.
  private func lastStart(until: EventTime) -> WallTime {
    if until.zone.isAllDay { return WallTime(endOf: until.clock.date) }
    if first.start.zone.offsets != nil { return clock(of: until) }
    let furthestAhead = 14 * WallTime.hour
    let isAnywhere = first.start.zone.isUnknown && until.zone.isUTC
    return max(until.clock.adding(isAnywhere ? furthestAhead : 0), clock(of: until))
  }
}
