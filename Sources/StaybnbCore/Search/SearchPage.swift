import MapClustering

/// One page of a search's results.
public struct SearchPage: Hashable, Sendable {
  /// How many stays match, on all pages.
  public let total: Int
  /// The area that holds every match, or nil where there is none.
  public let frame: BoundingBox?
  /// This page's stays.
  public let offers: [Offer]
  /// The cursor for the next page, or nil on the last.
  public let next: String?

  /// Makes a page.
  public init(total: Int, frame: BoundingBox?, offers: [Offer], next: String?) {
    self.total = total
    self.frame = frame
    self.offers = offers
    self.next = next
  }
}

extension SearchPage: Codable {
  private enum CodingKeys: String, CodingKey {
    case total, frame, next
    case offers = "listings"
  }

  /// Writes the page, with `null` for a missing frame or cursor.
  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encode(total, forKey: .total)
    try fields.encode(frame, forKey: .frame)
    try fields.encode(offers, forKey: .offers)
    try fields.encode(next, forKey: .next)
  }
}

/// A stay with the all-in price that its card shows.
public struct Offer: Hashable, Sendable, Identifiable {
  /// The stay, without its reviews.
  public let listing: Listing
  /// The price for the search's dates and guests, or else for a usual stay.
  public let quote: Quote

  /// Makes an offer.
  public init(listing: Listing, quote: Quote) {
    self.listing = listing
    self.quote = quote
  }

  /// The stay's id.
  public var id: Listing.ID { listing.id }
}

extension Offer: Codable {
  private enum CodingKeys: String, CodingKey {
    case quote
  }

  /// Reads a listing that has a `quote` among its fields.
  public init(from decoder: any Decoder) throws {
    listing = try Listing(from: decoder)
    quote = try decoder.container(keyedBy: CodingKeys.self).decode(Quote.self, forKey: .quote)
  }

  /// Writes the listing with a `quote` among its fields.
  public func encode(to encoder: any Encoder) throws {
    try listing.encode(to: encoder)
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encode(quote, forKey: .quote)
  }
}
