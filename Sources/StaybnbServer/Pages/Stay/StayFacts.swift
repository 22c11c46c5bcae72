import StaybnbCore

/// The sections that describe a stay. Each is empty where the listing has nothing to say.
struct StayFacts {
  private static let amenitiesWhenFolded = 10

  let listing: Listing
  let currency: Currency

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
    let host = listing.host.map { host in
      let facts = [host.isSuperhost ? "Superhost" : nil, host.since.map { "Hosting since \($0)" }]
      return HTML.person(host.name, title: "Hosted by \(host.name)", facts: facts, isHost: true)
    }
    let list = HTML.when(!specs.isEmpty, #"<ul class="stay-specs">\#(specs)</ul>"#)
    return Self.section("At a glance", "\(list)\(host)")
  }

  var description: HTML? {
    listing.description.map { Self.section("About this stay", .prose($0)) }
  }

  var amenities: HTML {
    let names = listing.orderedAmenities
    // A button that hid one row would take the room of that row.
    let shown = names.count > Self.amenitiesWhenFolded + 2 ? Self.amenitiesWhenFolded : names.count
    let items = names.enumerated().map { index, name -> HTML in
      let extra = HTML.when(index >= shown, #" class="is-extra""#)
      return "<li\(extra)>\(Icon(amenityNamed: name))<span>\(name)</span></li>"
    }
    let button: HTML = """
      <button class="button fold-button needs-script" type="button" aria-expanded="false">\
      Show all \(names.count) amenities</button>
      """
    let content: HTML = """
      <ul class="stay-list is-folded">\(items)</ul>\(HTML.when(shown < names.count, button))
      """
    return .when(!names.isEmpty, Self.section("What this place offers", content))
  }

  var terms: HTML {
    let terms: [(Icon, String, String?)] = [
      (.moon, "Length of stay", listing.stayLengthText),
      (.person, "Extra guests", listing.extraGuestText(in: currency)),
      (.document, "Licence", listing.license),
    ]
    let items = terms.compactMap { icon, title, text in
      text.map { "<li>\(icon)<p><strong>\(title)</strong> \($0)</p></li>" as HTML }
    }
    return .when(
      !items.isEmpty, Self.section("Good to know", #"<ul class="stay-list">\#(items)</ul>"#))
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
