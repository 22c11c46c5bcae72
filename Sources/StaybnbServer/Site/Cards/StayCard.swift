import StaybnbCore
import StaybnbScenes

/// A stay in a list or on the map: pictures, a heart, a few facts and the all-in price.
struct StayCard {
  private let listing: Listing
  private let quote: Quote
  private let pinPrice: Amount
  /// The party and dates that go along to the stay's page, and into the wishlist.
  private let trip: Parameters
  /// Stands below the price.
  private let note: HTML?

  /// The card of a search's result.
  init(offer: Offer, filter: StayFilter) {
    var trip = StayFilter(guests: filter.guests, dates: filter.dates)
    (trip.children, trip.pets) = (filter.children, filter.pets)
    self.trip = trip.parameters
    (listing, quote) = (offer.listing, offer.quote)
    pinPrice = offer.pinPrice(under: filter)
    note = nil
  }

  /// The card of a saved stay. It says which trip it prices, or why that is not the one `asked` for.
  init(saved trip: Trip, asked: Parameters) {
    self.trip = asked
    (listing, quote) = (trip.listing, trip.quote)
    pinPrice = Offer(listing: listing, quote: quote).pinPrice(under: StayFilter(dates: trip.dates))
    if let difference = trip.difference {
      note = #"<p class="notice card-trip">\#(difference)</p>"#
    } else {
      let facts = [trip.dates?.shortText, quote.party.text].compactMap { $0 }
      note = .when(
        !asked.items.isEmpty, #"<p class="card-trip">\#(facts.joined(separator: " · "))</p>"#)
    }
  }

  /// The gallery is the card's one link in the tab order, so that arrow keys can page it.
  var html: HTML {
    let link = Route.stay(listing.id).with(trip)
    let pictures = StayPictures(listing: listing)
    let images = (0..<min(pictures.count, StayScene.galleryCount)).map {
      pictures.image($0, in: .card, waits: $0 > 0)
    }
    return """
      <article class="card" data-listing="\(listing.id)"
        data-position="\(listing.point.longitude.description),\(listing.point.latitude.description)"
        data-pin="\(quote.currency.formatForPin(pinPrice))">
        <div class="card-media">
          <a class="card-gallery" href="\(link)"
            aria-label="\(listing.title), \(quote.totalText) \(quote.coverageText)">\(images)</a>
          \(pictures.label)
          \(HTML.when(images.count > 1, Self.pager(count: images.count)))
          <button class="card-heart needs-script" type="button" data-heart="\(listing.id)"
            data-trip="\(trip.queryString)" aria-pressed="false" aria-label="Save \(listing.title)">\(Icon.heart)</button>
        </div>
        <div class="card-text">
          <h2 class="card-title"><a href="\(link)" tabindex="-1" title="\(listing.title)">\(listing.title)</a></h2>
          <p class="card-detail card-place">\(listing.placeText)</p>
          \(listing.ratingText.map(Self.rating))
          <p class="card-detail">\(listing.shortSpecsText)</p>
          <p class="card-price">
            <span class="card-total"><strong>\(quote.totalText)</strong> \(quote.coverageText)</span>
            <span class="card-nightly">\(quote.nightlyText(base: listing.pricePerNight))</span>
          </p>
          \(note)
        </div>
      </article>
      """
  }

  private static func pager(count: Int) -> HTML {
    let others = [HTML](repeating: "<span></span>", count: count - 1)
    return """
      <button class="card-step needs-script" type="button" tabindex="-1" data-step="-1"
        aria-label="Previous picture" aria-disabled="true">\(Icon.chevronLeft)</button>
      <button class="card-step needs-script" type="button" tabindex="-1" data-step="1"
        aria-label="Next picture">\(Icon.chevronRight)</button>
      <div class="card-dots needs-script"><span class="is-current"></span>\(others)</div>
      """
  }

  private static func rating(_ text: String) -> HTML {
    #"<p class="card-rating">\#(Icon.star)<span class="visually-hidden">Rated </span>\#(text)</p>"#
  }
}
