import MapClustering
import StaybnbCore

/// The `stays` and `stay_details` tables.
extension Transaction {
  package func hasStays() throws -> Bool { try exists("SELECT id FROM stays") }

  package func stayIDs() throws -> [Listing.ID] { try all("SELECT id FROM stays") { try $0["id"] } }

  /// Passes what search needs of each stay to `visit`, which must not use the transaction.
  package func scanSummaries(_ visit: (StaySummary) throws -> Void) throws {
    try summaries("", visit)
  }

  /// What search needs of those of the stays that exist.
  package func summaries(of ids: [Listing.ID]) throws -> [Listing.ID: StaySummary] {
    var found: [Listing.ID: StaySummary] = [:]
    for batch in ids.batches { try summaries("WHERE id IN \(list: batch)") { found[$0.id] = $0 } }
    return found
  }

  /// A stay without its reviews.
  package func listing(_ id: Listing.ID) throws -> Listing? {
    try listings("WHERE id = \(id)").first
  }

  /// Those of the stays that exist, without their reviews.
  package func listings(_ ids: [Listing.ID]) throws -> [Listing.ID: Listing] {
    let found = try ids.batches.flatMap { try listings("WHERE id IN \(list: $0)") }
    return Dictionary(found.lazy.map { ($0.id, $0) }) { first, _ in first }
  }

  /// Up to `limit` stays with their reviews, in order of id.
  package func listings(after id: Listing.ID?, limit: Int) throws -> Page<Listing, Listing.ID> {
    let start: SQL = id.map { "WHERE id > \($0)" } ?? ""
    let stays = try withReviews(listings("\(start) ORDER BY id LIMIT \(limit)"))
    return Page(stays, lastKey: stays.last?.id, limit: limit)
  }

  /// Adds the stays, or replaces those with their ids, which must all differ. A stay that has no
  /// reviews keeps its stored ones.
  package func save(_ stays: [Listing]) throws {
    guard !stays.isEmpty else { return }
    for stay in stays { try stay.validate() }
    let (searched, details) = (StayColumn.searched, StayColumn.details)
    let before = try summaries(of: stays.map(\.id))
    let changed = stays.filter { stay in before[stay.id].map { $0 != StaySummary(stay) } ?? true }

    var numbers: [Listing.ID: Int64] = [:]
    try insert(
      stays, into: "stays", [Column("id") { $0.id }] + searched.map { Column($0) },
      ending: "\(.onConflict("id", replace: searched.map(\.name))) RETURNING id, number"
    ) { row in numbers[try row["id"]] = try row["number"] as Int64 }
    try insert(
      stays, into: "stay_details",
      [Column("stay") { numbers[$0.id] }] + details.map { Column($0) },
      ending: .onConflict("stay", replace: details.map(\.name)))

    let reviewed = stays.filter { !$0.reviews.isEmpty }
    try removeReviews(of: reviewed.map(\.id))
    try add(reviewed.flatMap { stay in stay.reviews.map { (stay.id, $0) } })
    try log(.stay, of: changed.map(\.id))
  }

  /// Removes stays with their reviews. Their bookings and blocks remain.
  package func removeListings(_ ids: [Listing.ID]) throws {
    for batch in ids.batches { try run("DELETE FROM stays WHERE id IN \(list: batch)") }
    try log(.stay, of: ids)
  }

  /// Works out every stay's tariff, for a database from an older version.
  func repackAllTariffs() throws {
    for batch in try stayIDs().batches {
      for stay in try listings("WHERE id IN \(list: batch)") {
        try run("UPDATE stays SET tariff = \(Tariff(of: stay)) WHERE id = \(stay.id)")
      }
    }
  }

  private func summaries(_ clauses: SQL, _ visit: (StaySummary) throws -> Void) throws {
    try forEach(
      """
      SELECT id, title, location, category, latitude, longitude, price, guests, amenity_bits,
        rating, review_count, min_nights, max_nights, bedrooms, max_pets, tariff
      FROM stays \(clauses)
      """
    ) { row in
      try visit(
        StaySummary(
          id: row[at: 0], title: row[at: 1], location: row[at: 2], category: row[at: 3],
          point: Coordinate(latitude: row[at: 4], longitude: row[at: 5]), price: row[at: 6],
          guests: row[at: 7], amenityBits: UInt32(truncatingIfNeeded: row[at: 8] as Int64),
          rating: row[at: 9], reviewCount: row[at: 10], minNights: row[at: 11],
          maxNights: row[at: 12], bedrooms: row[at: 13], maxPets: row[at: 14], tariff: row[at: 15]))
    }
  }

  private func listings(_ clauses: SQL) throws -> [Listing] {
    let columns = Self.readColumns
    let select: SQL = """
      SELECT id, \(names: columns.map(\.name)) FROM stays JOIN stay_details ON stay = number
      """
    return try all("\(select) \(clauses)") { row in
      var listing = Listing(blankWithID: try row["id"])
      for column in columns { try column.read?(&listing, row) }
      try listing.validate()
      return listing
    }
  }

  private static let readColumns = (StayColumn.searched + StayColumn.details).filter {
    $0.read != nil
  }
}
