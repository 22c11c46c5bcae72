import StaybnbCore

/// What a number's format in a workbook says it is. Only the format tells a date from a count.
enum CellFormat: Equatable {
  case percent, time
  /// A date that shows no year is one for each year, as its typist meant it.
  case date(hasYear: Bool)
  /// With any words around it, as in `£90 per week`, and with the zeros of `007` and `10.30`.
  case number(before: String, after: String, width: Int, hasCents: Bool)

  static let plain = number(before: "", after: "", width: 0, hasCents: false)

  /// The built-in formats for money show the reader's own currency, and so name none.
  init(builtIn number: Int) {
    self =
      switch number {
      case 2, 4: .number(before: "", after: "", width: 0, hasCents: true)
      case 9, 10: .percent
      case 16: .date(hasYear: false)
      case 14, 15, 17, 22, 27...31, 36, 50...58: .date(hasYear: true)
      case 18...21, 32...35, 45...47: .time
      default: .plain
      }
  }

  /// Reads a code such as `#,##0.00\ [$€-816]`, as far as it is for positive numbers.
  init(code: String) {
    var (rest, symbols, words) = (code.prefix(255), "", "")
    var before: String?
    func take(until end: Character) -> Substring {
      let part = rest.prefix { $0 != end }
      rest = rest.dropFirst(part.count + 1)
      return part
    }
    while let character = rest.popFirst(), character != ";" {
      switch character {
      case "\"": words += take(until: "\"")
      case "\\": words += rest.popFirst().map(String.init) ?? ""
      case "_", "*": _ = rest.popFirst()
      case "[":
        let part = take(until: "]")
        if part.first == "$" { words += part.dropFirst().prefix { $0 != "-" } }
      case _ where character.isCurrencySymbol: words.append(character)
      case " ", "-": words.append(character)
      default:
        // Words among the digits, such as a space for thousands, are no part of the value.
        (before, words) = (before ?? words, "")
        symbols += character.lowercased()
      }
    }
    self.init(symbols: symbols, before: before ?? "", after: words)
  }

  private init(symbols: String, before: String, after: String) {
    let isNumber = symbols.contains { $0 == "0" || $0 == "#" }
    if !isNumber, symbols.contains(where: { $0 == "d" || $0 == "y" }) {
      self = .date(hasYear: symbols.contains("y"))
    } else if symbols.contains("h") {
      self = .time
    } else if symbols.contains("%") {
      self = .percent
    } else {
      let isPadded = (2...20).contains(symbols.count) && symbols.allSatisfy { $0 == "0" }
      self = .number(
        before: before, after: after, width: isPadded ? symbols.count : 0,
        hasCents: symbols.hasSuffix(".00"))
    }
  }

  /// A cell's stored number as text that reads only one way. What is no number is passed on.
  func text(of stored: String, startsIn1904: Bool) -> String {
    guard let number = Double(stored), number.isFinite else { return stored }
    switch self {
    case .percent: return Self.plain((number * 1e8).rounded() / 1e6, stored: "") + "%"
    case .number(let before, let after, let width, let hasCents):
      var digits = Self.plain(number, stored: stored)
      if hasCents, digits.utf8.dropLast().last == .point { digits += "0" }
      if self == .plain { return digits }
      let zeros = String(repeating: "0", count: number < 0 ? 0 : max(0, width - digits.utf8.count))
      return (before + zeros + digits + after).trimmed
    case .time, .date:
      guard (0..<2_900_000).contains(number) else { return stored }
      let (days, minutes) = Int((number * 1440).rounded()).quotientAndRemainder(dividingBy: 1440)
      let time = TypedTime.text(hour: minutes / 60, minute: minutes % 60)
      guard case .date(let hasYear) = self else { return time }
      let day = Day(number: days - (startsIn1904 ? 24_107 : 25_569))
      guard hasYear else { return "\(day.day) \(day.monthText.prefix(3))" }
      return minutes == 0 ? day.description : "\(day) \(time)"
    }
  }

  /// A long id keeps its digits.
  private static func plain(_ number: Double, stored: String) -> String {
    if !stored.isEmpty, stored.utf8.allSatisfy(\.isDigit) { return stored }
    if abs(number) < 1e15, let whole = Int(exactly: number) { return String(whole) }
    return CSVText.unmistakable(number.description)
  }
}
