import StaybnbCore

/// The `stays` and `stay_details` tables.
extension Transaction {
  package func hasStays() throws -> Bool { try exists("SELECT id FROM stays") }

  package func stayIDs() throws -> [Listing.ID] { try all("SELECT id FROM stays") { try $0["id"] } }

  /// Passes what search needs of each stay to `visit`, which must not use the transaction. The
  /// oldest comes first.
  package func scanSummaries(_ visit: (StaySummary) throws -> Void) throws {
    try summaries("ORDER BY number", visit)
  }

  /// The same for the stays that guests can see, in no order.
  package func scanListedSummaries(_ visit: (StaySummary) throws -> Void) throws {
    try summaries("WHERE NOT is_unlisted", visit)
  }

  /// What search needs of those of the stays that exist and are listed.
  package func listedSummaries(of ids: [Listing.ID]) throws -> [Listing.ID: StaySummary] {
    var found: [Listing.ID: StaySummary] = [:]
    for batch in ids.batches {
      try summaries("WHERE id IN \(list: batch) AND NOT is_unlisted") { found[$0.id] = $0 }
    }
    return found
  }

  /// Some of the listed stays, the oldest first.
  package func listedStayIDs(skipping offset: Int, limit: Int) throws -> [Listing.ID] {
    try all(
      "SELECT id FROM stays WHERE NOT is_unlisted ORDER BY number LIMIT \(limit) OFFSET \(offset)"
    ) { try $0["id"] }
  }

  /// Whether each unlisted stay is a draft.
  package func unlistedStays() throws -> [Listing.ID: Bool] {
    let pairs: [(Listing.ID, Bool)] = try all(
      "SELECT id, latitude = 0 AND longitude = 0 AS is_draft FROM stays WHERE is_unlisted"
    ) { try ($0["id"], $0["is_draft"]) }
    return Dictionary(pairs) { first, _ in first }
  }

  /// A stay without its reviews.
  package func listing(_ id: Listing.ID) throws -> Listing? {
    try listings("WHERE id = \(id)").first?.stay
  }

  /// Those of the stays that exist, without their reviews.
  package func listings(_ ids: [Listing.ID]) throws -> [Listing.ID: Listing] {
    try versionedListings(ids).mapValues(\.stay)
  }

  /// The same, each with the number of times that it has been saved.
  package func versionedListings(_ ids: [Listing.ID]) throws
    -> [Listing.ID: (stay: Listing, version: Int)]
  {
    let found = try ids.batches.flatMap { try listings("WHERE id IN \(list: $0)") }
    return Dictionary(found.lazy.map { ($0.stay.id, $0) }) { first, _ in first }
  }

  /// Those of the stays that exist, with their taken nights and the ``revision()``, which is nil
  /// where none does. It is one query, as a page of cards waits for it.
  package func cards(_ ids: [Listing.ID]) throws -> (
    listings: [Listing.ID: Listing], calendars: [Listing.ID: [UInt8]], revision: Int64?
  ) {
    var (listings, calendars) = ([Listing.ID: Listing](), [Listing.ID: [UInt8]]())
    var revision: Int64?
    for batch in ids.batches {
      try forEach(
        """
        SELECT \(Self.listingColumns), (SELECT runs FROM calendars WHERE stay_id = id) AS runs,
          (SELECT max(revision) FROM changes) AS newest
        FROM \(Self.listingTables) WHERE id IN \(list: batch)
        """
      ) { row in
        let listing = try Self.listing(in: row)
        listings[listing.id] = listing
        calendars[listing.id] = try row["runs"] as [UInt8]?
        revision = try row["newest"] as Int64?
      }
    }
    return (listings, calendars, revision)
  }

  /// Up to `limit` stays with their reviews, in order of id.
  package func listings(after id: Listing.ID?, limit: Int) throws -> Page<Listing, Listing.ID> {
    let start: SQL = id.map { "WHERE id > \($0)" } ?? ""
    let stays = try withReviews(listings("\(start) ORDER BY id LIMIT \(limit)").map(\.stay))
    return Page(stays, lastKey: stays.last?.id, limit: limit)
  }

  /// Adds the stays, or replaces those with their ids, which must all differ. A stay that has no
  /// reviews keeps its stored ones.
  package func save(_ stays: [Listing]) throws {
    let before = try listedSummaries(of: stays.map(\.id))
    for batch in stays.batches {
      var packer = Packer()
      for stay in batch { try PackedStay.pack(stay, version: 1, into: &packer) }
      try write(batch.map(\.id), packed: packer.bytes, expecting: .anything)
    }
    try log(.stay, of: stays.filter { before[$0.id] != $0.listedSummary }.map(\.id))
  }

  /// Removes stays with their reviews. Their bookings and blocks remain.
  package func removeListings(_ ids: [Listing.ID]) throws {
    for batch in ids.batches { try run("DELETE FROM stays WHERE id IN \(list: batch)") }
    try log(.stay, of: ids)
  }

  /// Works out every stay's tariff and amenity bits, for a database from an older version.
  func repackAllStays() throws {
    for batch in try stayIDs().batches {
      for (stay, _) in try listings("WHERE id IN \(list: batch)") {
        try run(
          """
          UPDATE stays SET tariff = \(Tariff(of: stay)),
            amenity_bits = \(Int64(Amenity.bits(of: stay.amenities)))
          WHERE id = \(stay.id)
          """)
      }
    }
  }

  private func summaries(_ clauses: SQL, _ visit: (StaySummary) throws -> Void) throws {
    try forEach("SELECT id, \(names: StayColumn.searched.map(\.name)) FROM stays \(clauses)") {
      try visit(StayColumn.summary(in: $0, from: 1))
    }
  }

  private func listings(_ clauses: SQL) throws -> [(stay: Listing, version: Int)] {
    try all("SELECT \(Self.listingColumns) FROM \(Self.listingTables) \(clauses)") {
      try (Self.listing(in: $0), $0[at: 1])
    }
  }

  private static var listingColumns: SQL { "id, version, \(names: StayColumn.all.map(\.name))" }
  private static var listingTables: SQL { "stays JOIN stay_details ON stay = number" }

  private static func listing(in row: Row) throws -> Listing {
    let listing = try StayColumn.listing(in: row)
    try listing.validate()
    return listing
  }
}

extension Listing {
  /// What search has of it, which is nothing while it is unlisted.
  var listedSummary: StaySummary? { isUnlisted ? nil : StaySummary(self) }
}
