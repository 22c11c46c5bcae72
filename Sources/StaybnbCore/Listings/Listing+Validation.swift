import Foundation

extension Listing {
  /// The ranges of a listing's numbers. They are chosen so that no quote can overflow.
  package enum Limits {
    package static let price = Amount(units: 9_999_999_999 * Amount.unitsPerMajor)
    package static let extraGuestFee: Amount = 999_999_999
    package static let guests = 1...200
    package static let rooms = 0...1000
    package static let minNights = 1...3650
    package static let maxNights = 1...Int(Int32.max)
    package static let reviewCount = 0...Int(Int32.max)
    package static let rating = 0.0...5
  }

  /// Whether a page may show the address as an image: one on the web, or one that we serve.
  package static func isPhotoAddress(_ url: URL) -> Bool {
    guard let scheme = url.scheme?.lowercased() else {
      return url.absoluteString.hasPrefix(PhotoName.addressPrefix)
    }
    return (scheme == "https" || scheme == "http") && url.host?.isEmpty == false
  }

  /// Throws where a field is out of range. Call it after changing fields.
  package func validate() throws(StayError) {
    guard !title.allSatisfy(\.isWhitespace) else { throw .invalid("title", mustBe: "given") }
    guard pricePerNight > 0 else { throw .invalid("pricePerNight", mustBe: "above zero") }
    try Self.check("pricePerNight", pricePerNight, in: 0...Limits.price)
    try Self.check("cleaningFee", cleaningFee, in: 0...Limits.price)
    try Self.check("extraGuestFee", extraGuestFee, in: 0...Limits.extraGuestFee)
    try Self.check("guests", guests, in: Limits.guests)
    try Self.check("includedGuests", includedGuests, in: Limits.guests)
    try Self.check("rating", rating, in: Limits.rating)
    try Self.check("reviewCount", reviewCount, in: Limits.reviewCount)
    try Self.check("bedrooms", bedrooms, in: Limits.rooms)
    try Self.check("beds", beds, in: Limits.rooms)
    try Self.check("bathrooms", bathrooms, in: 0...Double(Limits.rooms.upperBound))
    try Self.check("minNights", minNights, in: Limits.minNights)
    try Self.check("maxNights", maxNights, in: (minNights ?? 1)...Limits.maxNights.upperBound)
    for review in reviews { try Self.check("reviews.rating", review.rating, in: Limits.rating) }
    guard photos.allSatisfy(Self.isPhotoAddress) else {
      throw .invalid("photos", mustBe: "http or https addresses")
    }
    try Self.checkLines("amenities", amenities)
    try Self.checkLines("photoColors", photoColors)
  }

  private static func check<Value>(
    _ field: String, _ value: Value?, in range: ClosedRange<Value>
  ) throws(StayError) {
    guard let value, !(value >= range.lowerBound && value <= range.upperBound) else { return }
    throw .invalid(field, mustBe: "from \(range.lowerBound) to \(range.upperBound)")
  }

  private static func checkLines(_ field: String, _ lines: some Sequence<String>) throws(StayError)
  {
    guard lines.allSatisfy({ !$0.isEmpty && !$0.utf8.contains(UInt8(ascii: "\n")) }) else {
      throw .invalid(field, mustBe: "single lines that are not empty")
    }
  }
}
