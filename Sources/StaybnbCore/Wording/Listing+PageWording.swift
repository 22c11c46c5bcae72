/// The words of a stay's card and page, on the site and in the app.
extension Listing {
  /// The line that says where or what it is.
  package var placeText: String? { shortLocation ?? category?.singularTitle }

  /// Such as "4 guests · 2 bedrooms · 3 beds".
  package var shortSpecsText: String { roomSpecs.prefix(3).joined(separator: " · ") }

  /// It may be more than the catalogue holds.
  package var statedReviewCount: Int { max(reviewCount ?? 0, reviews.count) }

  package var reviewCountText: String? { Wording.reviews(statedReviewCount) }

  /// A note for where the catalogue holds only some of the reviews.
  package var heldReviewsText: String? {
    guard !reviews.isEmpty, reviews.count < reviewCount ?? 0 else { return nil }
    return "\(Wording.grouped(Int64(reviews.count))) of them can be read here."
  }

  /// How many amenities show before a guest asks for all. A button that hid one row would take
  /// the room of that row.
  package var foldedAmenityCount: Int { amenities.count > 12 ? 10 : amenities.count }

  /// The words on the button that unfolds the amenities.
  package var allAmenitiesText: String { "Show all \(amenities.count) amenities" }

  /// Such as "Photo 2 of 9", for an index that counts from 0.
  package func pictureCaption(_ index: Int, of count: Int) -> String {
    let place = "\(photos.isEmpty ? "Illustration" : "Photo") \(index + 1) of \(count)"
    let own = photos.dropFirst(index).first.flatMap { photoCaptions[$0.absoluteString] }
    return own.map { "\(place): \($0)" } ?? place
  }
}

extension Listing.Host {
  package var title: String { "Hosted by \(name)" }

  package var facts: [String] {
    [isSuperhost ? "Superhost" : nil, since.map { "Hosting since \($0)" }].compactMap { $0 }
  }
}

extension Review {
  /// How many reviews a page shows at a time.
  package static let pageSize = 8

  package var authorText: String { author ?? "A guest" }

  package var facts: [String] {
    [date?.monthText, rating.map { "\(Wording.decimal($0)) out of 5" }].compactMap { $0 }
  }
}
