import Foundation
import MapClustering
import StaybnbCore

/// Where one property of a listing is stored, and how it is read back.
final class StayColumn: Sendable {
  /// The columns of `stays`, besides its keys. Search reads this table whole at every start.
  static let searched = [
    StayColumn("title", get: { $0.title }, set: { $0.title = $1 }),
    StayColumn("location", get: { $0.location }, set: { $0.location = $1 }),
    StayColumn("category", get: { $0.category }, set: { $0.category = $1 }),
    StayColumn("latitude", get: { $0.latitude }, set: { $0.latitude = $1 }),
    StayColumn("longitude", get: { $0.longitude }, set: { $0.longitude = $1 }),
    StayColumn("price", get: { $0.pricePerNight }, set: { $0.pricePerNight = $1 }),
    StayColumn("guests", get: { $0.guests }, set: { $0.guests = $1 }),
    StayColumn("rating", get: { $0.rating }, set: { $0.rating = $1 }),
    StayColumn("review_count", get: { $0.reviewCount }, set: { $0.reviewCount = $1 }),
    StayColumn("min_nights", get: { $0.minNights }, set: { $0.minNights = $1 }),
    StayColumn("max_nights", get: { $0.maxNights }, set: { $0.maxNights = $1 }),
    StayColumn("bedrooms", get: { $0.bedrooms }, set: { $0.bedrooms = $1 }),
    StayColumn("max_pets", get: { $0.rates?.maxPets }, set: nil),
    StayColumn("tariff", get: { Tariff(of: $0) }, set: nil),
    StayColumn("amenity_bits", get: { Int64(Amenity.bits(of: $0.amenities)) }, set: nil),
    StayColumn("is_unlisted", get: { $0.isUnlisted }, set: { $0.isUnlisted = $1 }),
  ]

  /// The columns of `stay_details`, besides its key. `host_name` makes the host, so it comes before
  /// the host's other columns.
  static let details = [
    StayColumn(
      "amenities", get: { Lines($0.amenities.sorted()) }, set: { $0.amenities = Set($1.texts) }),
    StayColumn(
      "photos", get: { Lines($0.photos.map(\.absoluteString)) },
      set: { $0.photos = $1.texts.compactMap { URL(string: $0) } }),
    StayColumn("photo_colors", get: { Lines($0.photoColors) }, set: { $0.photoColors = $1.texts }),
    StayColumn("description", get: { $0.description }, set: { $0.description = $1 }),
    StayColumn("host_name", get: { $0.host?.name }, set: { $0.host = $1.map { .init(name: $0) } }),
    StayColumn("host_since", get: { $0.host?.since }, set: { $0.host?.since = $1 }),
    StayColumn(
      "host_is_superhost", get: { $0.host?.isSuperhost },
      set: { $0.host?.isSuperhost = $1 ?? false }),
    StayColumn("beds", get: { $0.beds }, set: { $0.beds = $1 }),
    StayColumn("bathrooms", get: { $0.bathrooms }, set: { $0.bathrooms = $1 }),
    StayColumn("cleaning_fee", get: { $0.cleaningFee }, set: { $0.cleaningFee = $1 }),
    StayColumn("included_guests", get: { $0.includedGuests }, set: { $0.includedGuests = $1 }),
    StayColumn("extra_guest_fee", get: { $0.extraGuestFee }, set: { $0.extraGuestFee = $1 }),
    StayColumn("license", get: { $0.license }, set: { $0.license = $1 }),
    StayColumn("guests_assumed", get: { $0.guestsAssumed }, set: { $0.guestsAssumed = $1 }),
    StayColumn("rates", get: { $0.rates.map(StoredJSON.init) }, set: { $0.rates = $1?.value }),
    StayColumn("check_in_time", get: { $0.checkInTime }, set: { $0.checkInTime = $1 }),
    StayColumn("check_out_time", get: { $0.checkOutTime }, set: { $0.checkOutTime = $1 }),
    StayColumn("house_rules", get: { $0.houseRules }, set: { $0.houseRules = $1 }),
    StayColumn("address", get: { $0.address }, set: { $0.address = $1 }),
    StayColumn("arrival_notes", get: { $0.arrivalNotes }, set: { $0.arrivalNotes = $1 }),
    StayColumn(
      "photo_captions", get: { $0.photoCaptions.isEmpty ? nil : StoredJSON($0.photoCaptions) },
      set: { $0.photoCaptions = $1?.value ?? [:] }),
  ]

  static let all = searched + details

  /// Reads a row that has a stay's id, its version, and then ``all``.
  static func listing(in row: Row) throws -> Listing {
    var listing = Listing(blankWithID: try row[at: 0])
    for (offset, column) in all.enumerated() { try column.read?(&listing, row, 2 + offset) }
    return listing
  }

  /// Reads a row that starts with a stay's id, and has ``searched`` from a position on.
  static func summary(in row: Row, from start: Int) throws -> StaySummary {
    try StaySummary(
      id: row[at: 0], title: row[at: start], location: row[at: start + 1],
      category: row[at: start + 2],
      point: Coordinate(latitude: row[at: start + 3], longitude: row[at: start + 4]),
      price: row[at: start + 5], guests: row[at: start + 6],
      amenityBits: UInt32(truncatingIfNeeded: row[at: start + 14] as Int64),
      rating: row[at: start + 7], reviewCount: row[at: start + 8], minNights: row[at: start + 9],
      maxNights: row[at: start + 10], bedrooms: row[at: start + 11], maxPets: row[at: start + 12],
      tariff: row[at: start + 13])
  }

  let name: StaticString
  let value: @Sendable (Listing) -> SQLValue
  /// Takes the value at a position. Nil for a column that is worked out from others.
  private let read: (@Sendable (inout Listing, Row, Int) throws -> Void)?

  @inline(__always)
  private init<Value: SQLValueConvertible>(
    _ name: StaticString, get: @escaping @Sendable (Listing) -> Value,
    set: (@Sendable (inout Listing, Value) -> Void)?
  ) {
    self.name = name
    value = { get($0).sqlValue }
    if let set {
      read = { @Sendable listing, row, position in set(&listing, try row[at: position]) }
    } else {
      read = nil
    }
  }
}
