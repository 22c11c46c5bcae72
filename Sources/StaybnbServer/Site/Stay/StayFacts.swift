import StaybnbCore

/// The sections that describe a stay. Each is empty where the listing has nothing to say.
struct StayFacts {
  let listing: Listing
  let currency: Currency
  let today: Day

  /// The sort of stay, its rooms and its host.
  var overview: HTML {
    let icons: [Icon?] = [
      listing.guestsAssumed ? nil : .person, listing.bedrooms.map { _ in .door },
      listing.beds.map { _ in Icon(category: .room) }, listing.bathrooms.map { _ in .bath },
    ]
    let specs = zip(icons.compactMap { $0 }, listing.roomSpecs).map {
      "<li>\($0)\($1)</li>" as HTML
    }
    guard !specs.isEmpty || listing.host != nil else { return "" }
    let host = listing.host.map {
      HTML.person($0.name, title: $0.title, facts: $0.facts, isHost: true)
    }
    let list = HTML.when(!specs.isEmpty, #"<ul class="stay-specs">\#(specs)</ul>"#)
    return Self.section("At a glance", "\(list)\(host)")
  }

  var description: HTML? {
    listing.description.map { Self.section("About this stay", .prose($0)) }
  }

  var amenities: HTML {
    let names = listing.orderedAmenities
    let shown = listing.foldedAmenityCount
    let items = names.enumerated().map { index, name -> HTML in
      let extra = HTML.when(index >= shown, #" class="is-extra""#)
      return "<li\(extra)>\(Icon(amenityNamed: name))<span>\(name)</span></li>"
    }
    let button: HTML = """
      <button class="button fold-button needs-script" type="button" aria-expanded="false">\
      \(listing.allAmenitiesText)</button>
      """
    let content: HTML = """
      <ul class="stay-list is-folded">\(items)</ul>\(HTML.when(shown < names.count, button))
      """
    return .when(!names.isEmpty, Self.section("What this place offers", content))
  }

  var terms: HTML {
    let terms = listing.terms(in: currency, today: today)
    let items = terms.filter { $0.kind != .rules }.map { term -> HTML in
      let icon: Icon =
        switch term.kind {
        case .checkIn, .checkOut: .door
        case .length: .moon
        case .seasons: .calendar
        case .discounts: .tag
        case .extraGuests: .person
        case .pets: .paw
        case .taxes: .receipt
        case .rules, .license: .document
        }
      return "<li>\(icon)<p><strong>\(term.title)</strong> \(term.text)</p></li>"
    }
    let list = Self.section("Good to know", #"<ul class="stay-list">\#(items)</ul>"#)
    // Rules may run to paragraphs, which the list has no room for.
    let rules = terms.filter { $0.kind == .rules }.map { Self.section($0.title, .prose($0.text)) }
    return "\(HTML.when(!items.isEmpty, list))\(rules)"
  }

  func map(attributes: HTML) -> HTML {
    let coordinates = [listing.latitude, listing.longitude].map {
      Double(Int(($0 * 10_000).rounded())) / 10_000
    }
    return """
      <section id="location">
        <h2>Where you’ll be</h2>
        \(listing.location.map { #"<p class="stay-subtitle">\#($0)</p>"# as HTML })
        <p class="stay-subtitle without-script">Latitude \(coordinates[0]), longitude \(coordinates[1])</p>
        <div class="stay-map needs-script" data-latitude="\(listing.latitude)"
          data-longitude="\(listing.longitude)" \(attributes)></div>
      </section>
      """
  }

  private static func section(_ title: String, _ content: HTML) -> HTML {
    "<section><h2>\(title)</h2>\(content)</section>"
  }
}
