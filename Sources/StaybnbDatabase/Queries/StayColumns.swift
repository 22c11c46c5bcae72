import Foundation
import StaybnbCore

/// Where one property of a listing is stored, and how it is read back.
///
/// Its closures hold only a key path, which cannot change, so threads may share it.
struct StayColumn: @unchecked Sendable {
  let name: StaticString
  let value: (Listing) -> SQLValue
  /// Nil for a column that is worked out from others.
  let read: ((inout Listing, any DriverRow) throws -> Void)?

  /// The columns of `stays`, besides its keys. Search reads this table whole at every start.
  static let searched = [
    StayColumn("title", \.title), StayColumn("location", \.location),
    StayColumn("category", \.category), StayColumn("latitude", \.latitude),
    StayColumn("longitude", \.longitude), StayColumn("price", \.pricePerNight),
    StayColumn("guests", \.guests), StayColumn("rating", \.rating),
    StayColumn("review_count", \.reviewCount), StayColumn("min_nights", \.minNights),
    StayColumn("max_nights", \.maxNights),
    StayColumn("amenity_bits") { Int64(Amenity.bits(of: $0.amenities)) },
  ]

  /// The columns of `stay_details`, besides its key.
  static let details = [
    StayColumn("amenities", \.amenityLines), StayColumn("photos", \.photoLines),
    StayColumn("photo_colors", \.photoColorLines), StayColumn("description", \.description),
    StayColumn("host_name", \.hostName), StayColumn("host_since", \.hostSince),
    StayColumn("host_is_superhost", \.hostIsSuperhost), StayColumn("bedrooms", \.bedrooms),
    StayColumn("beds", \.beds), StayColumn("bathrooms", \.bathrooms),
    StayColumn("cleaning_fee", \.cleaningFee), StayColumn("included_guests", \.includedGuests),
    StayColumn("extra_guest_fee", \.extraGuestFee), StayColumn("license", \.license),
    StayColumn("guests_assumed", \.guestsAssumed),
  ]

  private init(_ name: StaticString, _ path: WritableKeyPath<Listing, some SQLValueConvertible>) {
    let label = name.description
    self.name = name
    value = { $0[keyPath: path].sqlValue }
    read = { listing, row in listing[keyPath: path] = try row[label] }
  }

  private init(_ name: StaticString, derived: @escaping (Listing) -> some SQLValueConvertible) {
    self.name = name
    value = { derived($0).sqlValue }
    read = nil
  }
}

/// A listing's lists and its host, in the forms that columns hold.
extension Listing {
  fileprivate var amenityLines: Lines {
    get { Lines(amenities.sorted()) }
    set { amenities = Set(newValue.texts) }
  }

  fileprivate var photoLines: Lines {
    get { Lines(photos.map(\.absoluteString)) }
    set { photos = newValue.texts.compactMap { URL(string: $0) } }
  }

  fileprivate var photoColorLines: Lines {
    get { Lines(photoColors) }
    set { photoColors = newValue.texts }
  }

  /// Setting it makes the host, so it is read before the host's other columns.
  fileprivate var hostName: String? {
    get { host?.name }
    set { host = newValue.map { Host(name: $0) } }
  }

  fileprivate var hostSince: Int? {
    get { host?.since }
    set { host?.since = newValue }
  }

  fileprivate var hostIsSuperhost: Bool? {
    get { host?.isSuperhost }
    set { host?.isSuperhost = newValue ?? false }
  }
}

extension Column<Listing> {
  init(_ column: StayColumn) {
    name = column.name
    value = column.value
  }
}
