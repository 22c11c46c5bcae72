/// What a guest asks of a stay. Every condition that is set must hold.
public struct StayFilter: Hashable, Sendable {
  /// Words that must each begin a word of the title or location, blind to case and accents.
  public var text: String
  /// The sort of stay.
  public var category: StayCategory?
  /// The lowest base price of a night, inclusive.
  public var minPrice: Amount?
  /// The highest base price of a night, inclusive.
  public var maxPrice: Amount?
  /// How many guests it must take, children included.
  public var guests: Int?
  /// What it must offer.
  public var amenities: Set<Amenity>
  /// The nights for which it must be bookable.
  public var dates: StayDates?
  /// How many of the guests are children.
  public var children = 0
  /// How many pets it must take.
  public var pets = 0
  /// The fewest bedrooms that it must have. A stay that does not say has none.
  public var bedrooms: Int?
  /// The lowest total on the stay's card, inclusive.
  public var minTotal: Amount?
  /// The highest total on the stay's card, inclusive.
  public var maxTotal: Amount?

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

  /// The party that cards are priced for, as far as each stay takes it.
  package var party: Party { NearestTrip.party(guests: guests, children: children, pets: pets) }

  /// Throws where the children or pets make no sense.
  package func checkParty() throws(StayError) {
    if children != 0 || pets != 0 { try party.check() }
  }
}
