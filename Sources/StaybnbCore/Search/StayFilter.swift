/// What a guest asks of a stay. Every condition that is set must hold.
public struct StayFilter: Hashable, Sendable {
  /// Words that must each begin a word of the title or location, blind to case and accents.
  public var text: String
  /// The sort of stay.
  public var category: StayCategory?
  /// The lowest nightly price, inclusive.
  public var minPrice: Amount?
  /// The highest nightly price, inclusive.
  public var maxPrice: Amount?
  /// How many guests it must take.
  public var guests: Int?
  /// What it must offer.
  public var amenities: Set<Amenity>
  /// The nights for which it must be bookable.
  public var dates: StayDates?

  /// Makes a filter; with no arguments, one that every stay passes.
  public init(
    text: String = "", category: StayCategory? = nil, minPrice: Amount? = nil,
    maxPrice: Amount? = nil, guests: Int? = nil, amenities: Set<Amenity> = [],
    dates: StayDates? = nil
  ) {
    self.text = text
    self.category = category
    self.minPrice = minPrice
    self.maxPrice = maxPrice
    self.guests = guests
    self.amenities = amenities
    self.dates = dates
  }
}
