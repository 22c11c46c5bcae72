import StaybnbCore
import Testing

@testable import StaybnbImport

struct InsideAirbnbTests {
  private func stay(_ cells: [String: String]) throws -> Listing {
    let bench = try Workbench()
    try bench.load(table(cells))
    return try bench.onlyStay()
  }

  @Test func theOldDetailedFormIsReadWhole() throws {
    let stay = try stay([
      "price": "$1,250.00", "accommodates": "4", "cleaning_fee": "$30.00", "guests_included": "2",
      "extra_people": "$12.50", "minimum_nights": "2", "maximum_nights": "1125",
      "amenities": #"{TV,"Wireless Internet","translation missing: en.hosting_amenity_49"}"#,
      "review_scores_rating": "96", "number_of_reviews": "7", "bathrooms": "1.5", "beds": "3.0",
      "neighbourhood_cleansed": "Alfama", "city": "Lisbon", "country": "Portugal",
      "host_name": "Inês", "host_since": "2014-05-01", "host_is_superhost": "t",
      "host_location": "Oslo, Norway", "picture_url": "https://example.com/a.jpg",
      "property_type": "Apartment", "license": "12/AL", "bedrooms": "2", "summary": "Bright",
    ])
    let expected = try Listing(
      id: stay.id, title: "Tiled flat", pricePerNight: 1250, guests: 4,
      amenities: ["TV", "Wireless Internet"], latitude: 38.71, longitude: -9.14,
      location: "Alfama, Lisbon, Portugal", category: .apartment, rating: 4.8, reviewCount: 7,
      photos: [.init(string: "https://example.com/a.jpg")!], description: "Bright",
      host: Listing.Host(name: "Inês", since: 2014, isSuperhost: true), bedrooms: 2, beds: 3,
      bathrooms: 1.5, cleaningFee: 30, includedGuests: 2, extraGuestFee: Amount("12.5"),
      minNights: 2, maxNights: 1125, license: "12/AL")
    #expect(stay == expected)
  }

  @Test func todaysFormIsRead() throws {
    let stay = try stay([
      "amenities": #"["Fast wifi \u2013 300 Mbps"]"#, "bathrooms_text": "Shared half-bath",
      "description": "Sunny<br /><b>The space</b><br /",
    ])
    #expect(stay.amenities == ["Fast wifi – 300 Mbps"])
    #expect(stay.bathrooms == 0.5)
    #expect(stay.description == "Sunny\nThe space")
  }

  @Test(
    arguments: [("80", 4.0), ("100", 5), ("4.8", 4.8), ("0", nil), ("9", nil)]
      as [(String, Double?)])
  func ratingsAreOutOfFive(text: String, rating: Double?) throws {
    #expect(try stay(["review_scores_rating": text]).rating == rating)
  }

  @Test(arguments: [
    ("a <br/><br><br />b", "a\n\nb"), ("<5 min &amp; <Pool> &#233;", "<5 min & <Pool> é"),
    (#"<a href="x">link</a>"#, "link"), ("a <b c and d> e", "a <b c and d> e"), ("cut</b", "cut"),
  ])
  func htmlBecomesPlainText(html: String, text: String) {
    #expect(HTMLText.plain(html) == text)
  }

  @Test(arguments: [
    ("28806", "Neighborhood highlights", "Postcode 28806"),
    ("28806", "Asheville, North Carolina, United States", "Asheville, United States"),
    ("Bedok", "Singapore, Singapore", "Bedok, Singapore"),
  ])
  func theLocationIsWhatTheFileSays(area: String, address: String, location: String) throws {
    let cells = ["neighbourhood_cleansed": area, "neighbourhood": address, "host_location": "Oslo"]
    #expect(try stay(cells).location == location)
  }

  @Test(arguments: [
    ("Entire rental unit", "Entire home/apt", StayCategory?.some(.apartment)),
    ("Villa", "Private room", .room), ("Private room in boat", "Private room", .boat),
    ("Room in boutique hotel", "Private room", .hotel), ("Tiny home", "Entire home/apt", .unique),
    ("Entire home", "Entire home/apt", .house), ("Other", "Entire home/apt", nil),
  ])
  func categoriesFollowTheTypes(property: String, room: String, category: StayCategory?) {
    #expect(PropertyTypes().category(property: property, room: room) == category)
  }

  @Test(arguments: [
    ("Private backyard – Not fully fenced", ["garden"]), ("Pets not allowed", []),
    ("Fresh Air conditioner", []), ("Kitchenette refrigerator", []), ("Pool table", []),
    ("Wireless Internet", ["wifi"]), ("Fast wifi – 300 Mbps", ["wifi"]),
  ])
  func airbnbsSpellingsFindTheirFilters(words: String, filters: [String]) {
    #expect(Amenity.recognised(in: words).map(\.id) == filters)
  }

  @Test func faultyOptionalFieldsNeverCostTheRow() throws {
    let bench = try Workbench()
    let report = try bench.load(
      table([
        "picture_url": "javascript:alert(1)", "beds": "1e99", "minimum_nights": "9999",
        "maximum_nights": "30", "cleaning_fee": "-5", "amenities": "[oops", "accommodates": "2",
      ]))
    let stay = try bench.onlyStay()
    #expect(stay.photos.isEmpty && stay.amenities.isEmpty)
    #expect(stay.beds == nil && stay.cleaningFee == nil && stay.maxNights == nil)
    #expect(stay.minNights == 3650)
    #expect(report.warnings.count == 6)
    #expect(report.warnings.contains { $0.examples.first?.value == "javascript:alert(1)" })
  }

  @Test(arguments: ["1,25", "1.250,00", "0,125", "€90", "nan", "0x10", "-5", "1e400"])
  func aPriceInDoubtIsNotGuessed(text: String) {
    #expect(NumberText.amount(text) == nil)
  }
}
