import StaybnbCore

/// One page of a stay's reviews, newest first. Encoded, it is the fragment that a script appends.
struct ReviewList {
  private static let pageSize = 8

  private let trip: Trip
  /// Counted from 1.
  private let page: Int
  private let pageCount: Int

  /// Reads the page's number from `reviews`. One beyond the last gives the last.
  init(trip: Trip, parameters: Parameters) throws(StayError) {
    self.trip = trip
    pageCount = max(1, (trip.listing.reviews.count + Self.pageSize - 1) / Self.pageSize)
    page = min(try parameters.integer("reviews", in: 1...Int(Int32.max)) ?? 1, pageCount)
  }

  private var listing: Listing { trip.listing }

  /// Such as "128 reviews", which may be more than the catalogue holds; nil where there are none.
  var countText: String? {
    let count = max(listing.reviewCount ?? 0, listing.reviews.count)
    return count > 0 ? Wording.count(count, "review") : nil
  }

  var html: HTML {
    guard !listing.reviews.isEmpty else { return "" }
    let held = listing.reviews.count
    let order = HTML.when(
      held < listing.reviewCount ?? 0,
      #"<p class="stay-note stay-subtitle">\#(Wording.grouped(Int64(held))) of them can be read here.</p>"#
    )
    let more = next.map { fragment -> HTML in
      let link = Route.stay(listing.id).with(trip.parameters + ["reviews": page + 1])
      return """
        <a class="button" href="\(link)#reviews" data-more-reviews="\(fragment)">Show more reviews</a>
        """
    }
    return """
      <section id="reviews">
        <h2 class="reviews-heading">\(listing.ratingText.map(HTML.score)) <span>\(countText)</span></h2>
        \(order)
        <ol class="reviews">\(items)</ol>
        \(more)
      </section>
      """
  }

  private var next: Link? {
    page < pageCount ? Route.reviewsFragment(listing.id).with(["reviews": page + 1]) : nil
  }

  private var items: HTML {
    "\(listing.reviews.dropFirst((page - 1) * Self.pageSize).prefix(Self.pageSize).map(Self.item))"
  }

  private static func item(_ review: Review) -> HTML {
    let facts = [review.date?.monthText, review.rating.map { "\(Wording.decimal($0)) out of 5" }]
    return """
      <li tabindex="-1">
        \(HTML.person(review.author, title: review.author ?? "A guest", facts: facts))
        \(HTML.prose(review.text))
      </li>
      """
  }
}

extension ReviewList: Encodable {
  func encode(to encoder: any Encoder) throws {
    try ["html": items.text, "next": next?.description].encode(to: encoder)
  }
}
