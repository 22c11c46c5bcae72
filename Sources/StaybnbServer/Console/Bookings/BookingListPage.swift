import HTTPServer
import StaybnbCore
import StaybnbDatabase

/// A list of bookings, by its name in an address.
enum BookingView: String, CaseIterable {
  case upcoming, requests, due, refunds, past, ended, all
  case arriving, leaving, tomorrow

  var title: String {
    switch self {
    case .due: "Money due"
    case .ended: "Cancelled"
    case .arriving: "Arriving today"
    case .leaving: "Leaving today"
    case .tomorrow: "Arriving tomorrow"
    default: rawValue.prefix(1).uppercased() + rawValue.dropFirst()
    }
  }

  /// Whether only Today leads to it.
  var isOfToday: Bool { [.arriving, .leaving, .tomorrow].contains(self) }

  func list(today: Day) -> BookingList {
    switch self {
    case .upcoming: .upcoming
    case .requests: .requests
    case .due: .dueSoon
    case .refunds: .owedRefund
    case .past: .past
    case .ended: .ended
    case .all: .all
    case .arriving: .arriving(today)
    case .leaving: .leaving(today)
    case .tomorrow: .arriving(today.adding(days: 1))
    }
  }
}

/// Every booking, to search and to page through.
struct BookingListPage: ConsolePage {
  private let visit: ConsoleVisit

  init(_ visit: ConsoleVisit) {
    self.visit = visit
  }

  func show() throws -> Response {
    let words = visit.parameters.text("q") ?? ""
    let view: BookingView =
      try visit.parameters.choice("view") ?? (words.isEmpty ? .upcoming : .all)
    let pager = try Pager(visit, size: 50)
    let records = try visit.service.bookings(
      in: view.list(today: visit.today), matching: words, skipping: pager.offset,
      limit: pager.size + 1)

    var layout = ConsoleLayout(
      visit, title: "Bookings",
      buttons: .linkButton("Add a booking", to: ConsoleRoute(.newBooking), style: "is-primary"))
    layout.tabs = BookingView.allCases.filter { !$0.isOfToday || $0 == view }.map {
      ($0.title, "\(visit.route.with(["view": $0.rawValue, "q": words]))", $0 == view)
    }
    let nothing: HTML =
      words.isEmpty
      ? .empty(
        .suitcase, "No bookings here",
        text: "Bookings from your site, and those that you add, are listed here.")
      : .empty(
        .search, "No booking matches", text: "Try a part of the name, the email or the reference.")
    let items = HTML.items(records.prefix(pager.size).map { $0.item(for: visit) })
    return layout.page(
      """
      \(visit.query().search("Search bookings", placeholder: "Name, email, phone, reference or stay"))
      \(records.isEmpty ? nothing : #"<div class="panel">\#(items)</div>"#)
      \(pager.html(hasMore: records.count > pager.size))
      """)
  }
}
