import Foundation
import MapClustering
import Testing

@testable import StaybnbCore

struct SampleCatalogTests {
  private static let stays = Array(SampleCatalog())

  @Test func theGeneratorGivesTheSameNumbersEverywhere() {
    var random = SeededRandom(seed: 1, stream: 2)
    #expect([random.next(), random.next()] == [0xE68E_6FC0_1DF0_8360, 0x47B7_6C95_4434_F7E4])
  }

  @Test func aStayDependsOnlyOnItsSeedAndOffset() {
    #expect(Array(SampleCatalog(count: 40).reversed()) == Self.stays.prefix(40).reversed())
    #expect(Set(SampleCatalog(count: 40, seed: 2).map(\.id)).isDisjoint(with: Self.stays.map(\.id)))
  }

  @Test func extremeCountsAndSeedsAreSafe() {
    #expect(SampleCatalog(count: -1).isEmpty)
    #expect(SampleCatalog(count: .max, seed: .max).suffix(3).map(\.id).count == 3)
  }

  @Test func itSpansTheWorldAndTheCategories() {
    let places = Set(Self.stays.compactMap { $0.location?.drop { $0 != "," } })
    #expect(Set(Self.stays.map(\.id)).count == 5_000)
    #expect(places.count == Destination.all.count)
    #expect(Set(Self.stays.map(\.category)).count == 12)
    #expect(Set(Self.stays.map(\.title)).count > 2_500)
    #expect(Self.stays.contains { $0.longitude > 179.9 })
    #expect(Self.stays.contains { $0.longitude < -179.9 })
  }

  @Test func everyStayLiesInTheNeighbourhoodThatItNames() throws {
    let districts = Dictionary(
      uniqueKeysWithValues: Destination.all.flatMap { place in
        (place.districts + place.outskirts).map { ("\($0.name), \(place.name)", $0) }
      })
    for stay in Self.stays {
      let district = try #require(districts[stay.location ?? ""])
      let east = (stay.longitude - district.longitude) * cos(district.latitude * .pi / 180)
      #expect(hypot(east, stay.latitude - district.latitude) * 111_320 < district.radius + 1)
    }
  }

  @Test func wordsAndRatingsAgreeWithTheFacts() {
    for stay in Self.stays {
      let stars = stay.reviews.compactMap(\.rating)
      let days = stay.reviews.compactMap(\.date)
      #expect(stay.reviewCount == stay.reviews.count)
      #expect((stay.rating == nil) == stars.isEmpty)
      #expect(abs((stay.rating ?? 0) - stars.reduce(0, +) / Double(max(stars.count, 1))) < 0.006)
      #expect(days == days.sorted(by: >))
      #expect(days.allSatisfy { (stay.host?.since ?? .max)...2025 ~= $0.year })
      #expect(stay.description?.contains("It sleeps \(stay.guests),") == true)
      #expect(!stay.title.hasSuffix("a pool") || stay.amenities.contains("Private pool"))
      #expect(stay.title.contains("studio") == (stay.bedrooms == 0))
    }
  }

  @Test func everyAmenityIsOneThatGuestsCanFilterBy() {
    let words = Set(Self.stays.flatMap(\.amenities))
    #expect(words.count == SampleWords.extras.count)
    #expect(words.filter { Amenity.recognised(in: $0).count != 1 } == [])
  }

  @Test func aFewBuildingsAreSharedByOneHost() {
    let buildings = Dictionary(grouping: Self.stays, by: \.point).values.filter { $0.count > 1 }
    #expect((5...40).contains(buildings.count))
    #expect(buildings.allSatisfy { Set($0.map(\.host?.name)).count == 1 })
  }

  @Test func someButNotAllStaysHaveEachOptionalTerm() {
    let terms: [(Listing) -> Bool] = [
      { $0.extraGuestFee != nil }, { $0.cleaningFee == nil }, { $0.minNights != nil },
      { $0.maxNights != nil }, { $0.rating == nil }, { $0.host?.isSuperhost == true },
    ]
    for term in terms { #expect((200...2_500).contains(Self.stays.filter(term).count)) }
  }
}
