import HTTPServer
import StaybnbBackend
import StaybnbCore

/// Who comes and goes today, and whatever needs the host.
struct TodayPage: ConsolePage {
  private static let longestList = 8

  private let visit: ConsoleVisit
  private let day: HostDay

  init(_ visit: ConsoleVisit) throws {
    self.visit = visit
    day = try visit.service.day(limit: Self.longestList)
  }

  /// What cannot wait comes first, then the day's guests, then the rest.
  func show() throws -> Response {
    var layout = ConsoleLayout(visit, title: "Today", subtitle: "\(visit.today.fullText)")
    let (hasOwnStays, urgent, chores) = (try visit.service.hasOwnStays(), urgent, chores)
    let isCalm = urgent.isEmpty && chores.isEmpty
    guard hasOwnStays || visit.context.catalog.isSample || !isCalm else {
      return layout.page(.noStays)
    }
    layout.buttons = .linkButton("Add a booking", to: ConsoleRoute(.newBooking))
    let calm = HTML.panel(
      "Nothing needs you",
      note: "No requests, no money due and no trouble with calendars or email.", "")
    let guests = [
      list("Arriving", day.arrivals, view: .arriving, orSay: "Nobody arrives today."),
      list("Leaving", day.departures, view: .leaving, orSay: "Nobody leaves today."),
      list("Arriving tomorrow", day.tomorrowsArrivals, view: .tomorrow),
    ]
    return layout.page(
      """
      <div class="columns is-even">
        <div class="stack">\(HTML.when(!hasOwnStays, start))\(urgent)\(guests.compactMap { $0 })</div>
        <div class="stack">\(HTML.when(isCalm, calm))\(chores)\(warnings)</div>
      </div>
      """)
  }

  private var start: HTML {
    .panel(
      "Make it yours", note: "The site has none of your own stays yet.",
      """
      <div class="buttons">\(HTML.linkButton("Import a spreadsheet", to: ConsoleRoute(.upload), style: "is-primary"))\
      \(HTML.linkButton("Add a stay", to: ConsoleRoute(.newStay)))\
      \(HTML.linkButton("Set up", to: ConsoleRoute(.setup), style: "is-quiet"))</div>
      """)
  }

  private var urgent: [HTML] {
    let clashes = panel("Clashes", day.clashes) { clash, stay in
      .item(
        "\(stay.title), \(clash.nights.shortText)", at: ConsoleRoute(.booking, clash.reference),
        details: ["The feed \(clash.feed) has nights of booking \(clash.reference)."],
        end: .badge("Clash", .bad))
    }
    return [clashes, list("Requests to answer", day.requests, view: .requests)].compactMap { $0 }
  }

  private var chores: [HTML] {
    let drafts = HTML.item(
      "Put \(Wording.count(day.drafts, "stay")) on the map",
      at: ConsoleRoute(.stays).with(["state": "draft"]),
      details: ["Guests cannot see a stay until it has its pin."])
    let panels = [
      panel("Calendars not updating", day.failingFeeds) {
        .item(
          "\($0.stay.title): \($0.feed.name)", at: ConsoleRoute(.feeds, $0.stay.id),
          details: [$0.feed.lastAttempt.problem.map(HostWording.sentence)],
          end: .badge("Failing", .bad))
      },
      panel("Email not sent", day.failingMail) {
        $0.item(for: visit, at: ConsoleRoute(.mailSettings))
      },
      list("Refunds to make", day.refunds, view: .refunds),
      list("Money due", day.payments, view: .due),
      day.drafts > 0 ? .panel("Drafts", .items([drafts])) : nil,
    ]
    return panels.compactMap { $0 }
  }

  private var warnings: HTML {
    let items = visit.context.settings.bookings.warnings(serving: visit.console.stays.providers).map
    {
      "<li>\(HostWording.sentence($0))</li>" as HTML
    }
    return .when(
      !items.isEmpty,
      .panel(
        "Not fully set up",
        #"<ul class="remarks">\#(items)</ul><p><a href="\#(ConsoleRoute(.settings))">Open Settings</a></p>"#
      ))
  }

  private func list(
    _ title: String, _ records: Excerpt<BookingRecord>, view: BookingView,
    orSay empty: String? = nil
  )
    -> HTML?
  {
    panel(title, records, more: ConsoleRoute(.bookings).with(["view": view.rawValue])) {
      $0.item(for: visit)
    }
      ?? empty.map { .panel(title, note: $0, "") }
  }

  /// Nil where there is nothing to list.
  private func panel<Item>(
    _ title: String, _ list: Excerpt<Item>, more: Link? = nil, item: (Item) -> HTML
  ) -> HTML? {
    guard list.total > 0 else { return nil }
    let rest = list.total - list.items.count
    let others: HTML =
      more.map { #"<p><a href="\#($0)">Show all \#(list.total)</a></p>"# }
      ?? #"<p class="soft">And \#(rest) more.</p>"#
    return .panel(
      "\(title) · \(list.total)",
      "\(HTML.items(list.items.map(item)))\(HTML.when(rest > 0, others))")
  }
}
