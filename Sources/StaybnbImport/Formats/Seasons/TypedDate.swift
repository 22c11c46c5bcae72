import Foundation
import StaybnbCore

/// A date as people type it and spreadsheets save it. One without a year is for each year.
package enum TypedDate: Equatable {
  /// `2027-07-01`, `2027/7/1 0:00`, `1 July 2027`, `01-Jul`.
  case certain(Season.Edge)
  /// `07-01`, which is MM-DD unless the host says otherwise.
  case monthAndDay(Int, Int)
  /// `01/07/2027` or `1.7.`, of which either number may be the month.
  case numbers(Int, Int, year: Int?)

  package static let expectedText =
    "a real date, such as 2030-07-01, or for each year 07-01 (MM-DD) or '1 Jul'"

  /// The date, where the text alone settles it.
  package static func edge(in text: String) -> Season.Edge? {
    TypedDate(text).flatMap { $0.isDoubtful ? nil : $0.edge(order: $0.evidentOrder) }
  }

  /// Whether the text is surely a date, with or without a time, and not a number such as `1.10`.
  static func isDate(_ text: String) -> Bool {
    guard (5..<40).contains(text.utf8.count), text.utf8.contains(where: \.isDigit),
      Double(text) == nil
    else { return false }
    let day = text.prefix { $0 != " " && $0 != "T" }
    return [text, String(day)].contains { text in
      let date = TypedDate(text)
      return date?.edge(order: date?.evidentOrder) != nil
    }
  }

  init?(_ text: String) {
    let text = Self.withoutMidnight(text.trimmed.lowercased())
    let words = text.split { " \u{A0}-–/.,".contains($0) }.map(Self.withoutOrdinalEnding)
      .filter { !["of", "de"].contains($0) && !Self.isOnlyWeekday($0) }
    let digits = words.filter { $0.utf8.count <= 8 && $0.utf8.allSatisfy(\.isDigit) }
    let date: TypedDate? =
      switch words.count - digits.count {
      case 0: Self.date(inNumbers: digits, text: text)
      case 1: Self.date(withMonthNameIn: words, digits: digits, text: text)
      default: nil
      }
    guard let date else { return nil }
    self = date
  }

  /// The only order in which the numbers can be a date.
  var evidentOrder: DateOrder? {
    guard case .numbers(let first, let second, _) = self, (first > 12) != (second > 12) else {
      return nil
    }
    return first > 12 ? .dayFirst : .monthFirst
  }

  /// Whether it is one date with the day first, and another with the month first.
  var isDoubtful: Bool {
    guard case .numbers(let first, let second, _) = self else { return false }
    return first != second && (1...12).contains(first) && (1...12).contains(second)
  }

  /// Nil where the calendar has no such day. With no `order`, the month is first.
  func edge(order: DateOrder?) -> Season.Edge? {
    func edge(_ first: Int, _ second: Int, year: Int?) -> Season.Edge? {
      let (month, day) = order == .dayFirst ? (second, first) : (first, second)
      return Self.edge(year: year, month: month, day: day)
    }
    return switch self {
    case .certain(let edge): edge
    case .monthAndDay(let first, let second): edge(first, second, year: nil)
    case .numbers(let first, let second, let year): edge(first, second, year: year)
    }
  }

  private static func edge(year: Int?, month: Int, day: Int) -> Season.Edge? {
    Day(year: year ?? 2000, month: month, day: day).map {
      year == nil ? .yearly(MonthDay($0)) : .once($0)
    }
  }

  private static func date(inNumbers words: [String], text: String) -> TypedDate? {
    let values = words.compactMap { Int($0) }
    switch words.map(\.count) {
    case [8]:
      return edge(year: values[0] / 10_000, month: values[0] / 100 % 100, day: values[0] % 100)
        .map(certain)
    case let widths where widths.count == 3 && widths[0] == 4:
      return edge(year: values[0], month: values[1], day: values[2]).map(certain)
    case let widths where widths.count == 3:
      return year(words[2]).map { .numbers(values[0], values[1], year: $0) }
    case [2, 2] where text.contains("-"): return .monthAndDay(values[0], values[1])
    // A spreadsheet takes 1.10 for a number, and saves 1.1.
    case let widths where widths.count == 2 && (Double(text) == nil || widths[1] == 2):
      return text.contains(",") ? nil : .numbers(values[0], values[1], year: nil)
    default: return nil
    }
  }

  private static func date(withMonthNameIn words: [String], digits: [String], text: String)
    -> TypedDate?
  {
    guard let name = words.first(where: { !digits.contains($0) }), name.count >= 3,
      let month = Vocabulary.month(startingWith: name), (1...2).contains(digits.count)
    else { return nil }
    // Excel saves July 2027 as Jul-27.
    if digits.count == 1, words.first == name, text.contains("-") { return nil }
    let parts = digits[0].count == 4 ? digits.reversed() : digits
    let year = parts.dropFirst().first.map(year)
    guard let day = Int(parts[0]), year != .some(nil) else { return nil }
    return edge(year: year ?? nil, month: month + 1, day: day).map(certain)
  }

  /// Two digits below 20 are more likely a day, in a date that has its year first.
  private static func year(_ digits: String) -> Int? {
    guard let value = Int(digits) else { return nil }
    return digits.count == 4 ? value : digits.count == 2 && value >= 20 ? 2000 + value : nil
  }

  /// Any other time may be midnight in another zone, and so another day.
  private static func withoutMidnight(_ text: String) -> String {
    guard text.utf8.contains(UInt8(ascii: ":")) else { return text }
    return text.replacingOccurrences(
      of: #"[t\s](00?:00(:00(\.0+)?)?\s?(z|[+-]\d\d:?\d\d)?|12:00(:00)?\s?am)$"#, with: "",
      options: .regularExpression)
  }

  /// "Mar" is March, though it starts Tuesday in some languages.
  private static func isOnlyWeekday(_ word: String) -> Bool {
    TypedWeekdays.day(named: word) != nil
      && (word.count < 3 || Vocabulary.month(startingWith: word) == nil)
  }

  /// `1st` is `1`.
  private static func withoutOrdinalEnding(_ word: Substring) -> String {
    let isOrdinal =
      word.first?.isNumber == true && ["st", "nd", "rd", "th", "er"].contains(word.suffix(2))
    return String(isOrdinal ? word.dropLast(2) : word)
  }
}
