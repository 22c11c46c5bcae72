import Foundation
import MapClustering
import StaybnbCore

/// Reads stays from the `stays`, `stay_details` and `reviews` tables.
struct StayReader {
  let connection: Connection

  private static let selectListing: SQL = """
    SELECT id, title, price, guests, amenities, latitude, longitude, location, category, rating,
      review_count, photos, photo_colors, description, host_name, host_since, host_is_superhost,
      bedrooms, beds, bathrooms, cleaning_fee, included_guests, extra_guest_fee, min_nights,
      max_nights, license, guests_assumed
    FROM stays JOIN stay_details ON stay = number
    """

  func scanSummaries(_ visit: (StaySummary) throws -> Void) throws {
    try connection.forEach(
      """
      SELECT id, title, location, category, latitude, longitude, price, guests, amenity_bits,
        rating, review_count, min_nights, max_nights
      FROM stays
      """
    ) { row in
      try visit(
        StaySummary(
          id: row.listingID(), title: row.text(), location: row.optionalText(),
          category: row.optionalText(),
          point: Coordinate(latitude: row.double(), longitude: row.double()), price: row.amount(),
          guests: row.int(), amenityBits: UInt32(truncatingIfNeeded: row.int64()),
          rating: row.optionalDouble(), reviewCount: row.int(),
          nightRange: Listing.nightRange(min: row.optionalInt(), max: row.optionalInt())))
    }
  }

  func scanListings(_ visit: (Listing) throws -> Void) throws {
    try connection.forEach("\(Self.selectListing) ORDER BY id") {
      try visit(withReviews(Self.listing(&$0)))
    }
  }

  /// A stay without its reviews.
  func listing(_ id: Listing.ID) throws -> Listing? {
    try connection.all("\(Self.selectListing) WHERE id = \(id)", Self.listing).first
  }

  func withReviews(_ listing: Listing) throws -> Listing {
    var listing = listing
    listing.reviews = try connection.all(
      """
      SELECT author, day, reviews.rating, text FROM reviews JOIN stays ON stay = number
      WHERE id = \(listing.id) ORDER BY day DESC, reviews.rowid
      """
    ) { row in
      Review(
        author: row.optionalText(), date: row.optional { $0.day() }, rating: row.optionalDouble(),
        text: row.text())
    }
    return listing
  }

  private static func listing(_ row: inout Row) throws -> Listing {
    var listing = try Listing(
      id: row.listingID(), title: row.text(), pricePerNight: row.amount(), guests: row.int(),
      amenities: Set(row.lines()), latitude: row.double(), longitude: row.double(),
      location: row.optionalText(), category: row.optionalText().flatMap(StayCategory.init),
      rating: row.optionalDouble(), reviewCount: row.optionalInt(),
      photos: row.lines().compactMap { URL(string: $0) }, photoColors: row.lines(),
      description: row.optionalText(), host: host(&row), bedrooms: row.optionalInt(),
      beds: row.optionalInt(), bathrooms: row.optionalDouble(), cleaningFee: row.optionalAmount(),
      includedGuests: row.optionalInt(), extraGuestFee: row.optionalAmount(),
      minNights: row.optionalInt(), maxNights: row.optionalInt(), license: row.optionalText())
    listing.guestsAssumed = row.bool()
    return listing
  }

  private static func host(_ row: inout Row) -> Listing.Host? {
    let (name, since, isSuperhost) = (row.optionalText(), row.optionalInt(), row.bool())
    return name.map { Listing.Host(name: $0, since: since, isSuperhost: isSuperhost) }
  }
}
