import StaybnbCore

/// Everything about one stay, and what a trip there costs.
struct StayPage {
  let context: PageContext
  let trip: Trip
  let reviews: ReviewList

  private var listing: Listing { trip.listing }
  private var gallery: StayGallery { StayGallery(listing: listing) }

  var html: HTML {
    let facts = StayFacts(
      listing: listing, currency: context.currency, today: trip.picker.calendar.availability.today)
    let booking = BookingSheet(trip: trip, catalog: context.catalog)
    let layout = PageLayout(
      context: context, title: listing.title,
      fullTitle: [listing.title, listing.shortLocation, context.catalog.name].compactMap { $0 }
        .joined(separator: " · "),
      description: summary,
      preview: PageLayout.Preview(
        route: .stay(listing.id), parameters: trip.isUsual ? [:] : trip.parameters,
        photo: listing.photos.first?.absoluteString),
      structuredData: StructuredData(stay: listing, context: context),
      stylesheets: ["stay", "stay-gallery", "stay-booking", "booking-sheet", "dates"],
      script: "stay/index.js", hasMap: true)
    return layout.page(
      """
      <div class="page stay">
        \(tools)
        \(heading)
        \(gallery.html)
        \(booking.panel)
        <div class="stay-story">
          \(facts.overview)\(facts.description)\(facts.amenities)\(booking.calendar)\(reviews.html)
          \(facts.map(attributes: context.mapAttributes))\(facts.terms)
        </div>
      </div>
      \(booking.dialog)\(gallery.viewer)\(shareSheet)
      """)
  }

  /// One line for a link's preview.
  private var summary: String {
    let price = "\(trip.quote.totalText) \(trip.quote.coverageText), fees included"
    let facts = [listing.location, listing.ratingText.map { "Rated \($0)" }].compactMap { $0 }
    let dates = trip.dates.map { [$0.shortText] } ?? []
    return (facts + listing.roomSpecs + dates + [price]).joined(separator: " · ")
  }

  private var tools: HTML {
    """
    <div class="stay-tools">
      <a class="button is-quiet" href="\(Route.explore)" data-back>\(Icon.chevronLeft)<span>All stays</span></a>
      <button class="button is-quiet needs-script" type="button" data-share>\(Icon.share)Share</button>
      <button class="button is-quiet needs-script" type="button" data-heart="\(listing.id)"
        data-trip="\(trip.parameters.queryString)" aria-pressed="false">\(Icon.heart)Save</button>
    </div>
    """
  }

  private var heading: HTML {
    let count = listing.reviewCountText.map { text -> HTML in
      listing.reviews.isEmpty ? "<span>\(text)</span>" : ##"<a href="#reviews">\##(text)</a>"##
    }
    let score = listing.ratingText.map(HTML.score)
    let facts: [HTML?] = [
      score == nil && count == nil ? nil : "<p>\(score) \(count)</p>",
      listing.category.map { "<p>\(Icon(category: $0))\($0.singularTitle)</p>" },
      listing.location.map { ##"<a href="#location">\##(Icon.pin)\##($0)</a>"## },
    ]
    return """
      <div class="stay-heading">
        <h1>\(listing.title)</h1>
        <div class="stay-meta">\(facts.compactMap { $0 })</div>
        \(QuoteParts(trip: trip).slot(.notice))
      </div>
      """
  }

  private var shareSheet: HTML {
    .sheet(
      id: "share", title: "Share this stay",
      """
      <div class="dialog-body">
        \(gallery.thumbnail)
        <div class="sheet-row">
          <label class="field"><span>Link</span><input readonly></label>
          <button class="button is-primary" type="button" data-copy autofocus>Copy link</button>
        </div>
        <p class="stay-note" role="status">\(GuestText.linkKeepsTrip)</p>
      </div>
      """)
  }
}
