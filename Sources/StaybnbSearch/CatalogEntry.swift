import MapClustering
import StaybnbCore

/// A stay as the cluster index knows it.
struct StayKey: Identifiable, Sendable {
  let id: Listing.ID
}

/// What search keeps of one stay beside its point in the cluster index, packed small.
struct CatalogEntry: Sendable {
  /// The base price, as guests see it.
  let price: Amount
  /// No night adds less than this to a total, in ``Amount/units``.
  let cheapestNight: Int64
  /// The numbers of its category's spelling and of its ``TripRules``.
  let category: UInt32
  let rules: UInt32
  let amenityBits: UInt32
  private let reviewCount: UInt32
  /// Thousandths of a star, plus one; zero where there is no rating.
  private let rating: UInt16
  /// Ten-thousandths of a star.
  private let trustedRating: UInt16
  let bedrooms: UInt16
  let guests: UInt8
  let pets: UInt8

  init(
    _ stay: StaySummary, minorUnit: MinorUnit, categories: inout Numbering<String>,
    rules: inout Numbering<TripRules>
  ) {
    func scaled(_ stars: Double, by scale: Double) -> UInt16 {
      UInt16(exactly: (Listing.ratings.nearest(to: stars) * scale).rounded()) ?? 0
    }
    price = minorUnit.nightPrice(stay.price)
    category = categories.number(of: stay.category ?? "")
    self.rules = rules.number(of: TripRules(of: stay))
    cheapestNight = stay.tariff.cheapestNight(base: stay.price)
    amenityBits = stay.amenityBits
    reviewCount = UInt32(clamping: stay.reviewCount)
    rating = stay.rating.map { scaled($0, by: 1000) + 1 } ?? 0
    // Every stay starts with eight reviews of 4.5, which its own reviews then outweigh.
    let reviews = stay.rating == nil ? 0 : Double(max(1, reviewCount))
    trustedRating = scaled((4.5 * 8 + (stay.rating ?? 0) * reviews) / (8 + reviews), by: 10_000)
    bedrooms = UInt16(clamping: stay.bedrooms)
    guests = UInt8(clamping: stay.guests)
    pets = UInt8(clamping: stay.mostPets)
  }

  func point(at coordinate: Coordinate, _ categories: CategoryTable) -> ClusterPoint {
    let category = categories.code(of: self)?.tag ?? 0
    return ClusterPoint(
      coordinate: coordinate, value: price.units,
      tags: Tags.amenities(amenityBits) | Tags.guests(Int(guests)) | category)
  }

  /// Where it stands in an order of results that no trip affects, lowest first.
  func key(for sort: SearchQuery.Sort) -> Int64 {
    switch sort {
    case .recommended: -Int64(trustedRating)
    case .price: price.units
    case .priceDescending: -price.units
    case .rating: -(Int64(rating) << 32 | Int64(reviewCount))
    }
  }
}
