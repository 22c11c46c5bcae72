import Foundation

extension Listing: Codable {
  private enum CodingKeys: String, CodingKey {
    case id, title, pricePerNight, guests, amenities, latitude, longitude
    case location, category, rating, reviewCount, photos, photoColors, description, host
    case bedrooms, beds, bathrooms, reviews, cleaningFee, includedGuests, extraGuestFee
    case minNights, maxNights, license, guestsAssumed
  }

  /// Reads a listing, with the same checks as the memberwise initialiser.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    func required<Value: Decodable>(_ key: CodingKeys) throws -> Value {
      try fields.decode(Value.self, forKey: key)
    }
    func optional<Value: Decodable>(_ key: CodingKeys) throws -> Value? {
      try fields.decodeIfPresent(Value.self, forKey: key)
    }
    func list<Value: Decodable>(_ key: CodingKeys) throws -> [Value] { try optional(key) ?? [] }
    try self.init(
      id: required(.id), title: required(.title), pricePerNight: required(.pricePerNight),
      guests: required(.guests), amenities: required(.amenities), latitude: required(.latitude),
      longitude: required(.longitude), location: optional(.location),
      category: optional(.category), rating: optional(.rating),
      reviewCount: optional(.reviewCount), photos: list(.photos), photoColors: list(.photoColors),
      description: optional(.description), host: optional(.host), bedrooms: optional(.bedrooms),
      beds: optional(.beds), bathrooms: optional(.bathrooms), reviews: list(.reviews),
      cleaningFee: optional(.cleaningFee), includedGuests: optional(.includedGuests),
      extraGuestFee: optional(.extraGuestFee), minNights: optional(.minNights),
      maxNights: optional(.maxNights), license: optional(.license))
    guestsAssumed = try fields.decodeIfPresent(Bool.self, forKey: .guestsAssumed) ?? false
  }

  /// Writes the listing, without the optional fields that it lacks.
  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encode(id, forKey: .id)
    try fields.encode(title, forKey: .title)
    try fields.encode(pricePerNight, forKey: .pricePerNight)
    try fields.encode(guests, forKey: .guests)
    try fields.encode(amenities.sorted(), forKey: .amenities)
    try fields.encode(latitude, forKey: .latitude)
    try fields.encode(longitude, forKey: .longitude)
    try fields.encodeIfPresent(location, forKey: .location)
    try fields.encodeIfPresent(category, forKey: .category)
    try fields.encodeIfPresent(rating, forKey: .rating)
    try fields.encodeIfPresent(reviewCount, forKey: .reviewCount)
    try fields.encodeIfPresent(description, forKey: .description)
    try fields.encodeIfPresent(host, forKey: .host)
    try fields.encodeIfPresent(bedrooms, forKey: .bedrooms)
    try fields.encodeIfPresent(beds, forKey: .beds)
    try fields.encodeIfPresent(bathrooms, forKey: .bathrooms)
    try fields.encodeIfPresent(cleaningFee, forKey: .cleaningFee)
    try fields.encodeIfPresent(includedGuests, forKey: .includedGuests)
    try fields.encodeIfPresent(extraGuestFee, forKey: .extraGuestFee)
    try fields.encodeIfPresent(minNights, forKey: .minNights)
    try fields.encodeIfPresent(maxNights, forKey: .maxNights)
    try fields.encodeIfPresent(license, forKey: .license)
    if !photos.isEmpty { try fields.encode(photos, forKey: .photos) }
    if !photoColors.isEmpty { try fields.encode(photoColors, forKey: .photoColors) }
    if !reviews.isEmpty { try fields.encode(reviews, forKey: .reviews) }
    if guestsAssumed { try fields.encode(true, forKey: .guestsAssumed) }
  }
}
