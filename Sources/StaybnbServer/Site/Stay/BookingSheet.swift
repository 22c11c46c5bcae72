import StaybnbCore

/// The reserve panel, and the sheet that it opens, where a guest shapes the trip and books it.
struct BookingSheet {
  let trip: Trip
  let catalog: CatalogOverview

  private var listing: Listing { trip.listing }
  private var parts: QuoteParts { QuoteParts(trip: trip) }

  var panel: HTML {
    let opens: HTML =
      #"type="button" commandfor="booking" command="show-modal" aria-haspopup="dialog""#
    return """
      <section class="reserve" aria-label="Price">
        \(parts.slot(.price))
        <button class="reserve-trip" \(opens) data-quote="trip">\(parts.content(of: .trip))</button>
        <button class="button is-primary" \(opens)>Reserve</button>
        \(parts.slot(.breakdown))
        <p class="stay-note">\(GuestText.paymentNote)</p>
      </section>
      """
  }

  var dialog: HTML {
    let body: HTML = """
      <div class="dialog-body">
        <div class="sheet-column">
          \(StayGallery(listing: listing).thumbnail)
          \(trip.picker.html)
        </div>
        <div class="sheet-column">\(tripForm)\(price)\(guestForm)</div>
      </div>
      <div class="dialog-footer">
        <div class="sheet-outcome">
          <p class="form-error" aria-live="assertive" data-outcome></p>
          <button class="button is-quiet" type="button" data-resume hidden></button>
        </div>
        <p class="stay-note">\(GuestText.bookingNote(for: catalog))
          <span class="without-script">\(GuestText.bookingNeedsScripts)</span></p>
        <button class="button is-primary without-script" form="booking-form">Update price</button>
        <button class="button is-primary needs-script" form="guest-form"
          data-quote="offer">\(parts.content(of: .offer))</button>
      </div>
      """
    return .sheet(id: "booking", title: "Your stay", body)
  }

  /// Without a script, it asks for the page again with the new numbers.
  private var tripForm: HTML {
    """
    <form id="booking-form" action="\(Route.stay(listing.id))"
      data-source="\(Route.quoteFragment(listing.id))">
      \(HTML.hiddenFields(trip.dates?.parameters ?? [:], except: []))
      \(nights)\(guests)
    </form>
    """
  }

  private var price: HTML {
    """
    <div class="sheet-section">
      <h3 class="visually-hidden">Price details</h3>
      <div class="sheet-price" tabindex="-1">
        <div aria-live="polite" aria-atomic="true">\(parts.slot(.breakdown))</div>
        <div class="sheet-failure" role="alert" hidden>
          <p></p><button class="button" type="button">Retry</button>
        </div>
      </div>
    </div>
    """
  }

  private var guestForm: HTML {
    """
    <form class="sheet-section needs-script" id="guest-form" method="post"
      action="\(Route.api(.bookings))" data-stay="\(listing.id)" novalidate>
      <h3 class="visually-hidden">Your details</h3>
      \(Self.field("Full name", name: "name", type: "text"))
      \(Self.field("Email", name: "email", type: "email"))
    </form>
    """
  }

  private static func field(_ label: String, name: String, type: String) -> HTML {
    """
    <div>
      <label class="field"><span>\(label)</span><input name="\(name)" type="\(type)" required
        autocomplete="\(name)" spellcheck="false" aria-describedby="\(name)-error"></label>
      <p class="form-error" id="\(name)-error" aria-live="polite"></p>
    </div>
    """
  }

  private var nights: HTML {
    let limit = listing.stayLengthText.map { #"<p>\#($0)</p>"# as HTML }
    return Self.stepper(
      "night", label: "Nights", value: trip.quote.nights, range: trip.picker.calendar.nightRange,
      hint: "\(parts.slot(.dates))\(limit)")
  }

  private var guests: HTML {
    Self.stepper(
      "guest", label: "Guests", value: trip.quote.guests, range: listing.guestRange,
      hint: "\(listing.partySizeText)")
  }

  private static func stepper(
    _ unit: String, label: String, value: Int, range: ClosedRange<Int>, hint: HTML
  ) -> HTML {
    let name = unit + "s"
    return """
      <div class="sheet-row">
        <div>
          <label for="\(name)">\(label)</label>
          <div class="stay-note" id="\(name)-hint">\(hint)</div>
        </div>
        <div class="stepper">
          <button class="icon-button needs-script" type="button" value="-1"
            aria-label="One \(unit) fewer">\(Icon.minus)</button>
          <input id="\(name)" name="\(name)" type="number" inputmode="numeric" value="\(value)" required
            min="\(range.lowerBound)" max="\(range.upperBound)" autocomplete="off"
            aria-describedby="\(name)-hint">
          <button class="icon-button needs-script" type="button" value="1"
            aria-label="One \(unit) more">\(Icon.plus)</button>
        </div>
      </div>
      """
  }
}
