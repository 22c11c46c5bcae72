import StaybnbCore

/// Reads the rows of a table of seasons, as people type and save them.
struct SeasonRows {
  private let columns: SeasonColumns
  private let session: ImportSession
  private let endsOnLastNight: Bool
  private var numbers: TableNumbers
  private var dates: TableDates

  /// `firstRows` may show how the table writes its amounts and dates.
  init(_ columns: SeasonColumns, firstRows: [CSVRow], session: ImportSession) throws {
    (self.columns, self.session, endsOnLastNight) = (columns, session, columns.endsOnLastNight)
    let amounts = [columns[.price], columns[.weekendPrice]].compactMap { $0 }
    numbers = TableNumbers(chosen: session.options.tables.decimalMark)
    numbers.learn(from: firstRows, amounts: amounts)
    dates = TableDates(chosen: session.options.tables.dateOrder)
    for case let position? in [columns[.from], columns[.until]] {
      dates.learn(from: firstRows.map { $0[position] })
    }
    for position in amounts {
      guard let mark = CurrencyMark.split(heading: columns.header.names[position])?.mark else {
        continue
      }
      try session.noteCurrency(mark, line: columns.header.line)
    }
  }

  /// Throws a `RowProblem` that names the field at fault.
  mutating func season(in row: CSVRow) throws -> (stay: Listing.ID, season: Season) {
    let name = try CSVText.unguarded(required(.stay, in: row))
    let stay = try session.stays.stay(withID: numbers.id(name), orTitle: name)
    if let currency = cell(.currency, in: row) {
      try session.noteCurrency(CurrencyMark(cell: currency), line: row.line)
    }
    let from = try dates.edge(in: required(.from, in: row), field: "from")
    let end = try dates.edge(in: required(.until, in: row), field: "until")
    let season = try Season(
      name: cell(.name, in: row).map { CSVText.unguarded($0).singleLine }, from: from,
      until: endsOnLastNight ? end.next : end, price: amount(.price, in: row),
      weekendPrice: amount(.weekendPrice, in: row), minNights: minNights(in: row),
      arrivalDays: arrivalDays(in: row))
    let faults = Rates(seasons: [season]).typedFaults
    guard faults.isEmpty else {
      throw RowProblem(all: faults.map { RowProblem("\($0.field) must be \($0.expectation)") })
    }
    if season.price == nil, columns[.price] != nil {
      session.notes.assume("no price, so the season only limits the stays that begin in it")
    }
    return (stay, season)
  }

  private func cell(_ field: SeasonColumns.Field, in row: CSVRow) -> String? {
    columns[field].flatMap(row.value)
  }

  private func required(_ field: SeasonColumns.Field, in row: CSVRow) throws -> String {
    guard let cell = cell(field, in: row) else { throw RowProblem("\(field) is empty") }
    return cell
  }

  private mutating func amount(_ field: SeasonColumns.Field, in row: CSVRow) throws -> Amount? {
    guard let cell = cell(field, in: row) else { return nil }
    if let (digits, mark) = CurrencyMark.split(amount: cell) {
      if let mark { try session.noteCurrency(mark, line: row.line) }
      let plain = try numbers.amount(digits, sign: mark, line: row.line, notes: session.notes)
      if let amount = NumberText.amount(plain) { return amount }
    }
    throw RowProblem("\(field) is not an amount for one night, such as 120.50", value: cell)
  }

  private func minNights(in row: CSVRow) throws -> Int? {
    guard let cell = cell(.minNights, in: row) else { return nil }
    let plain = numbers.count(TableNumbers.withoutUnit(cell, of: .minNights))
    guard let nights = NumberText.integer(plain) else {
      throw RowProblem("minNights is not a whole number of nights", value: cell)
    }
    return nights
  }

  private func arrivalDays(in row: CSVRow) throws -> Set<Weekday> {
    guard let cell = cell(.arrivalDays, in: row) else { return [] }
    guard let days = TypedWeekdays.days(in: cell) else {
      throw RowProblem("arrivalDays is not \(TypedWeekdays.expectedText)", value: cell)
    }
    return days
  }
}
