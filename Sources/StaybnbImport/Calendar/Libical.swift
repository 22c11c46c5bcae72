import CICal
import StaybnbCore

/// Every call into libical. It makes what it can of bad text, so each answer is checked here.
enum Libical {
  /// The years in which its repeats are right. Its calendar is Julian before 1582, and its
  /// iterator stops without a word in 2582.
  static let repeatYears = 1600...2500

  /// libical keeps its error settings and its table of zones in globals.
  private static let turn = Locked(())

  /// Reads `20300610`, `20300610T150000` or `20300610T150000Z`. Nil unless it is a real time.
  static func time(_ text: String) -> EventTime? {
    let shape = String(utf8: text.utf8.map { $0.isDigit ? UInt8(ascii: "0") : $0 })
    guard let zone = timeShapes[shape] else { return nil }
    let time = call { icaltime_from_string(text) }
    guard let day = Day(time), time.hour < 24, time.minute < 60, time.second <= 60 else {
      return nil
    }
    let seconds = Int(time.hour * 3600 + time.minute * 60 + min(time.second, 59))
    return EventTime(clock: WallTime(day).adding(seconds), zone: zone)
  }

  /// Reads a length of time such as `P2W` or `P2DT20H30M`, as seconds. Nil where it is negative.
  static func seconds(ofDuration text: String) -> Int? {
    // libical wraps long numbers round, drops one without a unit, and takes months for minutes.
    let numbers = text.utf8.split { !$0.isDigit }
    let units = text.utf8.filter("WDHMS".utf8.contains)
    guard !numbers.isEmpty, numbers.count == units.count, numbers.allSatisfy({ $0.count <= 9 }),
      text.utf8.last == units.last, !text.utf8.contains(0),
      !text.prefix(while: { $0 != "T" }).contains("M")
    else { return nil }
    let length = call { icaldurationtype_from_string(String(text.trimmingPrefix("+"))) }
    guard !ical_is_bad_duration(length), !ical_is_backwards(length) else { return nil }
    let days = Int(length.weeks) * 7 + Int(length.days)
    return days * WallTime.day + Int(length.hours) * WallTime.hour + Int(length.minutes) * 60
      + Int(length.seconds)
  }

  /// The days of a repeat rule, in order.
  final class Days {
    private let state: ical_repeat

    /// Nil where libical refuses the rule, or finds that it never gives a date.
    ///
    /// `rule` has no `COUNT` or `UNTIL`, and the days are within ``repeatYears``.
    init?(rule: String, from first: Day, through last: Day) {
      let bounded = "\(rule);UNTIL=\(ICalendar.digits(of: last))"
      state = call { ical_repeat_new(bounded, ICalendar.digits(of: first)) }
      guard state.iterator != nil else { return nil }
    }

    deinit { call { ical_repeat_free(state) } }

    func next() -> Day? { Day(call { icalrecur_iterator_next(state.iterator) }) }
  }

  private static let timeShapes: [String: EventZone] = [
    "00000000": .allDay, "00000000T000000": .floating, "00000000T000000Z": .utc,
  ]

  private static func call<Result>(_ body: () -> Result) -> Result {
    turn.withLock { _ in
      ical_survive_errors()
      return body()
    }
  }
}

extension Day {
  fileprivate init?(_ time: icaltimetype) {
    self.init(year: Int(time.year), month: Int(time.month), day: Int(time.day))
  }
}
