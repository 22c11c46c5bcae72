import Foundation
import StaybnbBackend
import StaybnbCore

/// The nights that one date of an event takes: from the day on which it starts up to the day on
/// which it ends, and at least one.
struct EventNights {
  /// A short event starts by noon, ends by 14:00, and lasts at most four hours.
  private static let morning = (
    start: 12 * WallTime.hour, end: 14 * WallTime.hour, length: 4 * WallTime.hour
  )

  private(set) var dates: StayDates
  /// How the times were judged, where another reading would give other nights.
  private(set) var judgements: [FeedJudgement.Kind] = []
  /// The day on which its guests leave. Nil for an event of a few hours.
  let lastMorning: Day?
  /// The day of an event that is short and early enough to mark a check-out.
  let shortMorning: Day?

  /// Nil where it starts on the last day of the calendar.
  init?(_ span: EventSpan, reading: FeedReading) {
    let site = reading.zone
    let (start, end) = span.localClocks(site: site)
    guard let local = Self.nights(from: start, to: end) else { return nil }
    dates = local
    let isWithinDay = !span.isWholeDays && start.date == end.date
    let isShort = !span.isWholeDays && start.seconds(until: end) <= Self.morning.length
    let isShortMorning =
      isWithinDay && isShort && start <= end && start.timeOfDay <= Self.morning.start
      && end.timeOfDay <= Self.morning.end
    lastMorning = isWithinDay || isShort ? nil : local.checkOut
    shortMorning = isShortMorning ? start.date : nil

    if end.isEndOfDay, end.date > start.date { judgements.append(.lateEnd) }
    if span.start.zone.isUnknown || span.end.zone.isUnknown { judgements.append(.unknownZone) }

    var onSite: StayDates? {
      Self.nights(
        from: span.start.clock(in: .named(site), site: site),
        to: span.end.clock(in: .named(site), site: site))
    }
    if span.isWholeDays {
      if span.start.zone.isUTC, onSite != local { judgements.append(.utcMidnight) }
    } else if span.end.zone.isUTC, span.end.clock.isBetweenDays {
      let written = try? StayDates(checkIn: local.checkIn, checkOut: span.end.clock.checkOut)
      widen(toHold: written)
    }
  }

  private mutating func widen(toHold other: StayDates?) {
    guard let other,
      let both = try? StayDates(
        checkIn: min(dates.checkIn, other.checkIn), checkOut: max(dates.checkOut, other.checkOut)),
      both != dates
    else { return }
    dates = both
    judgements.append(.utcMidnight)
  }

  private static func nights(from start: WallTime, to end: WallTime) -> StayDates? {
    StayDates(from: start.date, nights: max(1, start.date.days(until: end.checkOut)))
  }
}

extension EventSpan {
  /// Whether it runs from midnight to the end of a day, and so stands for dates in any zone.
  fileprivate var isWholeDays: Bool { start.clock.timeOfDay == 0 && end.clock.isBetweenDays }

  /// Its times where the stay is: as written, but for UTC, which is taken to the site's zone.
  func localClocks(site: TimeZone) -> (start: WallTime, end: WallTime) {
    if isWholeDays { return (start.clock, end.clock) }
    return (start.clock(in: .floating, site: site), end.clock(in: .floating, site: site))
  }
}

extension WallTime {
  /// From 23:30 on: 23:59, and the last time that a calendar's menu offers.
  fileprivate var isEndOfDay: Bool { timeOfDay >= Self.day - Self.hour / 2 }

  fileprivate var isBetweenDays: Bool { timeOfDay == 0 || isEndOfDay }

  /// The first day whose night is free after an event that ends at this time.
  fileprivate var checkOut: Day { date.adding(days: isEndOfDay ? 1 : 0) }
}
