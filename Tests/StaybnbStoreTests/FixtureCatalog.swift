import Foundation
import MapClustering
import StaybnbCore
import StaybnbDatabase
import StaybnbTestSupport
import Testing

/// The fictional catalogue that the databases in `Fixtures` hold. Its values never change,
/// and each format adds to them what it can store.
struct FixtureCatalog {
  /// Stay 1 has every optional field, stay 2 has none, and stay 9 was removed after its booking.
  static let (full, bare, removed) = (
    Listing.ID.number(1), Listing.ID.number(2), Listing.ID.number(9)
  )
  static let photo = Array("GIF89a".utf8) + [0, 255, 10, 13]
  static let photoName = PhotoName(hash: Array(0..<16), kind: .gif)

  /// Five stays have these in such a way that no two are at the same stays, so that a change to
  /// the order of the stored amenity bits shows.
  private static let amenities = """
    wifi kitchen air-conditioning pool hot-tub parking washer dryer heating workspace tv pets \
    self-check-in dishwasher fireplace balcony garden bbq breakfast gym sauna ev-charger crib \
    elevator step-free waterfront ski-in bathtub hair-dryer coffee
    """.split(separator: " ")

  let settings: CatalogSettings
  let listings: [Listing]
  /// In order of check-in. Each was made with its reference in lower case as the request's key.
  let records: [BookingRecord]
  var bookings: [Booking] { records.map(\.booking) }
  let blocks: [(source: BlockSource, dates: StayDates)]
  let feeds: [Feed]
  let calendarToken: SecretToken
  let outline: Outline
  let aliases: [Listing.ID: Listing.ID]
  let columnChoices: [String: [String]]

