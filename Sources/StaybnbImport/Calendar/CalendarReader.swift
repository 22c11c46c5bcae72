import StaybnbBackend
import StaybnbCore

/// Takes each event of a calendar either to its nights, or to the reason why it has none.
struct CalendarReader {
  private let reading: FeedReading
  private let budget: RepeatBudget
  private let zones: CalendarZones
  private var tally: NightTally
  private var eventCount = 0
  private var problems: [(error: ReadError, isPast: Bool)] = []

  /// Throws a ``FeedError`` where the repeats go over the budget.
  static func takenRuns(in file: CalendarFile, reading: FeedReading, budget: RepeatBudget) throws
    -> TakenRuns
  {
    var reader = CalendarReader(
      reading: reading, budget: budget,
      zones: CalendarZones(definitions: file.zones, budget: budget),
      tally: NightTally(reading: reading))
    for family in families(of: file.events.map(CalendarEvent.init)) { try reader.read(family) }
    for line in file.freeBusyLines {
      let error = ReadError("Staybnb reads events, not FREEBUSY times", line: line.number)
      reader.report(error, latestDay: LatestDay.of(periods: line))
    }

    var taken = TakenRuns()
    taken.events = reader.eventCount
    (taken.runs, taken.judgements) = reader.tally.finished()
    let problems = reader.problems.sorted { $0.error.line ?? 0 < $1.error.line ?? 0 }
    taken.unreadable = problems.filter { !$0.isPast }.map(\.error.causeWithLine)
    taken.unreadablePast = problems.filter(\.isPast).map(\.error.causeWithLine)
    return taken
  }

  /// The events that share a `UID`, in the file's order.
  private static func families(of events: [CalendarEvent]) -> [[CalendarEvent]] {
    var families: [[CalendarEvent]] = []
    var places: [String: Int] = [:]
    for event in events {
      if let place = event.uid.flatMap({ places[$0] }) {
        families[place].append(event)
      } else {
        if let uid = event.uid { places[uid] = families.count }
        families.append([event])
      }
    }
    return families
  }

  private mutating func read(_ family: [CalendarEvent]) throws {
    let overrides = try readOverrides(in: family)
    let originals = family.filter { $0.recurrenceID == nil }
    let newest = originals.map(\.sequence).max() ?? 0
    for event in originals where !event.isCancelled {
      // Some sites give one UID to different bookings, so only a repeating event is superseded.
      let isOld = event.sequence < newest
      if isOld && event.repeats { continue }
      _ = try read(event, overrides: overrides, doubts: isOld ? [.olderVersion] : [])
    }
  }

  /// Blocks the nights of the newest overrides of each date, and returns what they change. One that
  /// cannot be understood changes nothing.
  private mutating func readOverrides(in family: [CalendarEvent]) throws -> [EventSeries.Override] {
    var versions: [WallTime: [(event: CalendarEvent, replaces: EventTime)]] = [:]
    for event in family {
      guard let line = event.recurrenceID else { continue }
      if let time = try zones.time(line.value, of: line) {
        versions[time.clock(in: .utc, site: reading.zone), default: []].append((event, time))
      } else if !event.isCancelled {
        _ = try read(event, doubts: [.unreadException])
      }
    }
    var overrides: [EventSeries.Override] = []
    for (_, ofOneDate) in versions.sorted(by: { $0.key < $1.key }) {
      let newest = ofOneDate.map(\.event.sequence).max()
      for (event, replaces) in ofOneDate where event.sequence == newest {
        let span = event.isCancelled ? nil : try read(event)
        guard event.isCancelled || span != nil else { continue }
        overrides.append(.init(event: event, replaces: replaces, span: span))
      }
    }
    return overrides
  }

  /// Tallies an event's dates and returns its first, or nil where it cannot be understood.
  private mutating func read(
    _ event: CalendarEvent, overrides: [EventSeries.Override] = [],
    doubts: [FeedJudgement.Kind] = []
  ) throws -> EventSpan? {
    let isIgnored = tally.reasonToIgnore(event) != nil
    do {
      let dates = try EventDates(event, zones: zones, site: reading.zone)
      let series = try EventSeries(
        event, dates: dates, overrides: overrides, reading: reading, budget: budget)
      let doubts = doubts + (dates.hasUnreadException ? [.unreadException] : [])
      for occurrence in series.occurrences { tally.add(occurrence, doubts: doubts) }
      if let day = series.horizon, !isIgnored { tally.note(.horizon, of: event, from: day) }
      eventCount += 1
      return dates.first
    } catch let error as ReadError {
      if isIgnored { eventCount += 1 } else { report(error, latestDay: LatestDay.of(event)) }
      return nil
    }
  }

  /// Something is past once a whole day has gone by since, whatever its zone.
  private mutating func report(_ error: ReadError, latestDay: Day?) {
    problems.append((error, latestDay.map { $0.adding(days: 1) < reading.today } ?? false))
  }
}
