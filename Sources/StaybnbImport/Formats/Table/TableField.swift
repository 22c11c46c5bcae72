import StaybnbCore

/// What a column of a table of stays can hold.
enum TableField: Hashable {
  case listing(ListingField)
  case hostSince, superhost, currency
  /// Latitude and longitude in one cell.
  case coordinates

  static let all =
    ListingField.allCases.map(listing) + [.hostSince, .superhost, .currency, .coordinates]

  private static let byKey = Dictionary(
    all.flatMap { field in field.headings.map { (TableHeader.key($0), field) } }
  ) { first, _ in first }

  /// Headings that give way to a plainer one for the same field, and those that give way to any.
  private static let vague: Set = [
    "ref", "reference", "code", "property", "headline", "summary", "about", "details", "stars",
    "score", "type", "kind", "people", "persons", "occupancy",
  ]
  private static let lastResorts: Set = ["x", "y", "roomid", "roomtype", "geometry", "wkt"]

  /// Of several headings for one field, the least vague is read.
  static func vagueness(of heading: String) -> Int {
    let key = TableHeader.key(heading)
    return lastResorts.contains(key) ? 2 : vague.contains(key) ? 1 : 0
  }

  /// Whether only an operator's own table would have this heading, unlike R's `X` or a geometry.
  static func isEveryday(_ heading: String) -> Bool {
    TableField(heading: heading).map { $0 != .coordinates && vagueness(of: heading) < 2 } ?? false
  }

  /// Also reads `Photo 2` and `Price (EUR)`.
  init?(heading: String) {
    let key = TableHeader.key(heading)
    if let field = Self.byKey[key] {
      self = field
    } else if let field = Self.byKey[key.filter { !$0.isNumber }], field.isList {
      self = field
    } else if let name = CurrencyMark.split(heading: heading)?.name,
      let field = Self.byKey[TableHeader.key(name)], field.isMoney
    {
      self = field
    } else {
      return nil
    }
  }

  var name: String {
    if case .listing(let field) = self { field.name } else { "\(self)" }
  }

  /// Its own name, and then the everyday ones.
  var headings: [String] { [name] + synonyms.split(separator: ",").map(String.init) }

  var isMoney: Bool {
    if case .listing(let field) = self, case .money = field.kind { true } else { false }
  }

  var isList: Bool { self == .listing(.amenities) || self == .listing(.photos) }

  /// Whether several columns add up to it.
  var takesSeveral: Bool { isList || self == .listing(.location) }

  /// Orders the headings of a location's parts, narrowest first.
  static func breadth(of heading: String) -> Int {
    listing(.location).synonyms.split(separator: ", ").firstIndex(of: TableHeader.key(heading)[...])
      ?? -1
  }

  private var synonyms: String {
    switch self {
    case .listing(.id): "listing id, property id, stay id, ref, reference, code, uuid, room id"
    case .listing(.title): "name, listing name, listing title, property name, property, headline"
    case .listing(.pricePerNight):
      """
      price, nightly price, night price, price night, nightly rate, rate, rate per night, \
      per night, cost per night, daily rate, base price
      """
    case .listing(.guests):
      """
      sleeps, capacity, accommodates, max guests, maximum guests, number of guests, occupancy, \
      max occupancy, people, persons
      """
    case .listing(.amenities): "amenity, facilities, features"
    case .listing(.latitude): "lat, gps lat, gps latitude, location lat, latitude deg, y"
    case .listing(.longitude):
      "lon, lng, long, gps lon, gps long, gps longitude, location lng, location lon, longitude deg, x"
    case .coordinates:
      """
      coords, gps, gps coordinates, lat lon, lat lng, lat long, latitude longitude, lon lat, \
      lng lat, long lat, longitude latitude, geolocation, geometry, wkt
      """
    case .listing(.location):
      """
      place, neighbourhood, neighborhood, neighbourhoodgroup, district, village, town, city, \
      county, region, state, province, country
      """
    case .listing(.category): "type, kind, property type, accommodation type, room type"
    case .listing(.rating):
      """
      stars, score, review score, average rating, guest rating, rating 5, rating out of 5, \
      rating 10, rating out of 10, score 10, score out of 10
      """
    case .listing(.reviewCount): "number of reviews, reviews count, no of reviews, num reviews"
    case .listing(.photos):
      """
      photo, photo url, photo urls, image, images, image url, image urls, picture, pictures, \
      picture url, picture urls
      """
    case .listing(.photoColors): "photo colours"
    case .listing(.description): "summary, about, details"
    case .listing(.host): "host name, owner, owner name"
    case .listing(.bedrooms): "bedroom, number of bedrooms"
    case .listing(.beds): "bed, number of beds"
    case .listing(.bathrooms): "bathroom, baths, number of bathrooms"
    case .listing(.cleaningFee): "cleaning, cleaning charge, cleaning cost"
    case .listing(.includedGuests): "guests included"
    case .listing(.extraGuestFee): "extra guest, extra people, extra person, extra person fee"
    case .listing(.minNights): "minimum nights, min stay, minimum stay"
    case .listing(.maxNights): "maximum nights, max stay, maximum stay"
    case .listing(.license):
      "licence, license number, licence number, registration, registration number, permit"
    case .hostSince: "hosting since"
    case .superhost: "is superhost, host is superhost"
    case .currency: "currency code"
    case .listing: ""
    }
  }
}
