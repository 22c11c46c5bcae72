/// What a screen needs to know of a catalogue before any search.
public struct CatalogOverview: Hashable, Sendable {
  /// The operator's name for the site.
  public let name: String
  /// How guests reach the operator, where the operator has said.
  public let contact: String?
  /// The day that it is in the catalogue's time zone. No stay can start before it.
  public let today: Day
  /// Whether the stays are the fictional sample.
  public let isSample: Bool
  /// The currency and default fees.
  public let pricing: Pricing
  /// How many stays there are.
  public let count: Int
  /// The categories that have stays, the largest first.
  public let categories: [StayCategory]
  /// The amenities that some stay has, the most asked for first.
  public let amenities: [Amenity]
  /// The largest party that some stay takes.
  public let mostGuests: Int
  /// The most pets that some stay takes. Screens offer no pets where it is zero.
  public var mostPets = 0
  /// The most bedrooms that some stay has. Screens offer no such filter where it is zero.
  public var mostBedrooms = 0
  /// Whether the service filters, sorts and counts stays by the totals on their cards. Where it
  /// does not, screens go by the nightly price.
  public var searchesByTotal = false
  package var openNights: OpenNights
  /// Whether guests are sent email.
  package var sendsMail = false

  /// Makes an overview.
  public init(
    name: String, contact: String? = nil, today: Day, isSample: Bool = false, pricing: Pricing,
    count: Int, categories: [StayCategory], amenities: [Amenity], mostGuests: Int
  ) {
    self.name = name
    self.contact = contact
    self.today = today
    self.isSample = isSample
    self.pricing = pricing
    self.count = count
    self.categories = categories
    self.amenities = amenities
    self.mostGuests = mostGuests
    openNights = OpenNights(first: today)
  }
}

extension CatalogOverview: Codable {
  private enum CodingKeys: String, CodingKey {
    case name, contact, today, isSample, pricing, count, categories, amenities, mostGuests
    case mostPets, mostBedrooms, searchesByTotal, sendsMail
    case openNights = "open"
  }

  /// Reads an overview. An older server leaves out what it cannot do.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    func value<Value: Decodable>(_ key: CodingKeys) throws -> Value {
      try fields.decode(Value.self, forKey: key)
    }
    try self.init(
      name: value(.name), contact: fields.decodeIfPresent(String.self, forKey: .contact),
      today: value(.today), isSample: value(.isSample), pricing: value(.pricing),
      count: value(.count), categories: value(.categories), amenities: value(.amenities),
      mostGuests: value(.mostGuests))
    mostPets = try fields.integer(.mostPets) ?? 0
    mostBedrooms = try fields.integer(.mostBedrooms) ?? 0
    searchesByTotal = try fields.decodeIfPresent(Bool.self, forKey: .searchesByTotal) ?? false
    sendsMail = try fields.decodeIfPresent(Bool.self, forKey: .sendsMail) ?? false
    openNights = try fields.decodeIfPresent(OpenNights.self, forKey: .openNights) ?? openNights
  }
}
