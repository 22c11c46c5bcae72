import StaybnbCore

/// The reserve panel, and the sheet that it opens, where a guest shapes the trip and sees its price.
struct BookingSheet {
  let trip: Trip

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
        <p class="stay-note">\(Quote.paymentNote)</p>
      </section>
      """
  }

  /// Without a script, its form asks for the page again with the new numbers.
  var dialog: HTML {
    let dates = trip.dates?.parameters ?? [:]
    let body: HTML = """
      <form class="dialog-body" id="booking-form" action="\(Route.stay(listing.id))"
        data-source="\(Route.quoteFragment(listing.id).with(dates))">
        \(HTML.hiddenFields(dates, except: []))
        \(StayGallery(listing: listing).thumbnail)
        <div class="sheet-section">\(nights)\(guests)</div>
        <div class="sheet-section">
          <h3>Price details</h3>
          <div class="sheet-price" tabindex="-1">
            <div aria-live="polite" aria-atomic="true">\(parts.slot(.breakdown))</div>
            <div class="sheet-failure" role="alert" hidden>
              <p></p><button class="button" type="button">Retry</button>
            </div>
          </div>
        </div>
      </form>
      <div class="dialog-footer">
        <p class="stay-note">\(Quote.paymentNote)</p>
        <button class="button is-primary without-script" form="booking-form">Update price</button>
        <button class="button needs-script" type="button" commandfor="booking" command="close">Done</button>
      </div>
      """
    return .sheet(id: "booking", title: "Your stay", body)
  }

  private var nights: HTML {
    let limit = listing.stayLengthText.map { #"<p>\#($0)</p>"# as HTML }
    return Self.stepper(
      "night", label: "Nights", value: trip.quote.nights, range: listing.nightRange,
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
