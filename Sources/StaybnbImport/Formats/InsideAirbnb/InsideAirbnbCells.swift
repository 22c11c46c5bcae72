import StaybnbCore

/// Inside Airbnb's ways of writing a value. What they cannot read they pass on, to be reported.
enum InsideAirbnbCells {
  /// Older files rate from 20 to 100, newer ones from 1 to 5, and 0 is no rating.
  static func rating(_ text: String) -> String? {
    guard let score = Double(text) else { return text }
    if score == 0 { return nil }
    return (20...100).contains(score) ? String(score / 20) : text
  }

  /// Reads "1.5 shared baths" and "Half-bath".
  static func bathrooms(_ text: String) -> String? {
    if text.utf8.first?.isDigit == true { return String(text.prefix { $0 != " " }) }
    return text.lowercased().hasSuffix("half-bath") ? "0.5" : text
  }

  static func host(_ name: String, since: String?, isSuperhost: String?) -> JSONValue {
    if since == nil, isSuperhost == nil { return .string(name) }
    let year = since?.split { !$0.isNumber }.first { $0.count == 4 }
    let isMarked = isSuperhost.flatMap(Vocabulary.truth).map(JSONValue.bool)
    return .object([
      JSONValue.Member(name: "name", value: .string(name)),
      JSONValue.Member(
        name: "since", value: (year.map { String($0) } ?? since).map(JSONValue.string) ?? .null),
      JSONValue.Member(name: "isSuperhost", value: isMarked ?? .null),
    ])
  }

  /// The year in which a host began, from the time that they had hosted for on a day.
  static func firstYear(years: String, months: String?, on day: Day) -> String? {
    guard let years = NumberText.integer(years), (0...200).contains(years) else { return nil }
    let isEarlier = months.flatMap(NumberText.integer).map { $0 % 12 >= day.month } ?? false
    return String(day.year - years - (isEarlier ? 1 : 0))
  }

  /// The currency of the JSON that a price was taken from.
  static func currency(inQuote text: String) -> CurrencyMark? {
    TypedList.json(text).flatMap { ($0["quote"] ?? $0)["currency"]?.text }.flatMap(
      CurrencyMark.init)
  }

  /// Reads `{TV,"Wireless Internet"}` or a JSON array. Some months' files have an empty list in
  /// every row, so an empty list says nothing.
  static func amenities(_ text: String) -> JSONValue? {
    guard text.hasPrefix("[") && !text.hasPrefix("['") || text.hasPrefix("{") else {
      return .array(TypedList.items(in: text, of: .amenities, under: "amenities"))
    }
    guard let items = list(Array(text.utf8)[...]) else { return .string(text) }
    let named = items.filter { $0.text?.hasPrefix("translation missing") != true }
    return named.isEmpty ? nil : .array(named)
  }

  private static func list(_ bytes: ArraySlice<UInt8>) -> [JSONValue]? {
    guard bytes.first == UInt8(ascii: "{"), bytes.last == UInt8(ascii: "}") else {
      return (try? JSONParser.parse(bytes, line: 1))?.elements
    }
    var items: [JSONValue] = []
    var item: [UInt8] = []
    var (isQuoted, isEscaped) = (false, false)
    for byte in bytes.dropFirst().dropLast() + [.comma] {
      switch byte {
      case _ where isEscaped:
        item.append(byte)
        isEscaped = false
      case .backslash: isEscaped = true
      case .quote: isQuoted.toggle()
      case .comma where !isQuoted:
        if !item.isEmpty { items.append(.string(String(utf8: item))) }
        item.removeAll(keepingCapacity: true)
      default: item.append(byte)
      }
    }
    return isQuoted ? nil : items
  }
}
