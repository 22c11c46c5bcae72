import StaybnbCore

/// What a clock and a calendar show, in no particular zone. It stays within the years 1 to 9999.
struct WallTime: Hashable, Comparable {
  static let hour = 3600
  static let day = 24 * hour
  private static let range = Day(number: .min).number * day...(Day.last.number + 1) * day - 1

  /// Seconds since the clock showed the start of 1970.
  let seconds: Int

  init(seconds: Int) {
    self.seconds = min(max(seconds, Self.range.lowerBound), Self.range.upperBound)
  }

  /// The midnight with which a day starts.
  init(_ day: Day) {
    self.init(seconds: day.number * Self.day)
  }

  /// The last second of a day.
  init(endOf day: Day) {
    self.init(seconds: (day.number + 1) * Self.day - 1)
  }

  /// Seconds since midnight.
  var timeOfDay: Int { (seconds - Self.range.lowerBound) % Self.day }

  var date: Day { Day(number: (seconds - timeOfDay) / Self.day) }

  func adding(_ more: Int) -> WallTime { WallTime(seconds: seconds + more) }

  /// How many seconds later `other` is.
  func seconds(until other: WallTime) -> Int { other.seconds - seconds }

  static func < (left: WallTime, right: WallTime) -> Bool { left.seconds < right.seconds }
}
