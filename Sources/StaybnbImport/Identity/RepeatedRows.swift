import StaybnbCore

/// Finds the rows with no id that only say again what an earlier row of their file has said.
struct RepeatedRows {
  /// Hashes of the cells that are no part of a stay, and may yet tell rows apart.
  struct OtherCells {
    private static let dateHeadings = Set(
      Vocabulary.keys(
        in: """
          date, week, month, year, data, fecha, datum, semana, semaine, Woche, settimana, mês, mois, \
          Monat, mese, maand
          """) + Vocabulary.keys { $0.seasonHeadings[.name] })

    private(set) var dates = 0
    private(set) var rest = 0

    init() {}

    init(of row: CSVRow, at positions: [Int], under header: TableHeader) {
      var (dates, rest) = (Hasher(), Hasher())
      for position in positions {
        guard let cell = row.value(at: position) else { continue }
        if Self.dateHeadings.contains(TableHeader.key(header.names[position]))
          || TypedDate.isDate(cell)
        {
          dates.combine(cell)
        } else {
          rest.combine(position)
          rest.combine(cell)
        }
      }
      (self.dates, self.rest) = (dates.finalize(), rest.finalize())
    }
  }

  /// What may go with a date.
  private static let seasonal: [ListingField] = [.pricePerNight, .minNights, .maxNights]
  /// The rest, but for those that the home and the other cells stand for.
  private static let lasting = ListingField.allCases.filter {
    !(seasonal + [.title, .latitude, .longitude, .checkInTime, .checkOutTime]).contains($0)
  }

  private var earlier: [Int: (line: Int32, dates: Int32, terms: Int32)] = [:]

  /// Throws a `RowProblem` for a repeat. Returns the earlier row's line where the two differ only in
  /// a date and a price.
  mutating func lineWithOtherDate(than row: StayRow) throws -> Int? {
    var (home, terms) = (Hasher(), Hasher())
    home.combine(row.home)
    home.combine(row.record.otherCells.rest)
    home.combine(row.record.ticks)
    for field in Self.lasting { home.combine(row.record[field]) }
    terms.combine(row.required.price)
    for field in Self.seasonal.dropFirst() { terms.combine(row.record[field]) }
    let mine = (
      line: Int32(clamping: row.line),
      dates: Int32(truncatingIfNeeded: row.record.otherCells.dates),
      terms: Int32(truncatingIfNeeded: terms.finalize())
    )
    let key = home.finalize()
    guard let first = earlier[key] else {
      earlier[key] = mine
      return nil
    }
    guard first.dates == mine.dates else { return Int(first.line) }
    guard first.terms == mine.terms else { return nil }
    throw RowProblem(
      "it repeats an earlier row; if they are two homes, give each an id",
      value: "the same as line \(first.line)")
  }
}
