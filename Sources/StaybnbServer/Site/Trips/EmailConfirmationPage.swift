import StaybnbBackend
import StaybnbCore

/// Where the link in the first email leads: the booking, and a button that confirms the address.
struct EmailConfirmationPage {
  let context: PageContext
  let trip: BookedTrip

  var html: HTML {
    let (heading, booking) = (GuestText.confirmEmailHeading, trip.booking)
    return PageLayout(context: context, title: heading, stylesheets: ["trips"]).page(
      """
      <div class="page booking is-waiting">
        <header>\(Icon.envelope)<h1>\(heading)</h1><p class="trip-note">\(booking.email)</p></header>
        <div class="booking-paper">
          <section class="booking-stay">
            \(trip.picture)
            <div>
              <h2>\(booking.title)</h2>
              <p class="trip-note">\(booking.dates.longText) · \(booking.quote.totalText)</p>
            </div>
          </section>
        </div>
        <form class="booking-next" method="post">
          <button class="button is-primary">Confirm my email</button>
          <p class="trip-note">\(GuestText.confirmEmailNote)</p>
        </form>
      </div>
      """)
  }
}
