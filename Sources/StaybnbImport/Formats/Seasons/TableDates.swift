import StaybnbCore

/// Reads one table's dates. `01/07/2027` is read only where the host, or a date such as
/// `25/12/2027` in the same table, says which number is the month.
struct TableDates {
  private let chosen: DateOrder?
  /// The orders that the table's dates have shown.
  private var shown = Set<DateOrder>()

  init(chosen: DateOrder?) {
    self.chosen = chosen
  }

  mutating func learn(from cells: [String]) {
    shown.formUnion(cells.compactMap { TypedDate($0)?.evidentOrder })
  }

  /// Throws a `RowProblem` that names `field`.
  mutating func edge(in cell: String, field: String) throws -> Season.Edge {
    let date = TypedDate(cell)
    var order = chosen
    if order == nil, let date, case .numbers = date {
      if let evident = date.evidentOrder { shown.insert(evident) }
      guard shown.count < 2 else {
        throw RowProblem(
          "some dates have the day first and some the month; write them as YYYY-MM-DD", value: cell)
      }
      guard !shown.isEmpty || !date.isDoubtful else {
        throw RowProblem(
          "\(field) may have the day or the month first; "
            + "pass --dates day-first or --dates month-first, or write YYYY-MM-DD", value: cell)
      }
      order = shown.first
    }
    if let edge = date?.edge(order: order) { return edge }
    let cause =
      NumberText.integer(cell).map((10_000..<100_000).contains) == true
      ? "a spreadsheet's number for a day; format the column as dates, and save it again"
      : "not \(TypedDate.expectedText)"
    throw RowProblem("\(field) is \(cause)", value: cell)
  }
}
