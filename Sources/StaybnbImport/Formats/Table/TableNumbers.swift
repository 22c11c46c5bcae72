import StaybnbCore

/// Rewrites one table's numbers plainly. What it cannot read it passes on, to be reported.
struct TableNumbers {
  private let chosen: DecimalMark?
  /// The decimal marks that the table's amounts, and its coordinates, have shown.
  private var amountMarks = Set<DecimalMark>()
  private var coordinateMarks = Set<DecimalMark>()

  init(chosen: DecimalMark?) {
    self.chosen = chosen
  }

  /// `amounts` and `coordinates` are the positions of such columns.
  mutating func learn(from firstRows: [CSVRow], amounts: [Int], coordinates: [Int] = []) {
    for row in firstRows {
      for case let cell? in amounts.map(row.value) {
        let number = CurrencyMark.split(amount: cell).flatMap { TypedNumber($0.digits) }
        if let mark = number?.decimalMark { amountMarks.insert(mark) }
      }
      for case let cell? in coordinates.map(row.value) {
        if cell.utf8.contains(.comma) { coordinateMarks.insert(.comma) }
        if cell.utf8.contains(.point) { coordinateMarks.insert(.point) }
      }
    }
  }

  /// Throws where nothing says whether `1.250` is over a thousand.
  ///
  /// Coordinates are often pasted in from a map, so they alone never make it one and a quarter.
  /// Nor does anybody write a sign of euros or dollars before three decimals.
  mutating func amount(_ text: String, sign: CurrencyMark?, line: Int, notes: RowNotes) throws
    -> String
  {
    if Self.isPlain(text) {
      if text.utf8.contains(.point) { amountMarks.insert(.point) }
      return text
    }
    guard let number = TypedNumber(text) else { return text }
    if let mark = number.decimalMark { amountMarks.insert(mark) }
    guard let mark = number.doubtfulMark else { return number.plain }
    if let chosen { return mark == chosen ? number.plain : number.whole }
    if amountMarks == [mark] {
      notes.warn("an amount was read as having three decimals; see --decimal", value: text)
      return number.plain
    }
    if partsThousands(mark) || sign?.currencies.allSatisfy({ $0.decimals < 3 }) == true {
      return number.whole
    }
    let other: DecimalMark = mark == .point ? .comma : .point
    throw ReadError(
      "the amount \(text) can be read in two ways; pass --decimal \(other) for \(number.whole), "
        + "or --decimal \(mark) if it has three decimals", line: line)
  }

  /// A whole number, in which a doubtful mark parts thousands unless only zeros follow it.
  func count(_ text: String) -> String {
    if Self.isPlain(text) { return text }
    guard let number = TypedNumber(text) else { return Self.decimal(text) }
    guard let mark = number.doubtfulMark else { return number.plain }
    return partsThousands(mark) || !text.hasSuffix("000") ? number.whole : number.plain
  }

  /// Takes away what a spreadsheet does to an id that it holds for a number.
  func id(_ text: String) -> String {
    if Self.isPlain(text) { return text }
    if text.hasSuffix(",0") || text.hasSuffix(",00") || text.utf8.contains(UInt8(ascii: "+")) {
      if Double(Self.decimal(text)) != nil { return Self.decimal(text) }
    }
    guard let number = TypedNumber(text) else { return text }
    if let mark = number.doubtfulMark { return partsThousands(mark) ? number.whole : text }
    return number.decimalMark == nil || text.utf8.count > number.plain.utf8.count
      ? number.plain : text
  }

  /// A number that never reaches a thousand, so that a comma is its decimal mark.
  static func decimal(_ text: String) -> String {
    text.withBytes { $0.contains(.comma) }
      ? String(utf8: text.utf8.map { $0 == .comma ? .point : $0 }) : text
  }

  /// `6 people` is `6`, but `1 week` is no number of nights.
  static func withoutUnit(_ text: String, of field: ListingField) -> String {
    guard text.withBytes({ $0.last?.isDigit == false }) else { return text }
    let lowered = text.lowercased()
    if field == .bedrooms, ["studio", "estudio"].contains(TableHeader.key(text)) { return "0" }
    let number = lowered.prefix { !$0.isLetter }
    let counted: ListingField =
      field == .includedGuests ? .guests : field == .maxNights ? .minNights : field
    let isUnit = Vocabulary.isUnit(String(lowered.dropFirst(number.count)), of: counted)
    return isUnit && !number.isEmpty ? String(number).trimmed : text
  }

  private func partsThousands(_ mark: DecimalMark) -> Bool {
    if let chosen { return mark != chosen }
    let known = amountMarks.isEmpty ? coordinateMarks : amountMarks
    return !known.isEmpty && !known.contains(mark)
  }

  /// Digits, with any number of decimals but three: the commonest cells, which need no work.
  private static func isPlain(_ text: String) -> Bool {
    text.withBytes { bytes in
      guard let end = bytes.firstIndex(where: { !$0.isDigit }) else { return true }
      let fraction = bytes[(end + 1)...]
      return bytes[end] == .point && fraction.count != 3 && fraction.allSatisfy { $0.isDigit }
    }
  }
}
