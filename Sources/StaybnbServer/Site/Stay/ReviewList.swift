import StaybnbCore

/// One page of a stay's reviews, newest first. Encoded, it is the fragment that a script appends.
struct ReviewList {
  private let trip: Trip
  /// Counted from 1.
  private let page: Int
  private let pageCount: Int

  /// Reads the page's number from `reviews`. One beyond the last gives the last.
  init(trip: Trip, parameters: Parameters) throws(StayError) {
    self.trip = trip
    pageCount = max(1, (trip.listing.reviews.count + Review.pageSize - 1) / Review.pageSize)
    page = min(try parameters.integer("reviews", in: 1...Int(Int32.max)) ?? 1, pageCount)
  }

  private var listing: Listing { trip.listing }

  var html: HTML {
    guard !listing.reviews.isEmpty else { return "" }
    let order = listing.heldReviewsText.map {
      #"<p class="stay-note stay-subtitle">\#($0)</p>"# as HTML
    }
    let more = next.map { fragment -> HTML in
      let link = Route.stay(listing.id).with(trip.parameters + ["reviews": page + 1])
      return """
        <a class="button" href="\(link)#reviews" data-more-reviews="\(fragment)">Show more reviews</a>
        """
    }
    return """
      <section id="reviews">
        <h2 class="reviews-heading">\(listing.ratingText.map(HTML.score)) <span>\(listing.reviewCountText)</span></h2>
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
    "\(listing.reviews.dropFirst((page - 1) * Review.pageSize).prefix(Review.pageSize).map(Self.item))"
  }

  private static func item(_ review: Review) -> HTML {
    """
    <li tabindex="-1">
      \(HTML.person(review.author, title: review.authorText, facts: review.facts))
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
