/// An operator's own table with everyday column names, or one that `export` wrote.
struct OwnListings: FileFormat {
  static let name = "table of stays"

  private let columns: TableColumns
  private let options: TableOptions

  init?(_ sample: FileSample) {
    // A line of JSON whose values are empty looks like a header.
    guard !sample.bytes.starts(with: #"{""#.utf8), let columns = Self.likeliestColumns(in: sample),
      columns.missing.isEmpty || Self.givesDrafts(columns, in: sample)
    else { return nil }
    (self.columns, options) = (columns, sample.options)
  }

  /// A table of seasons has a stay's name and a price too.
  private static func givesDrafts(_ columns: TableColumns, in sample: FileSample) -> Bool {
    sample.options.keepsDrafts && columns.missing == [.latitude, .longitude]
      && columns[.title] != nil && SeasonTable(sample) == nil
  }

  /// The columns of the row that is most like a header.
  static func likeliestColumns(in sample: FileSample) -> TableColumns? {
    sample.headers
      .map { TableColumns($0, choices: sample.options.choices(for: $0), field: TableField.init) }
      .min { left, right in
        (left.missing.count, -left.positions.count) < (right.missing.count, -right.positions.count)
      }
  }

  func read(_ stream: ByteStream, into session: ImportSession) throws {
    let table = ListingRows(columns, options: options, session: session, dollarIsAnyCurrency: false)
    try table.read(stream) { row in
      // An average of the coordinates is a place too.
      let label = (0..<row.count).lazy.compactMap(row.value).first ?? ""
      if Vocabulary.isSum(label) {
        throw RowProblem("it sums up other rows", value: label)
      }
      return ListingRecord()
    }
  }
}
