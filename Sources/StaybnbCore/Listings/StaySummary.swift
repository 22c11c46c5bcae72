import MapClustering

/// The columns of a stay that search keeps in memory.
package struct StaySummary: Sendable {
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

  package init(
    id: Listing.ID, title: String, location: String?, category: String?, point: Coordinate,
    price: Amount, guests: Int, amenityBits: UInt32, rating: Double?, reviewCount: Int,
    nightRange: ClosedRange<Int>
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
    self.reviewCount = reviewCount
    self.nightRange = nightRange
  }
}
