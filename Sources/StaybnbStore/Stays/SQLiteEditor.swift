import StaybnbCore

/// Reads and changes the catalogue inside a connection's transaction.
struct SQLiteEditor: CatalogEditor {
  let connection: Connection

  func settings() throws -> CatalogSettings { try SettingsTable(connection: connection).load() }

  func save(_ settings: CatalogSettings) throws {
    try SettingsTable(connection: connection).save(settings)
  }

  func stayCount() throws -> Int { Int(try connection.integer("SELECT count(*) FROM stays")) }

  func listing(_ id: Listing.ID) throws -> Listing? {
    try StayReader(connection: connection).listing(id)
  }

  func save(_ stay: Listing) throws {
    try stay.validate()
    let (number, isNew) = try saveSearchColumns(of: stay)
    try connection.run(
      """
      INSERT OR REPLACE INTO stay_details VALUES (
        \(number), \(stay.amenities.sorted().joined(separator: "\n")),
        \(stay.photos.map(\.absoluteString).joined(separator: "\n")),
        \(stay.photoColors.joined(separator: "\n")), \(stay.description), \(stay.host?.name),
        \(stay.host?.since), \(stay.host?.isSuperhost), \(stay.bedrooms), \(stay.beds),
        \(stay.bathrooms), \(stay.cleaningFee), \(stay.includedGuests), \(stay.extraGuestFee),
        \(stay.license), \(stay.guestsAssumed))
      """)
    guard !stay.reviews.isEmpty else { return }
    if !isNew { try connection.run("DELETE FROM reviews WHERE stay = \(number)") }
    for review in stay.reviews { try add(review, toRow: "\(number)") }
  }

  func add(_ review: Review, to stay: Listing.ID) throws {
    try add(review, toRow: Self.row(of: stay))
  }

  func removeReviews(of stay: Listing.ID) throws {
    try connection.run("DELETE FROM reviews WHERE stay = \(Self.row(of: stay))")
  }

  func removeListings(where shouldRemove: (Listing.ID) -> Bool) throws -> Int {
    var numbers: [Int64] = []
    try connection.forEach("SELECT id, number FROM stays") { row in
      if shouldRemove(try row.listingID()) { numbers.append(row.int64()) }
    }
    for number in numbers { try connection.run("DELETE FROM stays WHERE number = \(number)") }
    return numbers.count
  }

  private static func row(of stay: Listing.ID) -> SQL {
    "(SELECT number FROM stays WHERE id = \(stay))"
  }

  private func add(_ review: Review, toRow number: SQL) throws {
    try connection.run(
      """
      INSERT INTO reviews (stay, author, day, rating, text)
      VALUES (\(number), \(review.author), \(review.date), \(review.rating), \(review.text))
      """)
  }

  /// Returns the stay's row number, which an update keeps.
  private func saveSearchColumns(of stay: Listing) throws -> (number: Int64, isNew: Bool) {
    let columns: SQL = """
      title, location, category, latitude, longitude, price, guests, amenity_bits, rating, \
      review_count, min_nights, max_nights
      """
    let values: SQL = """
      \(stay.title), \(stay.location), \(stay.category?.rawValue), \(stay.latitude), \
      \(stay.longitude), \(stay.pricePerNight), \(stay.guests), \
      \(Int64(Amenity.bits(of: stay.amenities))), \(stay.rating), \(stay.reviewCount), \
      \(stay.minNights), \(stay.maxNights)
      """
    let added = try connection.run(
      "INSERT INTO stays (id, \(columns)) VALUES (\(stay.id), \(values)) ON CONFLICT DO NOTHING")
    if added == 1 { return (connection.lastInsertedRow, true) }
    try connection.run("UPDATE stays SET (\(columns)) = (\(values)) WHERE id = \(stay.id)")
    return (try connection.integer("SELECT \(Self.row(of: stay.id))"), false)
  }
}
