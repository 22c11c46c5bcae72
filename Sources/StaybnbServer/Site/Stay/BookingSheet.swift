import StaybnbCore

/// Where a guest shapes the trip and books it: the reserve panel, the page's calendar, and the sheet
/// that the panel opens. All three show the same trip.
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
        <div class="reserve-price" aria-live="polite" aria-atomic="true">\(parts.slot(.price))</div>
        <button class="reserve-trip" \(opens) data-quote="trip">\(parts.content(of: .trip))</button>
        <button class="button is-primary" \(opens)>Reserve</button>
        <div>\(parts.slot(.breakdown))\(parts.slot(.nights))</div>
        <p class="stay-note">\(GuestText.paymentNote(site: catalog.name, terms: trip.terms))</p>
      </section>
      """
  }

  /// It has the breakdown for narrow screens, where the panel is only a bar.
  var calendar: HTML {
    """
    <section class="stay-calendar needs-script">
      <h2>Dates and prices</h2>
      \(trip.picker.html)
      <div class="stay-calendar-price">\(parts.slot(.breakdown))\(parts.slot(.nights))</div>
    </section>
    """
  }

  var dialog: HTML {
    let body: HTML = """
      <div class="dialog-body">
        \(StayGallery(listing: listing).thumbnail)
        <div class="sheet-column sheet-trip">
          <div>\(trip.picker.html)\(parts.slot(.alternatives))</div>
          \(tripForm)
          \(parts.slot(.terms))
        </div>
        <div class="sheet-column">\(price)\(guestForm)</div>
      </div>
      <div class="dialog-footer">
        <div class="sheet-outcome">
          <p class="form-error" aria-live="assertive" data-outcome></p>
          <button class="button is-quiet" type="button" data-resume hidden></button>
        </div>
        <p class="stay-note">\(GuestText.confirmNote(for: catalog, terms: trip.terms))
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
    let nights = Stepper(
      name: "nights", label: "Nights", unit: "night", value: trip.quote.nights,
      range: trip.picker.calendar.nightRange, hint: parts.slot(.length))
    let party = PartySteppers(
      party: trip.quote.party, mostGuests: listing.guests, mostPets: listing.petRange.upperBound,
      guestsHint: listing.partySizeText, petsHint: listing.petsText(in: trip.quote.currency))
    return """
      <form class="steppers" id="booking-form" action="\(Route.stay(listing.id))"
        data-source="\(Route.quoteFragment(listing.id))">
        \(HTML.hiddenFields(trip.dates?.parameters ?? [:], except: []))
        \(nights.html)\(party.html)
      </form>
      """
  }

  private var price: HTML {
    """
    <div class="sheet-section">
      <h3 class="visually-hidden">Price details</h3>
      <div class="sheet-price" tabindex="-1">
        <div aria-live="polite" aria-atomic="true">\(parts.slot(.breakdown))</div>
        \(parts.slot(.nights))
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
      \(Self.field("Full name", name: "name", #"type="text" autocomplete="name" required"#))
      \(Self.field("Email", name: "email", #"type="email" autocomplete="email" required"#))
      \(Self.field("Phone (optional)", name: "phone", #"type="tel" autocomplete="tel""#))
      \(Self.field("Message to the host (optional)", name: "message", nil))
    </form>
    """
  }

  /// With no attributes for an input, it takes several lines.
  private static func field(_ label: String, name: String, _ attributes: HTML?) -> HTML {
    let common: HTML = #"name="\#(name)" aria-describedby="\#(name)-error""#
    let control: HTML =
      attributes.map { #"<input \#(common) \#($0) spellcheck="false">"# }
      ?? #"<textarea \#(common) rows="2"></textarea>"#
    return """
      <div>
        <label class="field"><span>\(label)</span>\(control)</label>
        <p class="form-error" id="\(name)-error" aria-live="polite"></p>
      </div>
      """
  }
}