  init(format: Int) throws {
    let pricing = try Pricing(
      currency: #require(Currency("NOK")), cleaningFee: 450, servicePercent: Amount(units: 25_000))
    let season = try FixtureSeason()
    var change = CatalogSettings.Change()
    if format >= 2 {
      (change.bookings, change.appearance) = (FixtureSeason.settings, FixtureConsole.appearance)
    }
    settings = try CatalogSettings(
      storedName: "Fjørd Cabins", contact: "host@example.com",
      timeZone: TimeZone(identifier: "Europe/Oslo"), pricing: pricing,
      calendarRules: format < 2 ? .init() : .init(bookingWindow: 540, noticeDays: 1, gapNights: 2),
      isSample: true
    ).applying(change)
    listings =
      try [Self.fullListing(format: format), Self.plainListing(2, amenities: [])]
      + (0..<5).map { bit in
        let chosen = Self.amenities.enumerated().filter { ($0.offset + 1) & (1 << bit) != 0 }
        return try Self.plainListing(3 + bit, amenities: Set(chosen.map { String($0.element) }))
      }
    let plain =
      try [
        Self.booking(1, of: Self.full, .confirmed, location: "Utvik, Norway"),
        Self.booking(2, of: Self.full, .cancelled, location: "Utvik, Norway"),
        Self.booking(3, of: Self.removed, .confirmed, location: nil),
      ]
      + (format < 2
        ? []
        : [
          Self.booking(4, of: Self.removed, .confirmed, location: nil, quote: Self.itemisedQuote())
        ])
    var records = plain.map { BookingRecord($0, requestKey: $0.reference.lowercased()) }
    if format >= 2 {
      records += try season.records(
        from: (5...6).map { try Self.booking($0, of: Self.removed, .confirmed, location: nil) })
    }
    self.records = records
    blocks = try [
      (.manual, .of(month: 7, 1, to: 4)), (.catalog, .of(month: 7, 3, to: 9)),
      (.feed("other-site"), .of(month: 8, 20, to: 27)),
    ]
    let time = Date(timeIntervalSince1970: 1_798_799_400.25)
    feeds = [
      Feed(
        stay: Self.full, name: "a-file", address: nil, lastAttempt: .init(time: time, problem: nil)),
      Feed(
        stay: Self.full, name: "other-site", address: "https://calendar.example/1.ics",
        options: format < 2 ? [] : [.skipUnreadable, .ignoreFree],
        lastAttempt: .init(time: time + 60, problem: "It answered 404"),
        failures: format < 2 ? 0 : 2, refreshAt: format < 2 ? nil : time + 960),
    ]
    aliases = format < 2 ? [:] : [.number(21): Self.full]
    columnChoices = format < 2 ? [:] : ["a key": ["pricePerNight=Døgn", "guests=4"]]
    calendarToken = try #require(SecretToken("0123456789abcdef0123456789abcdef"))
    outline = try Outline(
      name: "Utvik", bounds: BoundingBox(west: 6.5, south: 61.75, east: 6.6, north: 61.85),
      label: Coordinate(latitude: 61.76, longitude: 6.57),
      polygons: [
        [Self.ring(6_500_000, 61_750_000, 90_000), Self.ring(6_560_000, 61_770_000, 5000)],
        [Self.ring(6_599_000, 61_849_000, 1000)],
      ])
  }

  func write(to transaction: Transaction) throws {
    try transaction.save(settings)
    try transaction.savePhoto(Self.photo, as: Self.photoName)
    try transaction.save(outline)
    try transaction.save(listings)
    try transaction.save(aliases: aliases)
    try transaction.save(columnChoices: columnChoices)
    for record in records { try transaction.save(record) }
    try FixtureSeason().write(to: transaction)
    try FixtureConsole().write(to: transaction)
    for block in blocks {
      try transaction.setBlocks([Self.full: [block.dates]], from: block.source)
    }
    for feed in feeds { try transaction.save(feed) }
    try transaction.setCalendarToken(calendarToken, of: Self.full)
  }

  private static func fullListing(format: Int) throws -> Listing {
    var listing = try Listing(
      id: full, title: "Naust by the fjørd 峡湾", pricePerNight: Amount(units: 12_505_025), guests: 6,
      amenities: ["Fast wifi", "Rowing boat"], latitude: 61.8051, longitude: 6.5219,
      location: "Utvik, Norway", category: .cabin, rating: 4.87, reviewCount: 31,
      photos: [photoName.address, "https://photos.example/a%20b.jpg"].compactMap {
        URL(string: $0)
      },
      photoColors: ["#1f6f8b", "#e0c097"], description: "An old boathouse.\n\nMind the 'step'.",
      host: Listing.Host(name: "Test Host", since: 2019, isSuperhost: true), bedrooms: 3, beds: 4,
      bathrooms: 1.5,
      reviews: [
        Review(author: "Test Guest", date: .of(month: 1, 2), rating: 4.5, text: "Still water."),
        Review(date: .of(month: 1, 2), text: "On the same day."), Review(text: "No name, no date."),
      ],
      cleaningFee: 300, includedGuests: 2, extraGuestFee: 75, minNights: 2, maxNights: 21,
      license: "NO-12/34")
    listing.guestsAssumed = true
    guard format >= 2 else { return listing }
    listing.rates = try .example()
    (listing.checkInTime, listing.checkOutTime) = ("15:00", "Before the ferry")
    (listing.houseRules, listing.address) = ("No fires.\nNo parties.", "Naustvegen 1, Utvik")
    listing.arrivalNotes = "The key is under the oar."
    (listing.photoCaptions, listing.isUnlisted) = ([photoName.address: "The jetty"], true)
    return listing
  }

  private static func plainListing(_ number: Int, amenities: Set<String>) throws -> Listing {
    try Listing(
      id: .number(number), title: "Hut \(number)", pricePerNight: 800, guests: 2,
      amenities: amenities, latitude: -16.5, longitude: -179.75)
  }

  private static func itemisedQuote() throws -> Quote {
    let items: [(Quote.Item.Code, String, Int64)] = [
      (.nights, "3 nights", 330), (.discount, "Discount", -33), (.pets, "Fee for 1 pet", 30),
      (.tax, "Tourist tax", 12),
    ]
    return try Quote(
      nights: 3, party: Party(guests: 3, children: 1, pets: 1), currency: #require(Currency("NOK")),
      items: items.map { .init(code: $0, label: $1, signedUnits: $2 * Amount.unitsPerMajor) },
      nightPrices: [100, 100, 130])
  }

  private static func booking(
    _ number: Int, of stay: Listing.ID, _ status: Booking.Status, location: String?,
    quote: Quote? = nil
  ) throws -> Booking {
    let lines = [
      Quote.Line(kind: .nights, label: "3 nights", amount: Amount(units: 37_515_075)),
      Quote.Line(kind: .extraGuests, label: "2 extra guests × 3 nights", amount: 450),
      Quote.Line(kind: .cleaning, label: "Cleaning fee", amount: 300),
      Quote.Line(kind: .service, label: "Service fee", amount: 93),
    ]
    return try Booking(
      token: #require(SecretToken(String(repeating: "a\(number)", count: 16))),
      reference: "FXTURE3\(number)", status: status, listing: stay, title: "Title \(number)",
      location: location, dates: .of(month: 1 + number, 10, to: 13), name: "Guest \(number)",
      email: "guest\(number)@example.com",
      quote: quote
        ?? Quote(nights: 3, guests: 4, currency: #require(Currency("EUR")), lines: lines),
      bookedOn: .of(month: 1, number))
  }

  private static func ring(_ x: Int32, _ y: Int32, _ side: Int32) -> Outline.Ring {
    [(x, y, 0), (x + side, y, 3), (x + side, y + side, 7), (x, y, 0)].map(Outline.Corner.init)
  }
}
