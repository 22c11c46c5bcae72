import StaybnbBackend
import StaybnbCore

/// A booking's confirmation: what was agreed, and what the guest can do about it.
struct BookingPage {
  let context: PageContext
  let trip: BookedTrip

  private var booking: Booking { trip.booking }
  private var canCancel: Bool { booking.canBeCancelled(on: trip.today) }

  var html: HTML {
    let layout = PageLayout(
      context: context, title: heading, stylesheets: ["trips"],
      script: canCancel ? "trips/cancel.js" : nil)
    let isCancelled = trip.group == .cancelled
    return layout.page(
      """
      <div class="page booking is-\(trip.group.rawValue)">
        <header>
          \(isCancelled ? Icon.close : Icon.check)
          <h1>\(heading)</h1>
          <p class="trip-note">Reference <strong data-reference>\(booking.reference)</strong></p>
        </header>
        \(HTML.when(trip.group == .upcoming, keepNote))
        \(actions)
        <div class="booking-paper">
          \(stay)
          \(facts)
          \(arrival)
          <section>
            <h2>Agreed price</h2>
            \(HTML.breakdown(of: booking.quote))
            \(HTML.nightPrices(of: booking.quote, from: booking.dates.checkIn))
            <p class="trip-note">\(isCancelled ? GuestText.nightsGivenBack : GuestText.bookingNote(for: context.catalog))</p>
          </section>
          \(context.catalog.contact.map(Self.contact))
        </div>
      </div>
      \(HTML.when(canCancel, cancelDialog))
      """)
  }

  private var heading: String { GuestText.heading(for: trip.group) }

  private var keepNote: HTML {
    """
    <p class="notice"><strong>\(GuestText.keepLink)</strong> \(GuestText.linkIsTheWayBack) \
    \(GuestText.linkIsSecret)</p>
    """
  }

  private var stay: HTML {
    let title: HTML =
      trip.listing == nil
      ? "\(booking.title)" : #"<a href="\#(Route.stay(booking.listing))">\#(booking.title)</a>"#
    return """
      <section class="booking-stay">
        \(trip.picture)
        <div><h2>\(title)</h2><p class="trip-note">\(booking.location)</p></div>
      </section>
      """
  }

  private var facts: HTML {
    let rows = GuestText.facts(of: booking).map { name, value -> HTML in
      "<div><dt>\(name)</dt><dd><bdi>\(value)</bdi></dd></div>"
    }
    return #"<dl class="booking-facts">\#(rows)</dl>"#
  }

  private var arrival: [HTML] {
    GuestText.arrivalFacts(of: booking).map { title, text in
      #"<section><h2>\#(title)</h2><p class="booking-prose" dir="auto">\#(text)</p></section>"#
    }
  }

  private static func contact(_ contact: String) -> HTML {
    "<section><h2>Questions and payment</h2><p>\(HTML.contact(contact))</p></section>"
  }

  private var actions: HTML {
    let calendar: HTML = """
      <a class="button is-primary" href="\(Route.tripCalendar(booking.token))">Add to calendar</a>
      """
    let cancel: HTML = """
      <button class="button is-quiet needs-script" type="button" commandfor="cancel"
        command="show-modal" aria-haspopup="dialog">Cancel booking</button>
      """
    return """
      <div class="booking-actions">
        \(HTML.when(trip.group == .upcoming, calendar))
        <a class="button" href="\(Route.trips)">All trips</a>
        \(HTML.when(canCancel, cancel))
      </div>
      """
  }

  private var cancelDialog: HTML {
    .sheet(
      id: "cancel", title: GuestText.cancelQuestion,
      """
      <div class="dialog-body">
        <p>\(GuestText.cancelWarning(for: booking.dates))</p>
        <p class="form-error" role="alert"></p>
      </div>
      <div class="dialog-footer">
        <button class="button" type="button" commandfor="cancel" command="close" autofocus>Keep booking</button>
        <button class="button is-danger" type="button"
          data-cancel="\(Route.api(.booking(booking.token)))">Yes, cancel</button>
      </div>
      """)
  }
}
