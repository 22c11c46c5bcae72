import StaybnbCore

/// Inside Airbnb's detailed `reviews.csv`.
struct InsideAirbnbReviews: FileFormat {
  static let name = "Inside Airbnb reviews"
  static let rows = RowKind.reviews

  private let header: TableHeader
  private let columns: (stay: Int, text: Int, date: Int?, author: Int?)

  init?(_ sample: FileSample) {
    guard let header = sample.header(naming: "listing_id", "comments"),
      let stay = header["listing_id"], let text = header["comments"]
    else { return nil }
    self.header = header
    columns = (stay, text, header["date"], header["reviewer_name"])
  }

  func read(_ stream: ByteStream, into session: ImportSession) throws {
    let read = [columns.stay, columns.text, columns.date, columns.author].compactMap { $0 }
    let leftOut = header.columns(besides: Set(read))
    try header.readRows(from: stream, into: session, leavingOut: leftOut) { row in
      let stay = try session.stays.stay(knownAs: row[columns.stay])
      try session.reviews.add(review(in: row), to: stay)
    }
  }

  private func review(in row: CSVRow) throws -> Review {
    func cell(_ column: Int?) -> String? {
      column.map { row[$0].singleLine.trimmed }.flatMap { $0.isEmpty ? nil : $0 }
    }
    let text = HTMLText.plain(row[columns.text])
    guard !text.isEmpty else { throw RowProblem("the review has no text") }
    guard !text.hasSuffix("This is an automated posting.") else {
      throw RowProblem("it is an automatic cancellation notice")
    }
    let date = try cell(columns.date).map(Day.init(cell:))
    return Review(author: cell(columns.author), date: date, text: text)
  }
}

extension Day {
  /// Throws a `RowProblem` for any other form: `3/4/2025` may be March or April.
  init(cell: String) throws {
    guard let day = Day(cell.trimmed) else {
      throw RowProblem("the date is not \(Day.expectedText)", value: cell)
    }
    self = day
  }
}
