import StaybnbBackend
import StaybnbCore

/// Gathers the dates of a calendar's events into runs of nights, and notes each judgement.
struct NightTally {
  private let reading: FeedReading
  private var runs: [StayDates] = []
  private var lastMornings = Set<Day>()
  /// These wait until every stay is known.
  private var shortMornings: [(day: Day, nights: EventNights, event: CalendarEvent)] = []
  private var judged: [FeedJudgement.Kind: (lines: Set<Int>, first: Day)] = [:]

  init(reading: FeedReading) {
    self.reading = reading
  }

  /// Why the feed's options leave an event out, if they do.
  func reasonToIgnore(_ event: CalendarEvent) -> FeedJudgement.Kind? {
    if event.isFree, reading.options.contains(.ignoreFree) { return .freeIgnored }
    let isIgnored = event.isNotAvailable && reading.options.contains(.ignoreNotAvailable)
    return isIgnored ? .notAvailableIgnored : nil
  }

  /// `doubts` are noted if the date blocks a coming night.
  mutating func add(_ occurrence: EventSeries.Occurrence, doubts: [FeedJudgement.Kind]) {
    let event = occurrence.event
    guard let nights = EventNights(occurrence.span, reading: reading) else { return }
    if let reason = reasonToIgnore(event) { return note(reason, of: event, for: nights.dates) }
    for kind in doubts { note(kind, of: event, for: nights.dates) }
    if let day = nights.lastMorning { lastMornings.insert(day) }
    if let day = nights.shortMorning, !event.speaksOfArrival {
      shortMornings.append((day, nights, event))
    } else {
      block(nights, of: event)
    }
  }

  mutating func note(_ kind: FeedJudgement.Kind, of event: CalendarEvent, from day: Day) {
    let first = min(day, judged[kind]?.first ?? day)
    judged[kind, default: ([], day)].lines.insert(event.line)
    judged[kind]?.first = first
  }

  /// The runs in order of their first night, and the judgements in the order of their kinds.
  consuming func finished() -> (runs: [StayDates], judgements: [FeedJudgement]) {
    for (day, nights, event) in shortMornings {
      if lastMornings.contains(day) {
        note(.checkOutMarker, of: event, for: nights.dates)
      } else {
        block(nights, of: event)
      }
    }
    let judgements = FeedJudgement.Kind.allCases.compactMap { kind in
      judged[kind].map { FeedJudgement(kind: kind, events: $0.lines.count, firstNight: $0.first) }
    }
    return (runs.sorted { $0.checkIn < $1.checkIn }, judgements)
  }

  private mutating func block(_ nights: EventNights, of event: CalendarEvent) {
    runs.append(nights.dates)
    for kind in nights.judgements { note(kind, of: event, for: nights.dates) }
    if event.isFree { note(.freeBlocks, of: event, for: nights.dates) }
    if event.isNotAvailable { note(.notAvailableBlocks, of: event, for: nights.dates) }
  }

  /// What is over needs no explaining.
  private mutating func note(
    _ kind: FeedJudgement.Kind, of event: CalendarEvent, for dates: StayDates
  ) {
    guard dates.checkOut > reading.today else { return }
    note(kind, of: event, from: max(dates.checkIn, reading.today))
  }
}
