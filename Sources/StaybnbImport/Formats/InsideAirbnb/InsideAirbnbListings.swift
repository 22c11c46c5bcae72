import StaybnbCore

/// Inside Airbnb's `listings.csv`, detailed or summary, in its forms since 2015.
final class InsideAirbnbListings: FileFormat {
  static let name = "Inside Airbnb listings"

  /// The columns that are read in Inside Airbnb's own ways, by their names in the file.
  private enum Column: Int, CaseIterable {
    case accommodates, amenities, description, summary
    case bathrooms, bathroomsText, propertyType, roomType, pictureURL
    case neighbourhood, neighbourhoodCleansed, neighbourhoodGroup, neighbourhoodGroupCleansed
    case city, country, hostName, hostSince, hostIsSuperhost, reviewScoresRating
    case hostsTimeAsHostYears, hostsTimeAsHostMonths, priceQuoteRaw
    /// These are only clues, and count as left out.
    case hostID, hostLocation, lastScraped
  }

  private static let ownKeys = Set(Column.allCases.map { TableHeader.key("\($0)") })
  /// Its columns whose headings would be misread: `street` names only the town.
  private static let misleadingKeys: Set = ["street", "state"]

  /// The columns that need no more than another name.
  private static let plainColumns: [String: ListingField] = [
    "id": .id, "name": .title, "price": .pricePerNight, "latitude": .latitude,
    "longitude": .longitude, "bedrooms": .bedrooms, "beds": .beds, "license": .license,
    "numberofreviews": .reviewCount, "cleaningfee": .cleaningFee, "guestsincluded": .includedGuests,
    "extrapeople": .extraGuestFee, "minimumnights": .minNights, "maximumnights": .maxNights,
  ]

  /// Columns that an operator's own table would not have.
  private static let telltales = [
    "scrape_id", "neighbourhood_cleansed", "calculated_host_listings_count", "availability_365",
    "reviews_per_month", "review_scores_rating",
  ]

  let columns: TableColumns
  private let options: TableOptions
  private let positions: [Int?]
  private let categories = PropertyTypes()

  convenience init?(_ sample: FileSample) {
    guard let header = sample.headers.first(where: Self.isOwn) else { return nil }
    self.init(header: header, options: sample.options)
  }

  /// Any columns that a host has added are read by their everyday headings.
  init?(header: TableHeader, options: TableOptions, choices: [ColumnChoice]? = nil) {
    guard Self.isOwn(header) else { return nil }
    self.options = options
    var columns = TableColumns(header, choices: choices ?? options.choices(for: header)) {
      heading in
      let key = TableHeader.key(heading)
      if let field = Self.plainColumns[key] { return .listing(field) }
      let isOwn = Self.ownKeys.contains(key) || Self.misleadingKeys.contains(key)
      return isOwn ? nil : TableField(heading: heading)
    }
    positions = Column.allCases.map { header["\($0)"] }
    columns.alsoRead = Set(positions[..<Column.hostID.rawValue].compactMap { $0 })
    self.columns = columns
  }

  /// A file cut down to a few columns counts too, unless one has an everyday name such as `sleeps`.
  private static func isOwn(_ header: TableHeader) -> Bool {
    guard ["latitude", "longitude", "price"].allSatisfy({ header[$0] != nil }) else { return false }
    if telltales.contains(where: { header[$0] != nil }) { return true }
    let keys = ownKeys.union(plainColumns.keys)
    return header["room_type"] != nil
      && header.names.allSatisfy {
        keys.contains(TableHeader.key($0)) || !Heading.isHostsOwn($0)
      }
  }

  func read(_ stream: ByteStream, into session: ImportSession) throws {
    try ListingRows(columns, options: options, session: session, dollarIsAnyCurrency: true)
      .read(stream) { try record(from: $0, in: session) }
  }

  func record(from row: CSVRow, in session: ImportSession) throws -> ListingRecord {
    func cell(_ column: Column) -> String? { positions[column.rawValue].flatMap(row.value) }
    func number(_ column: Column) -> String? { cell(column).map(TableNumbers.decimal) }
    var record = ListingRecord()
    record.isFromPlatform = true
    record.set(.guests, to: number(.accommodates).flatMap { Double($0) == 0 ? nil : $0 })
    record.set(.description, to: (cell(.description) ?? cell(.summary)).map(HTMLText.plain))
    record.set(.rating, to: number(.reviewScoresRating).flatMap(InsideAirbnbCells.rating))
    record.set(
      .bathrooms,
      to: (number(.bathrooms) ?? cell(.bathroomsText)).flatMap(InsideAirbnbCells.bathrooms))
    record[.amenities] = cell(.amenities).flatMap(InsideAirbnbCells.amenities)
    record[.photos] = cell(.pictureURL).map { .array([.string($0)]) }
    let since =
      cell(.hostSince)
      ?? cell(.hostsTimeAsHostYears).flatMap { years in
        let day = cell(.lastScraped).flatMap { Day($0) } ?? session.catalog.today
        return InsideAirbnbCells.firstYear(
          years: years, months: cell(.hostsTimeAsHostMonths), on: day)
      }
    record[.host] = cell(.hostName).map {
      InsideAirbnbCells.host($0, since: since, isSuperhost: cell(.hostIsSuperhost))
    }
    if let mark = cell(.priceQuoteRaw).flatMap(InsideAirbnbCells.currency) {
      try session.noteCurrency(mark, line: row.line)
    }

    let propertyType = cell(.propertyType)
    let category = categories.category(property: propertyType, room: cell(.roomType))
    record.set(.category, to: category?.rawValue)
    record.isCategoryRough = propertyType == nil

    // The summary form calls the tidy names `neighbourhood`; the detailed form keeps its own
    // text there.
    let isDetailed = positions[Column.neighbourhoodCleansed.rawValue] != nil
    let place = InsideAirbnbPlace(
      neighbourhood: cell(isDetailed ? .neighbourhoodCleansed : .neighbourhood),
      district: cell(.neighbourhoodGroupCleansed) ?? cell(.neighbourhoodGroup),
      city: cell(.city), country: cell(.country), address: isDetailed ? cell(.neighbourhood) : nil)
    record.set(.location, to: place.location)
    if isDetailed {
      record.cityClue = InsideAirbnbCity.Clue(
        city: place.cityAndCountry, hostID: cell(.hostID), hostLocation: cell(.hostLocation))
    }
    return record
  }
}
