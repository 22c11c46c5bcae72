import StaybnbCore

extension Listing.ID {
  /// An id that sorts by `number`.
  package static func number(_ number: Int) -> Listing.ID {
    Listing.ID(high: 0x4000, low: 1 << 63 | UInt64(number))
  }
}

extension Listing {
  /// A stay in Lisbon with only the required fields, which `change` may then alter.
  package static func fixture(
    _ number: Int = 1, price: Amount = 120,
    at place: (latitude: Double, longitude: Double) = (38.711, -9.139),
    _ change: (inout Listing) throws -> Void = { _ in }
  ) throws -> Listing {
    var listing = try Listing(
      id: .number(number), title: "Stay \(number)", pricePerNight: price, guests: 4, amenities: [],
      latitude: place.latitude, longitude: place.longitude)
    try change(&listing)
    try listing.validate()
    return listing
  }
}
