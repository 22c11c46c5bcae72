/// A day of the week. As text it is `mon` to `sun`; whole names are read too, in any case.
package enum Weekday: Int, CaseIterable, Comparable, Sendable, TextCodable {
  case monday, tuesday, wednesday, thursday, friday, saturday, sunday

  package static let expectedText = "mon, tue, wed, thu, fri, sat or sun"

  package init(of day: Day) {
    self = Self.allCases[day.weekday]
  }

  package init?(_ text: String) {
    let text = text.lowercased()
    let match = Self.allCases.first { $0.description == text || $0.title.lowercased() == text }
    guard let match else { return nil }
    self = match
  }

  /// Whether the night that begins on it takes a weekend price.
  package var hasWeekendNight: Bool { self == .friday || self == .saturday }

  /// Such as "Saturday".
  package var title: String { Day.weekdayNames[rawValue] }

  package var description: String { title.prefix(3).lowercased() }

  package static func < (left: Weekday, right: Weekday) -> Bool { left.rawValue < right.rawValue }
}
