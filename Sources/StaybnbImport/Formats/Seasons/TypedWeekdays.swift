import StaybnbCore

/// Days of the week as people type them: `Sat`, `Fridays or Saturdays`, `Fri-Mon`, `any`.
package enum TypedWeekdays {
  package static let expectedText = "days of the week, such as sat or fri,sat"

  private static let everyDay: Set = ["any", "anyday", "all", "daily", "everyday", "flexible"]
  private static let fillers: Set = [
    "and", "or", "only", "e", "ou", "y", "o", "et", "und", "oder", "en", "of", "feira",
  ]

  /// Empty for any day. Nil where a word is not a day.
  package static func days(in text: String) -> Set<Weekday>? {
    if everyDay.contains(TableHeader.key(text)) { return [] }
    let words = text.lowercased().flatMap { "-–—".contains($0) ? " to " : String($0) }
      .split { !$0.isLetter && !$0.isNumber }.map { String($0) }
    var rest = words.filter { !fillers.contains($0) }[...]
    var days = Set<Weekday>()
    while let word = rest.popFirst() {
      guard let first = day(named: word) else { return nil }
      var last = first
      if rest.first == "to" {
        guard let end = rest.dropFirst().first.flatMap(day) else { return nil }
        (last, rest) = (end, rest.dropFirst(2))
      }
      for offset in 0...(last.rawValue - first.rawValue + 7) % 7 {
        days.insert(Weekday.allCases[(first.rawValue + offset) % 7])
      }
    }
    return days.isEmpty ? nil : days.count == 7 ? [] : days
  }

  /// Takes a name in lower case, its plural, or two or more of its first letters.
  static func day(named word: String) -> Weekday? {
    guard word.count > 1, word.first?.isLetter == true else { return nil }
    return Vocabulary.weekday(startingWith: word).map { Weekday.allCases[$0] }
  }
}
