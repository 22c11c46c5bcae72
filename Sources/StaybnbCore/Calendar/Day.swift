/// A day of the Gregorian calendar from year 1 to 9999, with no time and no time zone.
///
/// As text and in JSON it is `YYYY-MM-DD`.
public struct Day: Hashable, Comparable, Sendable, TextCodable {
  package static let expectedText = "a real date written as YYYY-MM-DD"
  private static let numbers = -719_162...2_932_896

  package static let last = Day(number: numbers.upperBound)

  /// Days since 1 January 1970.
  package let number: Int

  /// Makes a day from days since 1 January 1970, kept within the years 1 to 9999.
  package init(number: Int) {
    self.number = min(max(number, Self.numbers.lowerBound), Self.numbers.upperBound)
  }

  /// Makes a day, or nil where the calendar has no such day.
  public init?(year: Int, month: Int, day: Int) {
    guard (1...9999).contains(year), (1...12).contains(month), day >= 1,
      day <= Self.daysBefore(month: month + 1, of: year) - Self.daysBefore(month: month, of: year)
    else { return nil }
    self.init(number: Self.newYear(year) + Self.daysBefore(month: month, of: year) + day - 1)
  }

  /// Reads `YYYY-MM-DD`, or returns nil.
  public init?(_ text: String) {
    guard text.utf8.count == 10 else { return nil }
    var digits = 0
    for (offset, byte) in text.utf8.enumerated() {
      if offset == 4 || offset == 7 {
        guard byte == UInt8(ascii: "-") else { return nil }
      } else {
        guard byte &- UInt8(ascii: "0") <= 9 else { return nil }
        digits = digits * 10 + Int(byte - UInt8(ascii: "0"))
      }
    }
    self.init(year: digits / 10_000, month: digits / 100 % 100, day: digits % 100)
  }

  /// The year.
  public var year: Int {
    var year = 1972 + number * 400 / 146_097
    while Self.newYear(year) > number { year -= 1 }
    return year
  }

  /// The month, from 1 to 12.
  public var month: Int {
    let year = year
    let sinceNewYear = number - Self.newYear(year)
    return (1...12).last { Self.daysBefore(month: $0, of: year) <= sinceNewYear } ?? 1
  }

  /// The day of the month, from 1.
  public var day: Int { number - Self.newYear(year) - Self.daysBefore(month: month, of: year) + 1 }

  /// The day of the week, from 0 for Monday to 6 for Sunday.
  package var weekday: Int { (number - Self.numbers.lowerBound) % 7 }

  package var firstOfMonth: Day { adding(days: 1 - day) }

  /// `YYYY-MM-DD`.
  public var description: String {
    func padded(_ value: Int, _ limit: Int) -> Substring { String(value + limit).dropFirst() }
    return "\(padded(year, 10_000))-\(padded(month, 100))-\(padded(day, 100))"
  }

  /// The day `days` later, or earlier if negative, kept within the years 1 to 9999.
  public func adding(days: Int) -> Day {
    Day(number: number + min(max(days, -Self.numbers.count), Self.numbers.count))
  }

  /// How many days later `other` is.
  public func days(until other: Day) -> Int { other.number - number }

  /// Orders days by time.
  public static func < (left: Day, right: Day) -> Bool { left.number < right.number }

  private static func newYear(_ year: Int) -> Int {
    let past = year - 1
    return numbers.lowerBound + past * 365 + past / 4 - past / 100 + past / 400
  }

  private static let daysBeforeMonth = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365]

  private static func daysBefore(month: Int, of year: Int) -> Int {
    let isLeapYear = newYear(year + 1) - newYear(year) == 366
    return daysBeforeMonth[month - 1] + (isLeapYear && month > 2 ? 1 : 0)
  }
}

extension Day: Codable {
  /// Reads `YYYY-MM-DD`.
  public init(from decoder: any Decoder) throws { self = try .decodeText(from: decoder) }

  /// Writes `YYYY-MM-DD`.
  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}
