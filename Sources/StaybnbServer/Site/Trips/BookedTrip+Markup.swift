import StaybnbBackend
import StaybnbCore

extension BookedTrip {
  var picture: HTML {
    let image = listing.map { StayPictures(listing: $0).thumbnail }
    return #"<div class="trip-picture" aria-hidden="true">\#(image ?? "\(Icon.suitcase)")</div>"#
  }

  var card: HTML {
    """
    <li class="trip-card">
      \(picture)
      <div>
        <h3><a href="\(Route.trip(booking.token))">\(booking.title)</a></h3>
        <p>\(booking.dates.longText)</p>
        <p class="trip-note">\(booking.quote.party.text) · \
    \(booking.quote.totalText) · \(booking.reference)</p>
        \(booking.stage.remark.map { #"<p class="trip-stage">\#($0)</p>"# as HTML })
      </div>
    </li>
    """
  }
}
