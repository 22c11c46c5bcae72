/// What a screen needs to know of a catalogue before any search.
public struct CatalogOverview: Hashable, Sendable, Codable {
  /// The operator's name for the site.
  public let name: String
  /// How guests reach the operator, where the operator has said.
  public let contact: String?
  /// The first day on which a stay can start, in the catalogue's time zone.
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
  }
}
