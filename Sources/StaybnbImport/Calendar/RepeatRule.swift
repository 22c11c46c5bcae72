import StaybnbCore

/// An `RRULE` whose parts have been checked, since libical wraps or drops a bad number in silence.
struct RepeatRule {
  enum Frequency: String {
    case secondly = "SECONDLY"
    case minutely = "MINUTELY"
    case hourly = "HOURLY"
    case daily = "DAILY"
    case weekly = "WEEKLY"
    case monthly = "MONTHLY"
    case yearly = "YEARLY"

    /// The longest that one period lasts.
    var seconds: Int {
      switch self {
      case .secondly: 1
      case .minutely: 60
      case .hourly: WallTime.hour
      case .daily: WallTime.day
      case .weekly: 7 * WallTime.day
      case .monthly: 31 * WallTime.day
      case .yearly: 366 * WallTime.day
      }
    }

    var isWithinDay: Bool { seconds < WallTime.day }
  }

  /// The parts that are lists of numbers.
  enum List: String, CaseIterable {
    case seconds = "BYSECOND"
    case minutes = "BYMINUTE"
    case hours = "BYHOUR"
    case monthDays = "BYMONTHDAY"
    case yearDays = "BYYEARDAY"
    case weeks = "BYWEEKNO"
    case months = "BYMONTH"
    case positions = "BYSETPOS"

    /// A negative number counts from the end.
    fileprivate func allows(_ number: Int) -> Bool {
      switch self {
      case .seconds, .minutes: (0...59).contains(number)
      case .hours: (0...23).contains(number)
      case .monthDays: (1...31).contains(number.magnitude)
      case .yearDays, .positions: (1...366).contains(number.magnitude)
      case .weeks: (1...53).contains(number.magnitude)
      case .months: (1...12).contains(number)
      }
    }
  }

  /// In the order of `Day.weekday`.
  static let weekdayNames = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]
  /// libical keeps an interval in 16 bits.
  private static let intervals = 1...Int(Int16.max)

  let frequency: Frequency
  private(set) var interval = 1
  private(set) var count: Int?
  private(set) var until: EventTime?
  /// As `Day.weekday` counts.
  private(set) var weekStart = 0
  /// Such as `MO` and `-1SU`.
  private(set) var weekdays: [String] = []
  /// Each is in order, with no number twice.
  private(set) var lists: [List: [Int]] = [:]

  /// Reads a rule in upper case. Nil where any part is unknown, damaged or out of place.
  init?(_ text: String) {
    let parts = Self.parts(of: text)
    guard Set(parts.map(\.name)).count == parts.count,
      let frequency = parts.first(where: { $0.name == "FREQ" }).flatMap({
        Frequency(rawValue: $0.value)
      })
    else { return nil }
    self.frequency = frequency
    for part in parts where part.name != "FREQ" {
      guard take(part.value, as: part.name) else { return nil }
    }
    guard partsAgree else { return nil }
  }

  /// The `NAME=value` parts of any rule, even a damaged one.
  static func parts(of text: String) -> [(name: String, value: String)] {
    text.filter { $0 != " " }.split(separator: ";").map { part in
      let name = part.prefix { $0 != "=" }
      return (String(name), String(part.dropFirst(name.count + 1)))
    }
  }

  var hasEnd: Bool { count != nil || until != nil }

  /// Returns false where the part is not understood.
  private mutating func take(_ value: String, as name: String) -> Bool {
    let items = Set(value.split(separator: ",").map(String.init))
    switch name {
    case "INTERVAL":
      interval = Int(value) ?? 0
      return Self.intervals.contains(interval)
    case "COUNT":
      count = Int(value)
      return (count ?? 0) > 0
    case "UNTIL":
      until = Libical.time(value)
      return until != nil
    case "WKST":
      weekStart = Self.weekdayNames.firstIndex(of: value) ?? -1
      return weekStart >= 0
    case "BYDAY":
      weekdays = items.sorted()
      return !items.isEmpty
    default:
      let numbers = items.compactMap { Int($0) }
      guard let list = List(rawValue: name), !items.isEmpty, numbers.count == items.count else {
        return false
      }
      lists[list] = Set(numbers).sorted()
      return numbers.allSatisfy(list.allows)
    }
  }

  private var partsAgree: Bool {
    guard count == nil || until == nil, weekdays.allSatisfy(allows(weekday:)) else { return false }
    if frequency.isWithinDay { return lists.isEmpty && weekdays.isEmpty }
    let misplaced: [List] =
      switch frequency {
      case .yearly: []
      case .weekly: [.monthDays, .yearDays, .weeks]
      default: [.yearDays, .weeks]
      }
    return misplaced.allSatisfy { lists[$0] == nil }
  }

  private func allows(weekday: String) -> Bool {
    guard Self.weekdayNames.contains(String(weekday.suffix(2))) else { return false }
    let place = weekday.dropLast(2)
    if place.isEmpty { return true }
    guard let number = Int(place), [.monthly, .yearly].contains(frequency) else { return false }
    let isInMonth = frequency == .monthly || lists[.months] != nil
    return (1...(isInMonth ? 5 : 53)).contains(number.magnitude)
  }
}
