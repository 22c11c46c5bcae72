import StaybnbCore

/// Writing ``PackedStay``s.
extension Transaction {
  /// What the database must have of the stays that are written.
  enum Expectation {
    case anything
    /// Of each that it has, the version before the one that is written.
    case earlierVersions
    /// None of them, which is the quickest to write.
    case nothing
  }

  /// Writes one batch, and logs nothing. Throws ``EditConflict`` where the expectation is not met.
  func write(_ ids: [Listing.ID], packed: ArraySlice<UInt8>, expecting: Expectation) throws {
    let (searched, details) = (StayColumn.searched.count, StayColumn.details.count)
    var reviews: [(stay: Listing.ID, review: Review)] = []
    var reviewed: [Listing.ID] = []
    try packed.withUnsafeBytes { bytes in
      var unpacker = Unpacker(bytes)
      var (stayValues, detailValues) = ([SQLValue](), [SQLValue]())
      stayValues.reserveCapacity(ids.count * (2 + searched))
      detailValues.reserveCapacity(ids.count * (2 + details))
      // A stay that exists keeps its own number, and this one goes unused.
      var number = try highestStayNumber()
      for id in ids {
        number += 1
        stayValues.append(.integer(number))
        stayValues.append(unpacker.value())
        detailValues.append(.integer(number))
        detailValues.append(unpacker.value())
        for _ in 0..<searched { stayValues.append(unpacker.value()) }
        for _ in 0..<details { detailValues.append(unpacker.value()) }
        let own = try PackedStay.reviews(from: &unpacker)
        if !own.isEmpty { reviewed.append(id) }
        for review in own { reviews.append((id, review)) }
      }
      let numbers = try insertStays(stayValues, count: ids.count, areNew: expecting == .nothing)
      for (offset, id) in ids.enumerated() {
        if let number = numbers[id] { detailValues[offset * (2 + details)] = .integer(number) }
      }
      try insertDetails(detailValues, count: ids.count, checksVersions: expecting != .anything)
    }
    if expecting != .nothing { try removeReviews(of: reviewed) }
    try add(reviews)
  }

  private func highestStayNumber() throws -> Int64 {
    try all("SELECT max(number) AS highest FROM stays") { try $0["highest"] as Int64? }
      .first.flatMap { $0 } ?? 0
  }

  /// Returns each stay's number, unless they are new and so have the numbers that were given.
  private func insertStays(_ values: [SQLValue], count: Int, areNew: Bool) throws
    -> [Listing.ID: Int64]
  {
    let names = StayColumn.searched.map(\.name)
    let ending: SQL =
      areNew
      ? "ON CONFLICT DO NOTHING" : "\(.onConflict("id", replace: names)) RETURNING id, number"
    var numbers: [Listing.ID: Int64] = [:]
    let written = try connection.run(
      """
      INSERT INTO stays (number, id, \(names: names))
      VALUES \(rows: values, length: 2 + names.count) \(ending)
      """
    ) { cells in numbers[try Row(cells: cells)[at: 0]] = cells.integer(at: 1) }
    guard written == count else { throw EditConflict() }
    return numbers
  }

  private func insertDetails(_ values: [SQLValue], count: Int, checksVersions: Bool) throws {
    let names = StayColumn.details.map(\.name)
    let condition: SQL = checksVersions ? "WHERE stay_details.version + 1 = excluded.version" : ""
    let written = try run(
      """
      INSERT INTO stay_details (stay, version, \(names: names))
      VALUES \(rows: values, length: 2 + names.count)
      \(.onConflict("stay", replace: names)), version = stay_details.version + 1 \(condition)
      """)
    guard written == count else { throw EditConflict() }
  }
}
