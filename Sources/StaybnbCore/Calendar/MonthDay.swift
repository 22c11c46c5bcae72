/// A day of any year, such as 1 July. As text it is `MM-DD`.
package struct MonthDay: Hashable, Sendable, LosslessStringConvertible {
  /// 1 January 2000. That year has every month and day.
  private static let leapNewYear = Day(number: 10_957)
  private static let leapDayOrdinal = 60

  /// Its number in a leap year, from 1 to 366.
  package let ordinal: Int

  package init(_ day: Day) {
    ordinal =
      Self.leapNewYear.days(until: Day(year: 2000, month: day.month, day: day.day) ?? day) + 1
  }

  package init?(_ text: String) {
    guard let day = Day("2000-" + text) else { return nil }
    self.init(day)
  }

  /// The same month and day in 2000.
  package var inLeapYear: Day { Self.leapNewYear.adding(days: ordinal - 1) }

  package var description: String { String(inLeapYear.description.suffix(5)) }

  /// How many days from this one on have consecutive ordinals in every year. They may jump at
  /// 29 February, and do at New Year.
  var daysUntilJump: Int { (ordinal < Self.leapDayOrdinal ? Self.leapDayOrdinal : 367) - ordinal }
}
