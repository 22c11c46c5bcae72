import MapClustering
import StaybnbTestSupport
import Testing

@testable import StaybnbCore

struct SearchTests {
  private func ids(_ query: SearchQuery, in catalog: TemporaryCatalog, pageSize: Int = 500) throws
    -> [Listing.ID]
  {
    var (ids, cursor): ([Listing.ID], String?) = ([], nil)
    repeat {
      let page = try catalog.service.search(query, limit: pageSize, cursor: cursor)
      ids += page.offers.map(\.id)
      cursor = page.next
    } while cursor != nil
    return ids
  }

  @Test(arguments: [
    ("ÉVORA", [1]), ("evo", [1]), ("e\u{301}vora, portugal", [1]), ("casa evora", [1]),
    ("vora", []), ("portugal", [1]), ("strasse lodz", [2]), ("京都", [3]), ("都京", []),
    ("ｔｏｋｙｏ", [3]), ("annas", [2]), ("Anna's", [2]), ("  ", [1, 2, 3]), ("%", [1, 2, 3]),
  ])
  func textMatchesTheStartsOfWordsInTitleAndPlace(text: String, found: [Int]) throws {
    let catalog = try TemporaryCatalog([
      .fixture(1) { ($0.title, $0.location) = ("Casa branca", "Évora, Portugal") },
      .fixture(2) { ($0.title, $0.location) = ("Anna’s an der Straße", "Łódź") },
      .fixture(3) { $0.title = "東京都の家 (Tokyo)" },
    ])
    let query = SearchQuery(filter: StayFilter(text: text))
    #expect(try ids(query, in: catalog) == found.map(Listing.ID.number))
  }

