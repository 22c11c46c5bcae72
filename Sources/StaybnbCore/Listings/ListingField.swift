/// A listing's fields, by their names in JSON and in the order in which they are exported.
package enum ListingField: Int, CaseIterable, Sendable {
  case id, title, pricePerNight, guests, amenities, latitude, longitude
  case location, category, rating, reviewCount, photos, photoColors, description, host
  case bedrooms, beds, bathrooms, reviews, cleaningFee, includedGuests, extraGuestFee
  case minNights, maxNights, license, guestsAssumed, rates
  case checkInTime, checkOutTime, houseRules, address, arrivalNotes, photoCaptions, isUnlisted

  /// The table of fields. Validation, JSON, import and export all follow it.
  ///
  /// The limits on money, guests and nights are chosen so that no quote can overflow.
  private var row: Row {
    switch self {
    case .id: Row("Id", .custom)
    case .title: Row("Title", .text(.required({ $0.title }, { $0.title = $1 })))
    case .pricePerNight:
      Row(
        "Price",
        .money(.required({ $0.pricePerNight }, { $0.pricePerNight = $1 }), 0...Listing.largestPrice)
      )
    case .guests:
      Row("Number of guests", .count(.required({ $0.guests }, { $0.guests = $1 }), 1...200))
    case .amenities: Row("Amenities", .custom)
    case .latitude:
      Row("Latitude", .measure(.required({ $0.latitude }, { $0.latitude = $1 }), -90...90))
    case .longitude:
      Row("Longitude", .measure(.required({ $0.longitude }, { $0.longitude = $1 }), -180...180))
    case .location: Row("Location", .text(.optional({ $0.location }, { $0.location = $1 })))
    case .category: Row("Category", .custom)
    case .rating:
      Row("Rating", .measure(.optional({ $0.rating }, { $0.rating = $1 }), Listing.ratings))
    case .reviewCount:
      Row(
        "Number of reviews",
        .count(.optional({ $0.reviewCount }, { $0.reviewCount = $1 }), 0...Int(Int32.max)))
    case .photos: Row("Photos", .custom)
    case .photoColors: Row("Colours", .custom)
    case .description:
      Row("Description", .text(.optional({ $0.description }, { $0.description = $1 })))
    case .host: Row("Host", .custom)
    case .bedrooms:
      Row("Bedrooms", .count(.optional({ $0.bedrooms }, { $0.bedrooms = $1 }), 0...1000))
    case .beds: Row("Beds", .count(.optional({ $0.beds }, { $0.beds = $1 }), 0...1000))
    case .bathrooms:
      Row("Bathrooms", .measure(.optional({ $0.bathrooms }, { $0.bathrooms = $1 }), 0...1000))
    case .reviews: Row("Reviews", .custom)
    case .cleaningFee:
      Row(
        "Cleaning fee",
        .money(.optional({ $0.cleaningFee }, { $0.cleaningFee = $1 }), 0...Listing.largestPrice))
    case .includedGuests:
      Row(
        "Guests included",
        .count(.optional({ $0.includedGuests }, { $0.includedGuests = $1 }), 1...200))
    case .extraGuestFee:
      Row(
        "Extra guest fee",
        .money(.optional({ $0.extraGuestFee }, { $0.extraGuestFee = $1 }), 0...999_999_999))
    case .minNights:
      Row(
        "Minimum nights",
        .count(.optional({ $0.minNights }, { $0.minNights = $1 }), 1...Listing.longestStay))
    case .maxNights:
      Row(
        "Maximum nights",
        .count(.optional({ $0.maxNights }, { $0.maxNights = $1 }), 1...Int(Int32.max)))
    case .license: Row("Licence", .text(.optional({ $0.license }, { $0.license = $1 })))
    case .guestsAssumed: Row("Guests assumed", .custom)
    case .rates: Row("Rates", .custom)
    case .checkInTime:
      Row("Check-in time", .text(.optional({ $0.checkInTime }, { $0.checkInTime = $1 })))
    case .checkOutTime:
      Row("Check-out time", .text(.optional({ $0.checkOutTime }, { $0.checkOutTime = $1 })))
    case .houseRules:
      Row("House rules", .text(.optional({ $0.houseRules }, { $0.houseRules = $1 })))
    case .address: Row("Address", .text(.optional({ $0.address }, { $0.address = $1 })))
    case .arrivalNotes:
      Row("Arrival notes", .text(.optional({ $0.arrivalNotes }, { $0.arrivalNotes = $1 })))
    case .photoCaptions: Row("Captions", .custom)
    case .isUnlisted: Row("Unlisted", .custom)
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

  /// Whether only the host and confirmed guests may see it.
  package var isPrivate: Bool { self == .address || self == .arrivalNotes }

  /// Whether its text may have several lines.
  package var isProse: Bool { [.description, .houseRules, .arrivalNotes, .reviews].contains(self) }

  /// The most Unicode scalars that are taken in for a text, or for each item of a list, so that no
  /// stay makes a page huge. Stays that are stored already may be over it.
  package var mostCharacters: Int {
    isProse ? 20_000 : [.photos, .license, .address].contains(self) ? 2000 : 300
  }

  /// The same for the length of a list.
  package var mostItems: Int { self == .reviews ? 10_000 : 300 }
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
