import StaybnbCore

/// A currency's sign or code, as it stands in a cell or a heading.
struct CurrencyMark {
  /// The signs that Staybnb does not write itself, or that several currencies share.
  private static let otherSigns = [
    "$": "USD AUD CAD NZD SGD HKD TWD MXN BRL ARS CLP COP UYU DOP BBD BSD BZD FJD JMD TTD XCD NAD",
    "us$": "USD", "au$": "AUD", "ca$": "CAD", "kr": "SEK NOK DKK ISK", "zł": "PLN", "kč": "CZK",
    "ft": "HUF", "fr": "CHF", "lei": "RON", "₽": "RUB", "rs": "INR PKR LKR NPR MUR", "円": "JPY",
    "￥": "JPY CNY", "元": "CNY TWD", "euro": "EUR", "euros": "EUR", "sfr": "CHF", "tl": "TRY",
    "đ": "VND", "s/": "PEN", "лв": "BGN", "baht": "THB", "บาท": "THB", "원": "KRW",
  ]

  /// Codes that are these words unless written in capitals, as in `Price, all in`.
  private static let words: Set = ["all", "All", "top", "Top"]

  /// What may follow a price and changes nothing. `pw` and `pp` would.
  private static let nightly = [
    "pernight", "/night", "anight", "nightly", "/nt", "p/n", "pn", "/nacht", "pronacht", "/nuit",
    "/noche", "/noite", "/notte", "pornoite", "pornoche", "parnuit", "lanuit", "anotte", "pernotte",
    "pernacht",
  ]

  static let unknown = "the currency is not a code such as EUR"

  private static let signs = Dictionary(grouping: Currency.withSigns) { $0.prefix.lowercased() }
    .merging(otherSigns.mapValues { $0.split(separator: " ").compactMap { Currency("\($0)") } }) {
      _, shared in shared
    }

  let text: String
  /// The currencies that it may stand for.
  let currencies: [Currency]

  init?(_ text: String) {
    // The point of `Rs.50` ends a word, but that of `€.50` starts the number.
    let isAbbreviated =
      text.hasSuffix(".") && text.count > 2 && text.dropLast().allSatisfy(\.isLetter)
    if Self.words.contains(text) { return nil }
    let sign = isAbbreviated ? String(text.dropLast()) : text
    guard let currencies = Self.signs[sign.lowercased()] ?? Currency(sign).map({ [$0] }) else {
      return nil
    }
    (self.text, self.currencies) = (text, currencies)
  }

  /// Reads the cell of a column of currencies, or throws a `RowProblem`.
  init(cell: String) throws {
    guard let mark = CurrencyMark(cell) else { throw RowProblem(Self.unknown, value: cell) }
    self = mark
  }

  /// Parts `€ 90`, `90,- EUR` or `$90 CAD a night`. Nil where other text stands around them.
  static func split(amount text: String) -> (digits: String, mark: CurrencyMark?)? {
    let bytes = text.utf8
    if bytes.allSatisfy({ $0.isDigit || $0 == .point || $0 == .comma }) { return (text, nil) }
    guard let first = bytes.firstIndex(where: \.isDigit),
      let last = bytes.lastIndex(where: \.isDigit)
    else { return nil }
    var after = String(utf8: bytes[bytes.index(after: last)...]).filter { !$0.isWhitespace }
    let dashes = after.dropFirst().prefix(while: "-–—".contains)
    if let mark = after.first, ".,:".contains(mark), !dashes.isEmpty {
      after.removeFirst(1 + dashes.count)
    }
    if let unit = nightly.first(where: after.lowercased().hasSuffix) {
      after = String(after.dropLast(unit.count))
    }
    var found: CurrencyMark?
    for word in [String(utf8: bytes[..<first]).filter { !$0.isWhitespace }, after] {
      if word.isEmpty { continue }
      guard let mark = CurrencyMark(word) else { return nil }
      if let found, !found.currencies.contains(where: mark.currencies.contains) { return nil }
      if mark.currencies.count < found?.currencies.count ?? .max { found = mark }
    }
    return (String(utf8: bytes[first...last]), found)
  }

  /// Parts `Price (€)`, `price_eur` or `Price in GBP`.
  static func split(heading: String) -> (name: String, mark: CurrencyMark)? {
    var words = heading.split { " _()[],/".contains($0) }.map(String.init)
    if let last = words.last, CurrencyMark(last) == nil, let sign = last.last, sign.isCurrencySymbol
    {
      words = words.dropLast() + [String(last.dropLast()), String(sign)]
    }
    guard let index = words.lastIndex(where: { CurrencyMark($0) != nil }),
      let mark = CurrencyMark(words[index])
    else { return nil }
    return (
      words.filter { ![mark.text, "in", "em", "en"].contains($0) }.joined(separator: " "), mark
    )
  }
}
