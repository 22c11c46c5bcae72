import Foundation

extension Listing: Codable {
  /// An encoder that has a value for this key writes the private fields too.
  package static let isForHostKey = CodingUserInfoKey(rawValue: "isForHost")!

  /// Reads a listing, with the same checks as the memberwise initialiser.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: ListingField.self)
    self.init(blankWithID: try fields.decode(ID.self, forKey: .id))
    for field in ListingField.allCases {
      switch field.kind {
      case .text(let property): try decode(property, as: field, from: fields)
      case .count(let property, _): try decode(property, as: field, from: fields)
      case .measure(let property, _): try decode(property, as: field, from: fields)
      case .money(let property, _): try decode(property, as: field, from: fields)
      case .custom: break
      }
    }
    amenities = try fields.decode(Set<String>.self, forKey: .amenities)
    category = try fields.decodeIfPresent(StayCategory.self, forKey: .category)
    photos = try fields.decodeIfPresent([URL].self, forKey: .photos) ?? []
    photoColors = try fields.decodeIfPresent([String].self, forKey: .photoColors) ?? []
    host = try fields.decodeIfPresent(Host.self, forKey: .host)
    reviews = try fields.decodeIfPresent([Review].self, forKey: .reviews) ?? []
    guestsAssumed = try fields.decodeIfPresent(Bool.self, forKey: .guestsAssumed) ?? false
    rates = try fields.decodeIfPresent(Rates.self, forKey: .rates)
    photoCaptions = try fields.decodeIfPresent([String: String].self, forKey: .photoCaptions) ?? [:]
    isUnlisted = try fields.decodeIfPresent(Bool.self, forKey: .isUnlisted) ?? false
    try validate()
  }

  private mutating func decode<Value: Decodable>(
    _ property: ListingField.Property<Value>, as field: ListingField,
    from fields: KeyedDecodingContainer<ListingField>
  ) throws {
    if property.isRequired {
      property.set(&self, try fields.decode(Value.self, forKey: field))
    } else if let value = try fields.decodeIfPresent(Value.self, forKey: field) {
      property.set(&self, value)
    }
  }

  /// Writes the listing, without the optional fields that it lacks, and without what only a
  /// confirmed guest may see.
  public func encode(to encoder: any Encoder) throws {
    let isForHost = encoder.userInfo[Self.isForHostKey] != nil
    var fields = encoder.container(keyedBy: ListingField.self)
    try fields.encode(id, forKey: .id)
    for field in ListingField.allCases where isForHost || !field.isPrivate {
      switch field.kind {
      case .text(let property): try fields.encodeIfPresent(property.get(self), forKey: field)
      case .count(let property, _): try fields.encodeIfPresent(property.get(self), forKey: field)
      case .measure(let property, _): try fields.encodeIfPresent(property.get(self), forKey: field)
      case .money(let property, _): try fields.encodeIfPresent(property.get(self), forKey: field)
      case .custom: break
      }
    }
    try fields.encode(amenities.sorted(), forKey: .amenities)
    try fields.encodeIfPresent(category, forKey: .category)
    try fields.encodeIfPresent(host, forKey: .host)
    if !photos.isEmpty { try fields.encode(photos, forKey: .photos) }
    if !photoColors.isEmpty { try fields.encode(photoColors, forKey: .photoColors) }
    if !reviews.isEmpty { try fields.encode(reviews, forKey: .reviews) }
    if guestsAssumed { try fields.encode(true, forKey: .guestsAssumed) }
    try fields.encodeIfPresent(rates, forKey: .rates)
    if !photoCaptions.isEmpty { try fields.encode(photoCaptions, forKey: .photoCaptions) }
    if isUnlisted { try fields.encode(true, forKey: .isUnlisted) }
  }
}
