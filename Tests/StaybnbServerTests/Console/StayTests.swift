import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbServer

struct ConsoleStayTests {
  private let console: TestConsole
  private var details: String { console.path(.stay) }
  private var rates: String { console.path(.rates) }

  init() throws {
    console = try TestConsole()
  }

  /// Where the first season's Change link leads.
  private func firstSeason() throws -> String {
    try #require(console.page(rates).captures(#"href="([^"]*season=\w+)"#).first)
  }

  private func found(_ words: String) throws -> Int {
    var query = SearchQuery()
    query.filter.text = words
    return try console.live.guests.search(query, limit: 9, cursor: nil).total
  }

  @Test func aNewStayIsOnTheSiteWhenThePageReturnsAndIsAddedOnce() throws {
    let form = try console.form("save", at: "/host/stays/new")
    let typed = [
      "title": " Gull House ", "pricePerNight": "99,50", "guests": "3", "latitude": "54.48",
      "longitude": "-0,61",
      "amenity": "Wifi", "amenities": "Log burner\r\n", "description": "One.\r\nTwo.",
    ]
    #expect(console.send(form, typed).location == console.send(form, typed).location)
    #expect(try found("gull") == 1)
    let stay = try #require(console.live.host.allStays().first { $0.title == "Gull House" })
    #expect(stay.pricePerNight == Amount("99.5") && stay.longitude == -0.61)
    #expect(stay.amenities == ["Wifi", "Log burner"] && stay.description == "One.\nTwo.")
  }

  @Test func eachFaultIsShownAtItsFieldAndWhatWasTypedIsKept() throws {
    let typed = [
      "title": " ", "pricePerNight": "1,250", "guests": "201", "latitude": "nan", "minNights": "5",
      "maxNights": "2",
      "bedrooms": "99999999999999999999", "description": "Kept & <whole>", "listed": "",
    ]
    let reply = try console.send(console.form("save", at: details), typed)
    #expect(reply.status == 422 && reply.words.contains("Nothing was saved"))
    let expected = [
      "title": "Fill this in.", "pricePerNight": "This must be a number such as 1250 or 99.50.",
      "guests": "This must be a whole number from 1 to 200.",
      "latitude": "This must be a number from -90 to 90.",
      "maxNights": "This must be at least the shortest stay.",
      "bedrooms": "This must be a whole number from 0 to 1000.",
    ]
    for (field, fault) in expected { #expect(try reply.fault(at: "save-\(field)") == fault) }
    let again = try PageForm("save", in: reply.text)
    for (field, text) in typed { #expect(again[field] ?? "" == text) }
    #expect(try console.stay == console.live.stays[0])
  }

  @Test func savingAnUntouchedFormChangesNothing() throws {
    let odd = try Listing.fixture(price: #require(Amount("99.9951"))) {
      ($0.description, $0.amenities) = ("\n Odd \u{7} text \n", ["wifi", "Wifi", "Oars"])
      ($0.host, $0.rates, $0.rating) = (Listing.Host(name: "A", since: 2019), try .example(), 4.5)
    }
    try console.live.catalog.edit { try $0.save(odd) }
    try console.submit("save", at: details)
    #expect(try console.stay == odd)
  }

  @Test func aSecondTabIsToldWhatTheFirstSavedBeforeItCanSaveOverThat() throws {
    let (first, second) = try (console.form("save", at: details), console.form("save", at: details))
    console.send(first, ["title": "First", "amenity": "Pool"])
    let faulty = console.send(second, ["beds": "7"])
    #expect(faulty.status == 409 && faulty.words.contains("It is now saved with: Pool"))
    #expect(try faulty.fault(at: "save-title") == "It is now saved as: First")
    #expect(try console.stay.title == "First" && console.stay.beds == nil)

    #expect(try console.send(PageForm("save", in: faulty.text), ["title": "First"]).status == 303)
    #expect(try console.stay.title == "First" && console.stay.beds == 7)
  }

  @Test func aFaultDoesNotLetAStaleFormThrough() throws {
    let stale = try console.form("usual", at: rates)
    try console.submit("usual", at: rates, ["petFee": "20"])
    let refused = console.send(stale, ["weekendPrice": "lots"])
    #expect(
      try console.send(PageForm("usual", in: refused.text), ["weekendPrice": "150"]).status == 409)
    #expect(try console.stay.rates == Rates(petFee: 20))
  }

  @Test func anUnlistedStayIsHiddenFromGuestsAndKeepsItsBookings() throws {
    let (booking, id) = try (console.live.book(), console.stay.id)
    try console.submit("save", at: details, ["listed": ""])
    #expect(try found("") == 1)
    for address in [
      "/stays/\(id)", "/api/v1/listings/\(id)", "/api/v1/listings/\(id)/quote",
      "/api/v1/listings/\(id)/availability",
    ] {
      #expect(console.request("GET", address).status == 404)
    }
    #expect(try !console.page("/sitemap.xml").contains("\(id)"))
    #expect(stayError { try console.live.book(.of(month: 7, 1, to: 4)) }?.kind == .notFound)
    #expect(try !console.page(PagePath.trip(booking.token)).contains(PagePath.stay(id)))
    #expect(try console.live.now(booking).arrival?.address == "Rua Nova 1")
    #expect(try console.live.catalog.newGuestService().overview().count == 1)

    try console.submit("save", at: details, ["listed": "on"])
    #expect(try found("") == 2)
  }

  @Test func aCopyIsUnlistedAndAStayWithGuestsToComeIsNotRemoved() throws {
    let booking = try console.live.book()
    #expect(try console.submit("duplicate", at: details).contains("Stay 1 (copy) Unlisted"))
    #expect(
      try console.send(console.form("remove", at: details)).words.contains("has 1 booking to come"))
    _ = try console.live.host.cancel(reference: booking.reference)
    #expect(try console.submit("remove", at: details).contains("“Stay 1” is removed"))
    #expect(try console.live.host.allStays().map(\.title).sorted() == ["Stay 1 (copy)", "Stay 2"])
    #expect(try console.words(at: "/host/bookings/\(booking.reference)").contains("Cancelled"))
  }

