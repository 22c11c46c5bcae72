import HTTPServer
import StaybnbBackend
import StaybnbCore

/// The host's stays, to search and to page through.
struct StayListPage: ConsolePage {
  private let visit: ConsoleVisit

  init(_ visit: ConsoleVisit) {
    self.visit = visit
  }

  func show() throws -> Response {
    let (words, pager) = (visit.parameters.text("q") ?? "", try Pager(visit, size: 50))
    let state: StayState? = try visit.parameters.choice("state")
    let stays = try visit.service.stays(
      matching: words, in: state.map { [$0] } ?? StayState.allCases, skipping: pager.offset,
      limit: pager.size)
    guard stays.total > 0 || !visit.parameters.items.isEmpty else {
      return ConsoleLayout(visit, title: "Stays").page(.noStays)
    }
    let count = Wording.count(
      stays.total, visit.context.catalog.isSample ? "fictional sample stay" : "stay")
    var layout = ConsoleLayout(
      visit, title: "Stays", subtitle: "\(count)",
      buttons: """
        \(HTML.linkButton("Import", to: ConsoleRoute(.upload)))\
        \(HTML.linkButton("Add a stay", to: ConsoleRoute(.newStay), style: "is-primary"))
        """)
    let tabs: [(String, StayState?)] = [
      ("All", nil), ("Listed", .listed), ("Unlisted", .unlisted), ("Drafts", .draft),
    ]
    layout.tabs = tabs.map {
      ($0, "\(visit.route.with(["state": $1?.rawValue, "q": words]))", $1 == state)
    }
    let list: HTML = #"<div class="panel">\#(HTML.items(stays.items.map(item)))</div>"#
    return layout.page(
      """
      \(visit.query().search("Search stays", placeholder: "Title or place", keeping: ["state"]))
      \(stays.items.isEmpty ? .empty(.search, "No stay matches") : list)\(pager.html(total: stays.total))
      """)
  }

  private func item(_ stay: Listing) -> HTML {
    let picture: HTML =
      stay.photos.isEmpty ? "\(Icon.picture)" : StayPictures(listing: stay).image(0, in: .thumbnail)
    let facts = [
      Wording.count(stay.guests, "guest"),
      stay.photos.isEmpty ? "No photos" : Wording.count(stay.photos.count, "photo"),
    ]
    return .item(
      stay.title, at: ConsoleRoute(.stay, stay.id),
      details: [stay.location, facts.joined(separator: " · ")],
      start: #"<div class="item-picture">\#(picture)</div>"#,
      end: "<strong>\(visit.currency.format(stay.pricePerNight))</strong>\(stay.stateBadge)")
  }
}
