import StaybnbCore

/// Inside Airbnb's `calendar.csv`, a row for each stay and night. Its prices often disagree with
/// the listings', and are not read.
struct InsideAirbnbCalendar: FileFormat {
  static let name = "Inside Airbnb calendar"
  static let rows = RowKind.nights

  private let header: TableHeader
  private let columns: (stay: Int, date: Int, available: Int)

  init?(_ sample: FileSample) {
    guard let header = sample.header(naming: "listing_id", "date", "available"),
      let stay = header["listing_id"], let date = header["date"],
      let available = header["available"]
    else { return nil }
    self.header = header
    columns = (stay, date, available)
  }

  func read(_ stream: ByteStream, into session: ImportSession) throws {
    let leftOut = header.columns(besides: [columns.stay, columns.date, columns.available])
    try header.readRows(from: stream, into: session, leavingOut: leftOut) { row in
      let stay = try session.stays.stay(knownAs: row[columns.stay])
      let night = try Day(cell: row[columns.date])
      session.nights.note(night, of: stay, isFree: try Self.isFree(row[columns.available]))
    }
  }

  private static func isFree(_ cell: String) throws -> Bool {
    if cell == "t" || cell == "f" { return cell == "t" }
    // In a calendar, a cross may as well mean taken.
    guard cell.trimmed.lowercased() != "x", let isFree = Vocabulary.truth(cell.trimmed) else {
      throw RowProblem("available is neither t nor f", value: cell)
    }
    return isFree
  }
}
