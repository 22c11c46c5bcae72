import StaybnbCore

/// A host's table of seasons, with a row for each stay and run of nights.
struct SeasonTable: FileFormat {
  static let name = "table of seasons"
  static let rows = RowKind.seasons

  private let columns: SeasonColumns

  init?(_ sample: FileSample) {
    guard let columns = SeasonColumns.likeliest(in: sample), columns.missing.isEmpty else {
      return nil
    }
    self.columns = columns
  }

  func read(_ stream: ByteStream, into session: ImportSession) throws {
    try columns.check()
    let header = columns.header
    var rows = try SeasonRows(columns, firstRows: header.firstRows(of: stream), session: session)
    let unknown = columns.unknown
    let vagueEnd = columns[.until].flatMap { columns.hasVagueEnd ? header.label($0) : nil }
    try header.readRows(from: stream, into: session, leavingOut: unknown) { row in
      try header.checkFormulas(in: row, leavingOut: unknown)
      let (stay, season) = try rows.season(in: row)
      try session.seasons.add(season, of: stay, notes: session.notes)
      if let vagueEnd {
        session.notes.assume(
          "\(vagueEnd) is read as the morning after the last night; "
            + "if it is the last night, head the column Last night")
      }
    }
  }
}
