import Foundation

/// How far a time zone's clocks are ahead of UTC.
protocol ZoneOffsets: Sendable {
  /// In seconds, at the moment when UTC is `utc`.
  func offset(at utc: WallTime) -> Int
}

extension ZoneOffsets {
  func clock(at utc: WallTime) -> WallTime { utc.adding(offset(at: utc)) }

  /// A time that the clocks skip or show twice is read with the offset from before they changed.
  func utc(at clock: WallTime) -> WallTime {
    let nearby = [-WallTime.day, WallTime.day].map { offset(at: clock.adding($0)) }
    return clock.adding(-(nearby.first { offset(at: clock.adding(-$0)) == $0 } ?? nearby[0]))
  }
}

extension TimeZone: ZoneOffsets {
  func offset(at utc: WallTime) -> Int {
    secondsFromGMT(for: Date(timeIntervalSince1970: Double(utc.seconds)))
  }
}

/// Whose clock a time is written by.
enum EventZone: Sendable {
  /// A date without a time.
  case allDay
  /// A time with no zone.
  case floating
  /// A zone that is neither known by its name nor defined in the calendar.
  case unknown
  case utc
  case named(any ZoneOffsets)

  var offsets: (any ZoneOffsets)? {
    switch self {
    case .allDay, .floating, .unknown: nil
    case .utc: TimeZone.gmt
    case .named(let offsets): offsets
    }
  }

  var isAllDay: Bool { if case .allDay = self { true } else { false } }
  var isUnknown: Bool { if case .unknown = self { true } else { false } }
  var isUTC: Bool { if case .utc = self { true } else { false } }
}

/// A date or a time as a calendar writes it.
struct EventTime {
  let clock: WallTime
  let zone: EventZone

  func adding(_ seconds: Int) -> EventTime { EventTime(clock: clock.adding(seconds), zone: zone) }

  /// What the clocks of `other` show at this time. It stays as written where the two cannot be
  /// compared, except that UTC is then taken to the site's zone.
  func clock(in other: EventZone, site: TimeZone) -> WallTime {
    if let own = zone.offsets, let theirs = other.offsets {
      return theirs.clock(at: own.utc(at: clock))
    }
    let standsForDate = other.isAllDay && clock.timeOfDay == 0
    return zone.isUTC && !standsForDate ? site.clock(at: clock) : clock
  }
}

/// When one date of an event starts and ends.
struct EventSpan {
  let start: EventTime
  let end: EventTime

  /// In seconds, by the clock.
  var length: Int { start.clock.seconds(until: end.clock) }

  /// The same span, `seconds` later by the clock.
  func adding(_ seconds: Int) -> EventSpan {
    EventSpan(start: start.adding(seconds), end: end.adding(seconds))
  }
}
