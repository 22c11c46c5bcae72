import StaybnbBackend
import StaybnbCore

/// A booking's page: where it stands, what was agreed, and what the guest can do about it.
struct BookingPage {
  let context: PageContext
  let trip: BookedTrip
  /// Why what the guest has just tried did not work.
  var problem: String?
  /// Whether the guest is back from Stripe, which could not be asked if they have paid.
  var isPaymentUnchecked = false

  private var booking: Booking { trip.booking }
  private var canCancel: Bool { booking.canBeCancelled(on: trip.today) }
  private var isChecking: Bool { isPaymentUnchecked && booking.paymentURL != nil }

  var html: HTML {
    let heading = GuestText.heading(for: booking, today: trip.today)
    let layout = PageLayout(
      context: context, title: heading, stylesheets: ["trips"], script: "trips/booking.js")
    let isCancelled = trip.group == .cancelled
    let note =
      isCancelled
      ? GuestText.nightsGivenBack
      : GuestText.bookingNote(for: context.catalog, terms: booking.terms)
    let sections =
      GuestText.arrivalFacts(of: booking) + GuestText.notes(on: booking, today: trip.today)
    return layout.page(
      """
      <div class="page booking is-\(booking.stage.isWaiting ? "waiting" : trip.group.rawValue)"
        data-booking="\(Route.api(.booking(booking.token)))" data-stage="\(booking.stage.rawValue)"
        data-paid="\(booking.payment?.paid ?? 0)"\(HTML.when(expectsNews, " data-watch"))>
        <header>
          \(icon)
          <h1>\(heading)</h1>
          <p class="trip-note">Reference <strong data-reference>\(booking.reference)</strong></p>
        </header>
        \(next)
        \(HTML.when(trip.group == .upcoming, keepNote))
        \(actions)
        <div class="booking-paper">
          \(stay)
          \(facts)
          <section>
            <h2>Agreed price</h2>
            \(HTML.breakdown(of: booking.quote))
            \(HTML.nightPrices(of: booking.quote, from: booking.dates.checkIn))
            \(account)
            <p class="trip-note">\(note)</p>
          </section>
          \(sections.map { Self.section($0.title, $0.text) })
          \(booking.terms.text.map { "<section>\(HTML.terms($0))</section>" as HTML })
          \(context.catalog.contact.map(contact))
        </div>
      </div>
      \(HTML.when(canCancel, cancelDialog))
      """)
  }

  /// Whether the page should reload itself when the booking moves on.
  private var expectsNews: Bool { problem == nil && (booking.stage.isWaiting || isChecking) }

  private var icon: Icon {
    if booking.stage.isWaiting { return booking.stage == .awaitingEmail ? .envelope : .clock }
    return trip.group == .cancelled ? .close : .check
  }

  /// What happens next, and the way to pay.
  private var next: HTML {
    let payment = booking.payment
    let pay: HTML = """
      <a class="button is-primary" href="\(Route.payment(booking.token))">\
      \(GuestText.payTitle(for: booking))</a>
      """
    let words = isChecking ? GuestText.paymentIsBeingChecked : GuestText.prompt(for: booking)
    guard let words else { return "" }
    return """
      <section class="booking-next">
        \(problem.map { #"<p class="form-error" role="alert">\#($0)</p>"# as HTML })
        <p>\(words)</p>
        \(payment?.instructions.map { #"<p class="booking-prose" dir="auto">\#($0)</p>"# as HTML })
        \(HTML.when(booking.paymentURL != nil && !isChecking, pay))
      </section>
      """
  }

  private var keepNote: HTML {
    """
    <p class="notice"><strong>\(GuestText.keepLink)</strong> \
    \(GuestText.linkIsTheWayBack(sendsMail: context.catalog.sendsMail && !booking.email.isEmpty)) \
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

  private var account: HTML {
    let rows = GuestText.account(of: booking).map {
      "<div><dt>\($0)</dt><dd>\($1)</dd></div>" as HTML
    }
    return .when(!rows.isEmpty, #"<dl class="booking-account">\#(rows)</dl>"#)
  }

  private static func section(_ title: String, _ text: String) -> HTML {
    #"<section><h2>\#(title)</h2><p class="booking-prose" dir="auto">\#(text)</p></section>"#
  }

  private func contact(_ contact: String) -> HTML {
    let title = booking.terms.payment == nil ? "Questions and payment" : "Questions"
    return "<section><h2>\(title)</h2><p>\(HTML.contact(contact))</p></section>"
  }

  private var actions: HTML {
    let calendar: HTML = """
      <a class="button\(HTML.when(booking.paymentURL == nil, " is-primary"))"
        href="\(Route.tripCalendar(booking.token))">Add to calendar</a>
      """
    let cancel: HTML = """
      <button class="button is-quiet needs-script" type="button" commandfor="cancel"
        command="show-modal" aria-haspopup="dialog">Cancel booking</button>
      """
    return """
      <div class="booking-actions">
        \(HTML.when(trip.group == .upcoming && booking.stage == .confirmed, calendar))
        <a class="button" href="\(Route.trips)">All trips</a>
        \(HTML.when(canCancel, cancel))
      </div>
      """
  }

  private var cancelDialog: HTML {
    let address = Route.api(.booking(booking.token))
      .with(["expectedRefund": booking.payment?.refundIfCancelled])
    return .sheet(
      id: "cancel", title: GuestText.cancelQuestion,
      """
      <div class="dialog-body">
        <p>\(GuestText.cancelWarning(for: booking))</p>
        <p class="form-error" role="alert"></p>
      </div>
      <div class="dialog-footer">
        <button class="button" type="button" commandfor="cancel" command="close" autofocus>Keep booking</button>
        <button class="button is-danger" type="button" data-cancel="\(address)">Yes, cancel</button>
      </div>
      """)
  }
}
