import MapClustering

/// The columns of a stay that search keeps in memory.
package struct StaySummary: Equatable, Sendable {
  package let id: Listing.ID
  package let title: String
  package let location: String?
  package let category: String?
  package let point: Coordinate
  package let price: Amount
  package let guests: Int
  package let amenityBits: UInt32
  package let rating: Double?
  package let reviewCount: Int
  package let nightRange: ClosedRange<Int>
  package let bedrooms: Int
  package let mostPets: Int
  package let tariff: Tariff

  package init(
    id: Listing.ID, title: String, location: String?, category: String?, point: Coordinate,
    price: Amount, guests: Int, amenityBits: UInt32, rating: Double?, reviewCount: Int?,
    minNights: Int?, maxNights: Int?, bedrooms: Int?, maxPets: Int?, tariff: Tariff
  ) {
    self.id = id
    self.title = title
    self.location = location
    self.category = category
    self.point = point
    self.price = price
    self.guests = guests
    self.amenityBits = amenityBits
    self.rating = rating
    self.reviewCount = reviewCount ?? 0
    nightRange = Listing.nightRange(min: minNights, max: maxNights)
    self.bedrooms = bedrooms ?? 0
    mostPets = Listing.mostPets(stated: maxPets, amenityBits: amenityBits)
    self.tariff = tariff
  }

  package init(_ stay: Listing) {
    self.init(
      id: stay.id, title: stay.title, location: stay.location, category: stay.category?.description,
      point: stay.point, price: stay.pricePerNight, guests: stay.guests,
      amenityBits: Amenity.bits(of: stay.amenities), rating: stay.rating,
      reviewCount: stay.reviewCount, minNights: stay.minNights, maxNights: stay.maxNights,
      bedrooms: stay.bedrooms, maxPets: stay.rates?.maxPets, tariff: Tariff(of: stay))
  }
}
