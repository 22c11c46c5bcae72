/// Watches for latitudes and longitudes that stand under each other's names.
struct CoordinateOrder {
  private var rows = 0
  /// Rows that are possible only the other way round, and those possible only as they are.
  private var swapped = 0
  private var straight = 0
  private var first: (line: Int, latitude: Double)?

  mutating func add(_ record: ListingRecord, line: Int) {
    guard let latitude = record[.latitude]?.text.flatMap({ Double($0) }),
      let longitude = record[.longitude]?.text.flatMap({ Double($0) }),
      abs(latitude) <= 180, abs(longitude) <= 180
    else { return }
    rows += 1
    if abs(longitude) > 90 {
      straight += 1
    } else if abs(latitude) > 90 {
      swapped += 1
      first = first ?? (line, latitude)
    }
  }

  /// A stray row is only skipped. Where a fifth are like it, the rest are in the wrong place too.
  func check(_ columns: TableColumns) throws {
    guard let first, swapped > straight, swapped * 5 >= rows, let latitude = columns[.latitude],
      let longitude = columns[.longitude]
    else { return }
    throw ReadError(
      "a latitude cannot be \(first.latitude), so latitude and longitude seem to be swapped; "
        + "pass --column latitude=\(longitude + 1) --column longitude=\(latitude + 1)",
      line: first.line)
  }
}
