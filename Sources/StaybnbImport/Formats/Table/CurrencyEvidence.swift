import StaybnbCore

/// Holds the currencies that cells name against one another, and against the catalogue's.
struct CurrencyEvidence {
  /// Why the currency cannot change, or nil where the catalogue is empty and none was given.
  private let fixedBy: String?
  /// The narrowest mark so far.
  private var earlier: (mark: CurrencyMark, line: Int)?

  init(isGiven: Bool = false, hasStays: Bool = false) {
    fixedBy =
      hasStays
      ? "; a catalogue has one currency, so give --db another file"
      : isGiven ? "; correct --currency, or leave it out" : nil
  }

  /// The currency that `mark` settles, or nil where it may be several, `current` among them.
  mutating func currency(after mark: CurrencyMark, line: Int, current: Currency) throws -> Currency?
  {
    if let earlier, !earlier.mark.currencies.contains(where: mark.currencies.contains) {
      throw ReadError(
        "the price is in \(mark.text), but line \(earlier.line) has \(earlier.mark.text); a "
          + "catalogue has one currency, so convert the prices, or import each with its own --db",
        line: line)
    }
    if mark.currencies.count < earlier?.mark.currencies.count ?? .max { earlier = (mark, line) }
    let only = mark.currencies.count == 1 ? mark.currencies.first : nil
    if mark.currencies.contains(current) { return only }
    if let fixedBy {
      throw ReadError(
        "the price is in \(mark.text), but the catalogue's are in \(current)\(fixedBy)", line: line)
    }
    if let only { return only }
    let codes = mark.currencies.map(\.code).joined(separator: " or ")
    throw ReadError("\(mark.text) may be \(codes); say which with --currency", line: line)
  }
}