  @Test func theFormsBuildTheExamplesRatesAndThePreviewAddsThemUp() throws {
    try console.live.host.changeSettings(.init(cleaningFee: 85, servicePercent: 14))
    try console.submit("save", at: details, ["pricePerNight": "100"])
    let forms: [(String, [String: String])] = [
      ("usual", ["weekendPrice": "130", "petFee": "30", "maxPets": "2"]),
      (
        "season",
        [
          "name": "Summer", "from": "2027-07-01", "until": "2027-08-31", "price": "200",
          "weekendPrice": "240", "minNights": "7", "sat": "on",
        ]
      ),
      (
        "season",
        [
          "name": "Festival", "from": "2027-08-10", "until": "2027-08-12", "price": "300",
          "yearly": "",
        ]
      ),
      ("discount", ["minNights": "7", "percent": "10"]),
      ("discount", ["minNights": "28", "percent": "25"]),
      ("tax", ["name": "Tourist tax", "per": "adultNight", "amount": "2", "maxNights": "7"]),
      ("tax", ["name": "Lodging tax", "amount": "6", "all": "on"]),
    ]
    for (action, typed) in forms { try console.submit(action, at: rates, typed) }
    #expect(try console.stay.rates == .example())
    #expect(try console.live.host.allStays()[1].rates?.taxes.map(\.name) == ["Lodging tax"])
    #expect(
      try console.words(
        at: "\(rates)?checkIn=2027-03-01&checkOut=2027-03-08&guests=3&children=1&pets=1"
      ).contains("$963.04"))
    #expect(
      try console.words(at: "\(rates)?checkIn=2027-07-05&checkOut=2027-07-07").contains(
        "could not book this"))

    try console.submit("editSeason", at: firstSeason(), ["price": "210"])
    try console.submit("removeDiscount", at: rates)
    #expect(
      try console.stay.rates?.seasons.map(\.price) == [210, 300]
        && console.stay.rates?.discounts.count == 1)
    try console.submit("removeSeason", at: rates)
    #expect(try console.stay.rates?.seasons.map(\.name) == ["Festival"])
  }

  @Test(arguments: [
    ("11-01", "03-01"), ("12-20", "01-05"), ("02-29", "03-10"), ("01-10", "02-29"),
    ("01-02", "01-01"),
  ])
  func aYearlySeasonIsSavedAsItWasShown(from: String, until: String) throws {
    let season = try Season(from: #require(.init(from)), until: #require(.init(until)), price: 90)
    try console.live.catalog.edit { try $0.save(.fixture { $0.rates = Rates(seasons: [season]) }) }
    try console.submit("editSeason", at: firstSeason())
    #expect(try console.stay.rates?.seasons == [season])
  }

  @Test func aSeasonWithTheSameDatesIsKeptAndAStaleFormEditsNoOtherSeason() throws {
    try console.live.catalog.edit { try $0.save(.fixture { $0.rates = try .example() }) }
    try console.submit(
      "season", at: rates,
      ["name": "Weeks", "from": "2027-07-01", "until": "2027-08-31", "minNights": "14"])
    #expect(try console.stay.rates?.seasons.map(\.name) == ["Summer", "Weeks", "Festival"])

    let stale = try console.form("editSeason", at: firstSeason())
    try console.submit("removeSeason", at: rates)
    #expect(console.send(stale).words.contains("That season was changed or removed"))
    #expect(try console.stay.rates?.seasons.map(\.name) == ["Weeks", "Festival"])
  }

  @Test func aSampleStayCannotBecomeTheHostsOwn() throws {
    try console.live.catalog.edit { transaction in
      var settings = try transaction.settings()
      settings.isSample = true
      try transaction.save(settings)
    }
    for action in ["save", "duplicate"] {
      #expect(
        try console.send(console.form(action, at: details)).words.contains("fictional sample stay"))
    }
    let own = ["title": "Mine", "pricePerNight": "90", "guests": "2", "listed": ""]
    try console.submit("save", at: "/host/stays/new", own)
    #expect(
      try console.live.host.allStays().map(\.title) == ["Mine"] && console.live.host.hasOwnStays())
  }

  @Test func aFaultInASeasonIsInTheFormsOwnWords() throws {
    let form = try console.form("season", at: rates)
    let backwards = console.send(form, ["from": "2027-07-09", "until": "2027-07-01", "price": "9"])
    #expect(
      try backwards.fault(at: "season-until") == "This must be the first night or a later one.")
    let priceless = console.send(form, ["from": "2027-07-01", "until": "2027-07-09"])
    #expect(
      try priceless.fault(at: "season-price")?.hasSuffix("a shortest stay or days of arrival.")
        == true)
  }
}
