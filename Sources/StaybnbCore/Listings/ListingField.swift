/// A listing's fields, by their names in JSON and in the order in which they are exported.
package enum ListingField: Int, CaseIterable, Sendable {
  case id, title, pricePerNight, guests, amenities, latitude, longitude
  case location, category, rating, reviewCount, photos, photoColors, description, host
  case bedrooms, beds, bathrooms, reviews, cleaningFee, includedGuests, extraGuestFee
  case minNights, maxNights, license, guestsAssumed

  /// The table of fields. Validation, JSON, import and export all follow it.
  ///
  /// The limits on money, guests and nights are chosen so that no quote can overflow.
  private var row: Row {
    switch self {
    case .id: Row("Id", .custom)
    case .title: Row("Title", .text(.init(\.title)))
    case .pricePerNight: Row("Price", .money(.init(\.pricePerNight), 0...Listing.largestPrice))
    case .guests: Row("Number of guests", .count(.init(\.guests), 1...200))
    case .amenities: Row("Amenities", .custom)
    case .latitude: Row("Latitude", .measure(.init(\.latitude), -90...90))
    case .longitude: Row("Longitude", .measure(.init(\.longitude), -180...180))
    case .location: Row("Location", .text(.init(optional: \.location)))
    case .category: Row("Category", .custom)
    case .rating: Row("Rating", .measure(.init(optional: \.rating), Listing.ratings))
    case .reviewCount:
      Row("Number of reviews", .count(.init(optional: \.reviewCount), 0...Int(Int32.max)))
    case .photos: Row("Photos", .custom)
    case .photoColors: Row("Colours", .custom)
    case .description: Row("Description", .text(.init(optional: \.description)))
    case .host: Row("Host", .custom)
    case .bedrooms: Row("Bedrooms", .count(.init(optional: \.bedrooms), 0...1000))
    case .beds: Row("Beds", .count(.init(optional: \.beds), 0...1000))
    case .bathrooms: Row("Bathrooms", .measure(.init(optional: \.bathrooms), 0...1000))
    case .reviews: Row("Reviews", .custom)
    case .cleaningFee:
      Row("Cleaning fee", .money(.init(optional: \.cleaningFee), 0...Listing.largestPrice))
    case .includedGuests: Row("Guests included", .count(.init(optional: \.includedGuests), 1...200))
    case .extraGuestFee:
      Row("Extra guest fee", .money(.init(optional: \.extraGuestFee), 0...999_999_999))
    case .minNights: Row("Minimum nights", .count(.init(optional: \.minNights), 1...3650))
    case .maxNights: Row("Maximum nights", .count(.init(optional: \.maxNights), 1...Int(Int32.max)))
    case .license: Row("Licence", .text(.init(optional: \.license)))
    case .guestsAssumed: Row("Guests assumed", .custom)
    }
  }

  private struct Row: Sendable {
    let label: String
    let kind: Kind

    init(_ label: String, _ kind: Kind) {
      self.label = label
      self.kind = kind
    }
  }

  /// Built once, because an import reads the table for every cell.
  private static let table = allCases.map(\.row)

  /// The name in JSON and in an exported table, such as `cleaningFee`.
  package var name: String { stringValue }

  /// The name for people, such as "Cleaning fee".
  package var label: String { Self.table[rawValue].label }

  package var kind: Kind { Self.table[rawValue].kind }
}

extension ListingField: CodingKey {
  package var description: String { name }

  /// Nil, or an error's path would take the field for a position in a list.
  package var intValue: Int? { nil }
}

extension Listing {
  /// The limit of a nightly price and of a cleaning fee.
  package static let largestPrice = Amount(units: 9_999_999_999 * Amount.unitsPerMajor)
  /// The range of a stay's rating and of a review's.
  package static let ratings = 0.0...5
}
