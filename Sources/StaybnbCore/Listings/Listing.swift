import Foundation
import MapClustering

/// A place to stay. What its owner did not say is nil or empty, never invented.
public struct Listing: Identifiable, Hashable, Sendable {
  /// The stay's lasting identity.
  public package(set) var id: ID
  /// The headline, never blank.
  public package(set) var title = ""
  /// The base price of one night in the catalogue's currency, above zero. Seasons and weekends may
  /// have others, so ask a ``StayService`` what a trip costs.
  public package(set) var pricePerNight = Amount.zero
  /// How many guests it takes, from 1 to 200.
  public package(set) var guests = 0
  /// What it offers, in the host's own words.
  public package(set) var amenities: Set<String> = []
  /// Degrees north.
  public package(set) var latitude = 0.0
  /// Degrees east.
  public package(set) var longitude = 0.0
  /// The place in words, narrowest part first, such as "Alfama, Lisbon, Portugal".
  public package(set) var location: String?
  /// The sort of stay.
  public package(set) var category: StayCategory?
  /// The guests' mean rating, from 0 to 5.
  public package(set) var rating: Double?
  /// How many reviews it has had, which may be more than `reviews` holds.
  public package(set) var reviewCount: Int?
  /// Web addresses of photos. One that starts with `/photos/` is relative to the server: see
  /// ``served(by:)``.
  public package(set) var photos: [URL] = []
  /// Colours such as `#1f6f8b`, for the scene that is drawn in place of a photo.
  public package(set) var photoColors: [String] = []
  /// The host's description, as plain text.
  public package(set) var description: String?
  /// Who lets it.
  public package(set) var host: Host?
  /// The number of bedrooms; 0 is a studio.
  public package(set) var bedrooms: Int?
  /// The number of beds.
  public package(set) var beds: Int?
  /// The number of bathrooms, which may have a half.
  public package(set) var bathrooms: Double?
  /// What guests wrote. Search results leave these out.
  public package(set) var reviews: [Review] = []
  /// Its own cleaning fee, in place of the catalogue's.
  public package(set) var cleaningFee: Amount?
  /// How many guests the nightly price covers; 1 where only `extraGuestFee` is given.
  public package(set) var includedGuests: Int?
  /// The fee for each further guest and night.
  public package(set) var extraGuestFee: Amount?
  /// The shortest stay, in nights.
  public package(set) var minNights: Int?
  /// The longest stay, in nights.
  public package(set) var maxNights: Int?
  /// The registration number that local law asks it to show.
  public package(set) var license: String?
  /// Whether `guests` is a default that an import filled in, and so is not to be shown as a fact.
  public package(set) var guestsAssumed = false
  /// Its seasons, discounts and taxes.
  package var rates: Rates?
  /// When guests may arrive: a time such as `15:00`, or the host's own words.
  public package(set) var checkInTime: String?
  /// When guests must have left, in the same way.
  public package(set) var checkOutTime: String?
  /// What the host asks of guests, as plain text.
  public package(set) var houseRules: String?
  /// The street address. Like the notes, it reaches a guest only in a ``Booking/Arrival``.
  package var address: String?
  /// How to find the door and get in.
  package var arrivalNotes: String?
  /// What the photos show, by their addresses.
  package var photoCaptions: [String: String] = [:]
  /// Whether it is kept from guests. Its bookings stand, and the host can add more.
  package var isUnlisted = false
  var origin = Origin()

  /// Whether it waits to be put on the map. Until then it is unlisted, at 0, 0.
  package var isDraft: Bool { isUnlisted && latitude == 0 && longitude == 0 }

  /// Where it is.
  public var point: Coordinate {
    // Only a listing that has not passed `validate()` can be off the globe.
    (try? Coordinate(latitude: latitude, longitude: longitude)) ?? BoundingBox.world.center
  }

  /// Starts a listing for a reader, which must fill it in and then call ``validate()``.
  package init(blankWithID id: ID) {
    self.id = id
  }

  /// Makes a listing, or throws a ``StayError`` whose message names every faulty field, and whose
  /// `field` is the first of them.
  public init(
    id: ID, title: String, pricePerNight: Amount, guests: Int, amenities: Set<String>,
    latitude: Double, longitude: Double, location: String? = nil, category: StayCategory? = nil,
    rating: Double? = nil, reviewCount: Int? = nil, photos: [URL] = [],
    photoColors: [String] = [], description: String? = nil, host: Host? = nil,
    bedrooms: Int? = nil, beds: Int? = nil, bathrooms: Double? = nil, reviews: [Review] = [],
    cleaningFee: Amount? = nil, includedGuests: Int? = nil, extraGuestFee: Amount? = nil,
    minNights: Int? = nil, maxNights: Int? = nil, license: String? = nil
  ) throws(StayError) {
    self.id = id
    self.title = title
    self.pricePerNight = pricePerNight
    self.guests = guests
    self.amenities = amenities
    self.latitude = latitude
    self.longitude = longitude
    self.location = location
    self.category = category
    self.rating = rating
    self.reviewCount = reviewCount
    self.photos = photos
    self.photoColors = photoColors
    self.description = description
    self.host = host
    self.bedrooms = bedrooms
    self.beds = beds
    self.bathrooms = bathrooms
    self.reviews = reviews
    self.cleaningFee = cleaningFee
    self.includedGuests = includedGuests
    self.extraGuestFee = extraGuestFee
    self.minNights = minNights
    self.maxNights = maxNights
    self.license = license
    try validate()
  }
}
