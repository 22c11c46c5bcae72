import StaybnbCore

extension ConsoleLayout {
  /// The frame of a stay's four tabs.
  init(_ visit: ConsoleVisit, stay: Listing) {
    self.init(
      visit, title: stay.title,
      subtitle:
        "\(stay.location) \(visit.context.catalog.isSample ? .badge("Sample: its details cannot change") : stay.stateBadge)",
      buttons: stay.isUnlisted ? nil : .linkButton("View on the site", to: Route.stay(stay.id)))
    parent = ("Stays", ConsoleRoute(.stays))
    let pages: [(ConsoleRoute.Page, String)] = [
      (.stay, "Details"), (.photos, "Photos"), (.rates, "Rates"), (.feeds, "Calendars"),
    ]
    tabs = pages.map { ($1, "\(ConsoleRoute($0, stay.id))", $0 == visit.route.page) }
    stylesheet = "stays"
  }
}

extension Listing {
  /// Nil while guests can see it.
  var stateTitle: String? { isDraft ? "Draft" : isUnlisted ? "Unlisted" : nil }

  var stateBadge: HTML? { stateTitle.map { .badge($0, isDraft ? .waiting : .plain) } }
}
