import StaybnbCore

/// The words that hosts' tables use in one language. Each text is a list with commas, in which
/// case, accents and punctuation make no difference. The words for amenities are in `AmenityWords`.
struct Vocabulary {
  /// Headings after a bar are vaguer, and give way to those before it. A location's headings are
  /// in order from the narrowest.
  let headings: [TableField: String]
  /// Of several headings for one field, the first is read.
  let seasonHeadings: [SeasonColumns.Field: String]
  /// Headings for a season's end whose own night is in the season.
  let lastNight: String
  /// Words that may stand around a heading: for a count, for a limit, and for "name".
  let counters: String
  let limits: String
  let names: String
  let categories: [StayCategory: String]
  /// What may follow a count, as in "6 people".
  let units: [ListingField: String]
  let yes: String
  let no: String
  /// Other answers that mean yes, under an amenity.
  let offered: String
  /// A fee that is not charged.
  let free: String
  /// The first cell of a row that adds up other rows.
  let sums: String
  /// From January, and from Monday.
  let months: String
  let weekdays: String

  /// Where languages differ on a word, the earlier one decides.
  static let all = [english, portuguese, spanish, french, german, italian, dutch]

  /// The keys of a list's words.
  static func keys(in list: some StringProtocol) -> [String] {
    list.split(separator: ",").map { TableHeader.key(String($0)) }.filter { !$0.isEmpty }
  }

  /// The keys of one list in every language.
  static func keys(_ list: (Vocabulary) -> String?) -> [String] {
    all.compactMap(list).flatMap { keys(in: $0) }
  }
}

/// Looking words up, whatever their language.
extension Vocabulary {
  private static let truths = Dictionary(
    keys(\.yes).map { ($0, true) } + keys(\.no).map { ($0, false) }
  ) { first, _ in first }
  private static let signs = [
    "1": true, "✓": true, "✔": true, "✔️": true, "✅": true, "0": false, "✗": false, "❌": false,
  ]
  private static let freeKeys = Set(keys(\.free))
  private static let sumKeys = Set(keys(\.sums))
  private static let categoriesByKey = Dictionary(
    all.flatMap {
      $0.categories.flatMap { category, list in keys(in: list).map { ($0, category) } }
    }
  ) { first, _ in first }

  /// Nil unless the text is just a yes or a no.
  static func truth(_ text: String) -> Bool? {
    text.utf8.count > 12 ? nil : signs[text] ?? truths[TableHeader.key(text)]
  }

  static func isFree(_ text: String) -> Bool { freeKeys.contains(TableHeader.key(text)) }

  static func isSum(_ text: String) -> Bool {
    text.utf8.first?.isLetter == true && text.utf8.count < 20
      && sumKeys.contains(TableHeader.key(text))
  }

  static func category(named text: String) -> StayCategory? {
    categoriesByKey[TableHeader.key(text)]
  }

  static func isUnit(_ word: String, of field: ListingField) -> Bool {
    unitKeys[field]?.contains(TableHeader.key(word)) == true
  }

  private static let unitKeys = Dictionary(
    uniqueKeysWithValues: english.units.keys.map { field in (field, Set(keys { $0.units[field] })) }
  )

  /// From 0 for January, by a name or its first letters.
  static func month(startingWith start: String) -> Int? { position(of: start, in: monthKeys) }

  /// From 0 for Monday, by a name, its first letters or its plural.
  static func weekday(startingWith start: String) -> Int? { position(of: start, in: weekdayKeys) }

  private static let monthKeys = all.map { keys(in: $0.months) }
  private static let weekdayKeys = all.map { keys(in: $0.weekdays).map { $0 + "s" } }

  /// English decides where it can. Otherwise the languages must agree: "di" is Sunday in French,
  /// and Tuesday in German.
  private static func position(of start: String, in languages: [[String]]) -> Int? {
    let key = TableHeader.key(start)
    let fits = languages.map { names in names.indices.filter { names[$0].hasPrefix(key) } }
    let positions = Set(fits[0].isEmpty ? Array(fits.joined()) : fits[0])
    return positions.count == 1 ? positions.first : nil
  }
}
