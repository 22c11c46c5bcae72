import StaybnbCore

/// Inside Airbnb's `listings.csv`, detailed or summary, in its forms since 2015.
struct InsideAirbnbListings: FileFormat {
  static let name = "Inside Airbnb listings"

  /// The columns that are read, by their names in the file.
  private enum Column: String, CaseIterable {
    case id, name, price, latitude, longitude, accommodates, amenities, description, summary
    case bedrooms, beds, bathrooms, bathroomsText, license, propertyType, roomType, pictureURL
    case neighbourhood, neighbourhoodCleansed, neighbourhoodGroup, neighbourhoodGroupCleansed
    case city, country, hostName, hostSince, hostIsSuperhost, numberOfReviews, reviewScoresRating
    case cleaningFee, guestsIncluded, extraPeople, minimumNights, maximumNights
  }

  /// The columns that need no more than another name.
  private static let plainColumns: [(Column, ListingField)] = [
    (.id, .id), (.price, .pricePerNight), (.latitude, .latitude), (.longitude, .longitude),
    (.bedrooms, .bedrooms), (.beds, .beds), (.license, .license), (.numberOfReviews, .reviewCount),
    (.cleaningFee, .cleaningFee), (.guestsIncluded, .includedGuests),
    (.extraPeople, .extraGuestFee), (.minimumNights, .minNights), (.maximumNights, .maxNights),
  ]

  private let header: TableHeader
  private let positions: [Column: Int]
  private let categories = PropertyTypes()

  init?(_ sample: FileSample) {
    guard let header = sample.headers.first(where: { Self.missingColumns(in: $0).isEmpty }) else {
      return nil
    }
    self.header = header
    positions = Column.allCases.reduce(into: [:]) { $0[$1] = header[$1.rawValue] }
  }

  /// The columns that `header` would need in order to be of this format.
  static func missingColumns(in header: TableHeader) -> [String] {
    let hasOwnColumn = ["room_type", "property_type", "accommodates"].contains { header[$0] != nil }
    return ["latitude", "longitude", "price"].filter { header[$0] == nil }
      + (hasOwnColumn ? [] : ["room_type"])
  }

  func read(_ stream: ByteStream, into session: ImportSession) throws {
    try header.readRows(from: stream, into: session) { try session.save(record(from: $0)) }
  }

  private func record(from row: CSVRow) -> ListingRecord {
    func cell(_ column: Column) -> String? {
      positions[column].map { row[$0].trimmed }.flatMap { $0.isEmpty ? nil : $0 }
    }
    var record = ListingRecord()
    for (column, field) in Self.plainColumns { record.set(field, to: cell(column)) }
    record.set(.title, to: cell(.name)?.singleLine)
    record.set(.guests, to: cell(.accommodates).flatMap { Double($0) == 0 ? nil : $0 })
    record.set(.description, to: (cell(.description) ?? cell(.summary)).map(HTMLText.plain))
    record.set(.rating, to: cell(.reviewScoresRating).flatMap(InsideAirbnbCells.rating))
    record.set(
      .bathrooms, to: cell(.bathrooms) ?? cell(.bathroomsText).flatMap(InsideAirbnbCells.bathrooms))
    record[.amenities] = cell(.amenities).flatMap(InsideAirbnbCells.amenities)
    record[.photos] = cell(.pictureURL).map { .array([.string($0)]) }
    record[.host] = cell(.hostName).map {
      InsideAirbnbCells.host($0, since: cell(.hostSince), isSuperhost: cell(.hostIsSuperhost))
    }

    let propertyType = cell(.propertyType)
    let category = categories.category(property: propertyType, room: cell(.roomType))
    record.set(.category, to: category?.rawValue)
    record.isCategoryRough = propertyType == nil

    // The summary form calls the tidy names `neighbourhood`; the detailed form keeps its own
    // text there.
    let isDetailed = positions[.neighbourhoodCleansed] != nil
    let place = InsideAirbnbPlace(
      neighbourhood: cell(isDetailed ? .neighbourhoodCleansed : .neighbourhood),
      district: cell(.neighbourhoodGroupCleansed) ?? cell(.neighbourhoodGroup),
      city: cell(.city), country: cell(.country), address: isDetailed ? cell(.neighbourhood) : nil)
    record.set(.location, to: place.location)
    return record
  }
}