  @Test func aLargeCatalogueFindsEachStayByItsOwnWordAndByItsID() throws {
    let catalog = try TemporaryCatalog((1...2500).map { try .fixture($0) })
    for number in [1000, 2047, 2048, 2049, 2500] {
      let query = SearchQuery(filter: StayFilter(text: "\(number) sta"))
      #expect(try ids(query, in: catalog) == [.number(number)])
      #expect(
        try ids(SearchQuery(scope: .listings([.number(number)])), in: catalog) == [.number(number)])
    }
  }

  @Test func filtersAgreeWithAPlainScan() throws {
    var random = SeededRandom(seed: 7)
    // More categories and larger parties than the index has tag bits for.
    let listings = SampleCatalog(count: 300).map { sample in
      var listing = sample
      listing.category = StayCategory("Kind \(random.integer(0...19))")
      listing.guests = random.integer(1...20)
      listing.rates = nil
      return listing
    }
    let catalog = try TemporaryCatalog(listings)
    var matchesSeen = 0
    for _ in 0..<120 {
      let model = random.pick(listings)
      var filter = StayFilter()
      if random.chance(0.3) { filter.category = model.category }
      if random.chance(0.3) { filter.minPrice = model.pricePerNight }
      if random.chance(0.3) { filter.maxPrice = random.pick(listings).pricePerNight }
      if random.chance(0.4) { filter.guests = random.integer(1...21) }
      if random.chance(0.4) { filter.amenities = Set(random.pick(2, of: Amenity.allCases)) }
      if random.chance(0.3) {
        filter.dates = try StayDates(
          checkIn: Day(number: 99_000), checkOut: Day(number: 99_000 + random.integer(1...4)))
      }
      let area =
        random.chance(0.3) ? BoundingBox(enclosing: [model.point, listings[0].point]) : nil
      let expected = listings.filter { passes($0, filter) && area?.contains($0.point) ?? true }
      let query = SearchQuery(filter: filter, scope: area.map { .area($0) } ?? .everywhere)

      #expect(try ids(query, in: catalog).sorted() == expected.map(\.id).sorted())
      matchesSeen += expected.count
    }
    #expect(matchesSeen > 1000)
  }

  private func passes(_ stay: Listing, _ filter: StayFilter) -> Bool {
    let conditions = [
      filter.category.map { $0 == stay.category }, filter.guests.map { $0 <= stay.guests },
      filter.minPrice.map { $0 <= stay.pricePerNight },
      filter.maxPrice.map { $0 >= stay.pricePerNight },
      filter.dates.map { stay.nightRange.contains($0.nights) },
      filter.amenities.allSatisfy { Amenity.bits(of: stay.amenities) & $0.bit != 0 },
    ]
    return !conditions.contains(false)
  }

  @Test(arguments: [
    (SearchQuery.Sort.price, [2, 3, 4, 1]), (.priceDescending, [1, 3, 4, 2]),
    (.rating, [1, 2, 4, 3]), (.recommended, [2, 1, 3, 4]),
  ])
  func resultsComeInTheOrderAskedFor(sort: SearchQuery.Sort, order: [Int]) throws {
    let catalog = try TemporaryCatalog([
      .fixture(4, price: 90) { ($0.rating, $0.reviewCount) = (3, 50) },
      .fixture(3, price: 90),
      .fixture(2, price: 50) { ($0.rating, $0.reviewCount) = (4.9, 200) },
      .fixture(1, price: 300) { ($0.rating, $0.reviewCount) = (5, 1) },
    ])
    let found = try ids(SearchQuery(sort: sort), in: catalog, pageSize: 1)
    #expect(found == order.map(Listing.ID.number))
  }

  @Test func aLargeClusterIsPagedWithEachMemberOnce() throws {
    let catalog = try TemporaryCatalog((1...1200).map { try .fixture($0) })
    let markers = try catalog.service.markers(matching: StayFilter(), in: .world, at: ZoomLevel(3))
    let query = try SearchQuery(scope: .marker(#require(markers.first).id))

    #expect(try ids(query, in: catalog) == (1...1200).map(Listing.ID.number))
  }

  @Test func aPageFramesEveryMatchAndPricesTheSearchedStay() throws {
    let catalog = try TemporaryCatalog([.fixture(1, at: (-17, 178)), .fixture(2, at: (-16, -179))])
    let dates = try StayDates(checkIn: Day(number: 99_000), checkOut: Day(number: 99_002))
    let query = SearchQuery(filter: StayFilter(guests: 3, dates: dates))
    let page = try catalog.service.search(query, limit: 1, cursor: nil)

    #expect(try page.frame == BoundingBox(west: 178, south: -17, east: -179, north: -16))
    #expect(page.offers.map { [$0.quote.nights, $0.quote.guests] } == [[2, 3]])
  }

  @Test func pagingSkipsNothingWhenAnEarlierStayGoes() throws {
    let catalog = try TemporaryCatalog((1...4).map { try .fixture($0) })
    let first = try catalog.service.search(SearchQuery(), limit: 2, cursor: nil)
    try catalog.edit { try $0.removeListings([.number(1)]) }
    let second = try catalog.service.search(SearchQuery(), limit: 2, cursor: first.next)

    #expect(second.offers.map(\.id) == [.number(3), .number(4)])
    #expect(second.total == 3)
  }

  @Test func eachLevelOfALocationIsAPlace() throws {
    let catalog = try TemporaryCatalog([
      .fixture(1, at: (-16.8, 179.9)) { $0.location = "Matei, Taveuni, Fiji" },
      .fixture(2, at: (-16.8, -179.7)) { $0.location = "Lavena, Taveuni, Fiji" },
    ])
    let places = try catalog.service.places(matching: "tav", in: nil, limit: 10)
    let island = try #require(places.first)

    #expect(places.map(\.name) == ["Taveuni", "Lavena", "Matei"])
    #expect(island.count == 2 && island.query == "Taveuni, Fiji")
    #expect(abs(island.coordinate.longitude + 179.9) < 1e-9)
  }

  @Test func theHistogramIgnoresThePriceRangeButNotOtherFilters() throws {
    let catalog = try TemporaryCatalog([
      .fixture(1, price: 50), .fixture(2, price: 300), .fixture(3, price: 99) { $0.guests = 1 },
    ])
    let histogram = try catalog.service.prices(matching: StayFilter(maxPrice: 60, guests: 2))

    #expect(histogram.step == 5)
    #expect(histogram.counts.indices.filter { histogram.counts[$0] > 0 } == [10, 60])
  }

  @Test func aQuerySurvivesItsParameters() throws {
    var filter = StayFilter(
      text: "a&b", category: .cabin, minPrice: 5, maxPrice: Amount("9.5"), guests: 3,
      amenities: Set(Amenity.allCases.prefix(2)),
      dates: try StayDates(checkIn: Day(number: 1), checkOut: Day(number: 3)))
    (filter.children, filter.pets, filter.bedrooms) = (1, 2, 3)
    (filter.minTotal, filter.maxTotal) = (100, 900)
    let scopes: [SearchQuery.Scope] = [
      .everywhere, .area(.world), .marker(.item(.number(1))), .listings([.number(1), .number(2)]),
    ]
    for (scope, order) in zip(scopes, [SearchQuery.Order.rating, .price, .total, .totalDescending])
    {
      var query = SearchQuery(filter: filter, scope: scope)
      query.order = order
      #expect(try SearchQuery(query.parameters) == query)
    }
  }
}
