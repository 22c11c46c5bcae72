/// Watches for latitudes and longitudes that stand under each other's names.
struct CoordinateOrder {
  private var rows = 0
  /// Rows that are possible only the other way round, and those possible only as they are.
  private var swapped = 0
  private var straight = 0
  private var first: (line: Int, latitude: Double)?

  mutating func add(_ record: ListingRecord, line: Int, notes: RowNotes) {
    guard let latitude = record[.latitude]?.text.flatMap(NumberText.double),
      let longitude = record[.longitude]?.text.flatMap(NumberText.double),
      abs(latitude) <= 180, abs(longitude) <= 180
    else { return }
    if latitude == 0, longitude == 0 {
      notes.warn("the coordinates are 0, 0, which is at sea; they may never have been filled in")
    }
    rows += 1
    if abs(longitude) > 90 {
      straight += 1
    } else if abs(latitude) > 90 {
      swapped += 1
      first = first ?? (line, latitude)
    }
  }

  /// A stray row is only skipped. Where a fifth are like it, the rest are in the wrong place too.
  func check(fewestRows: Int = 1, advice: String) throws {
    guard let first, swapped >= fewestRows, swapped > straight, swapped * 5 >= rows else { return }
    throw ReadError(
      "a latitude cannot be \(first.latitude), so latitude and longitude seem to be swapped; "
        + advice, line: first.line)
  }
}
