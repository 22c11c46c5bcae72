import StaybnbCore

/// A booking as its guest sees it today.
struct BookedTrip {
  enum Group: String, CaseIterable {
    case upcoming, past, cancelled
  }

  let booking: Booking
  /// Nil where the stay has left the catalogue.
  let listing: Listing?
  let today: Day

  static func isBefore(_ one: BookedTrip, _ other: BookedTrip) -> Bool {
    (one.booking.dates.checkIn, one.booking.reference)
      < (other.booking.dates.checkIn, other.booking.reference)
  }

  var group: Group {
    booking.status == .cancelled ? .cancelled : booking.dates.checkOut < today ? .past : .upcoming
  }

  var picture: HTML {
    let image = listing.map { StayGallery(listing: $0).image(0) }
    return #"<div class="trip-picture" aria-hidden="true">\#(image ?? "\(Icon.suitcase)")</div>"#
  }

  var card: HTML {
    """
    <li class="trip-card">
      \(picture)
      <div>
        <h3><a href="\(Route.trip(booking.token))">\(booking.title)</a></h3>
        <p>\(booking.dates.longText)</p>
        <p class="trip-note">\(Wording.count(booking.quote.guests, "guest")) · \
    \(booking.quote.totalText) · \(booking.reference)</p>
      </div>
    </li>
    """
  }
}
