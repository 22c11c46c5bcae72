import StaybnbBackend
import StaybnbCore

/// The fields of a stay's details.
struct StayForm {
  private static let fields: [ListingField] = [
    .title, .category, .host, .description, .guests, .bedrooms, .beds, .bathrooms, .pricePerNight,
    .cleaningFee,
    .includedGuests, .extraGuestFee, .minNights, .maxNights, .location, .latitude, .longitude,
    .address,
    .checkInTime, .checkOutTime, .houseRules, .arrivalNotes, .license,
  ]
  private static let categories: [StayCategory] = [
    .apartment, .house, .cabin, .villa, .beachfront, .countryside, .loft, .room, .hotel, .camping,
    .boat, .unique,
  ]
  /// The amenities that have a chip. The host's other words are lines of text.
  private static let chips = Amenity.allCases.map(\.title)

  let form: Form
  let stay: Listing?
  let context: PageContext
  /// Another of the host's stays, near which the map starts where this one has no pin.
  let nearby: Listing?

  /// A draft is listed as soon as it has its pin.
  static func values(of stay: EditableStay?) -> [String: String] {
    guard let stay else { return ["listed": "on"] }
    let listing = stay.listing
    var values = Dictionary(fields.map { ($0.name, StayEdit.text(of: $0, in: listing)) }) {
      first, _ in first
    }
    values["amenities"] = listing.amenities.subtracting(chips).sorted().joined(separator: "\n")
    values["listed"] = !listing.isUnlisted || listing.isDraft ? "on" : ""
    values["mode"] = stay.mode?.rawValue ?? ""
    return values
  }

  static func edit(in form: Submission) -> StayEdit {
    var texts = Dictionary(fields.filter { form.has($0.name) }.map { ($0, form.text($0.name)) }) {
      first, _ in first
    }
    texts[.amenities] = (form.texts("amenity") + [form.text("amenities")]).joined(separator: "\n")
    return StayEdit(
      texts: texts, isUnlisted: !form.has("listed"), mode: .init(rawValue: form.text("mode")))
  }

  var html: HTML {
    let panels = stay?.isDraft == true ? [place, basics] : [basics, place]
    return "\(panels)\(price)\(amenities)\(arrival)\(listing)"
  }

  private func field(
    _ field: ListingField, _ label: String? = nil, hint: String? = nil, attributes: HTML = ""
  ) -> HTML {
    let kind: Form.Kind =
      switch field.kind {
      case .count: .number
      // A phone's decimal keypad has no minus.
      case .measure: field == .bathrooms ? .decimal : .line
      case .money: .decimal
      case .text, .custom: field.isProse ? .prose(field == .description ? 6 : 3) : .line
      }
    return form.field(field.name, label ?? field.label, kind, hint: hint, attributes: attributes)
  }

  private var basics: HTML {
    let kinds = Self.categories.map { #"<option value="\#($0.rawValue)"></option>"# as HTML }
    return .panel(
      "About it",
      """
      \(field(.title))\(field(.description))
      \(HTML.row(field(.category, "Kind of stay", attributes: #"list="kinds""#), field(.host, "Host’s name")))
      <datalist id="kinds">\(kinds)</datalist>
      \(HTML.row(field(.guests, "Sleeps"), field(.bedrooms), field(.beds), field(.bathrooms)))
      """)
  }

  private var place: HTML {
    let start = nearby.map { #" data-near="\#($0.latitude),\#($0.longitude)""# as HTML }
    return .panel(
      "Where it is",
      note: "Press the map to put the pin there, or paste coordinates from another map.",
      """
      <div class="pin-map needs-script" \(context.mapAttributes)\(start)></div>
      <p class="needs-script"><button class="button" type="button" data-pin-centre>Put the pin in the middle</button></p>
      \(HTML.row(field(.latitude), field(.longitude)))
      \(field(.location, "Place", hint: "Such as Alfama, Lisbon, Portugal. Guests search by it."))
      \(field(.address, "Street address", hint: "Only confirmed guests see it."))
      """)
  }

  private var price: HTML {
    let usual = context.currency.format(context.catalog.pricing.cleaningFee)
    return .panel(
      "Price in \(context.currency)", note: "Seasons, discounts and taxes are under Rates.",
      """
      \(HTML.row(field(.pricePerNight, "Price a night"), field(.cleaningFee, hint: "Empty for your usual \(usual).")))
      \(HTML.row(field(.includedGuests), field(.extraGuestFee, hint: "For each further guest, a night.")))
      \(HTML.row(field(.minNights), field(.maxNights)))
      """)
  }

  private var amenities: HTML {
    let ticked = form.typed("amenity").map(Set.init) ?? stay?.amenities ?? []
    let chips = Self.chips.map { title -> HTML in
      """
      <label class="chip"><input type="checkbox" name="amenity" value="\(title)"\
      \(HTML.when(ticked.contains(title), " checked"))>\(title)</label>
      """
    }
    let stored = Self.chips.filter { stay?.amenities.contains($0) == true }
    let difference = HTML.when(
      form.isInConflict && Set(stored) != ticked,
      #"<p class="form-error">It is now saved with: \#(stored.isEmpty ? "none of these" : Wording.list(stored))</p>"#
    )
    return .panel(
      "Amenities",
      """
      <fieldset class="chips"><legend class="visually-hidden">Common amenities</legend>\(chips)</fieldset>\(difference)
      \(form.field("amenities", "Others", .prose(3), hint: "One on each line, in your own words."))
      """)
  }

  private var arrival: HTML {
    .panel(
      "Arrival and rules",
      """
      \(HTML.row(field(.checkInTime, hint: "Such as 15:00."), field(.checkOutTime)))\(field(.houseRules))
      \(field(.arrivalNotes, hint: "How to find the door and get in. Only confirmed guests see them."))
      \(field(.license, hint: "The registration number, where local law asks for one."))
      """)
  }

  private var listing: HTML {
    .panel(
      "On the site",
      """
      \(form.tick("listed", "Listed", hint: "An unlisted stay is hidden from guests, and keeps its bookings."))
      \(form.field("mode", "Booking mode", .choice([("", "As in Settings")] + SettingField.modes)))
      """)
  }
}
