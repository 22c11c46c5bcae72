import HTTPServer
import StaybnbBackend
import StaybnbCore

/// All homes on one timeline, and the form that acts on the nights that are selected in it.
struct CalendarPage: ConsolePage {
  private static let days = 42
  private static let daysToStep = 28

  private let visit: ConsoleVisit

  init(_ visit: ConsoleVisit) {
    self.visit = visit
  }

  func show() throws -> Response {
    let first: Day = try visit.parameters.value("from") ?? visit.today.adding(days: -2)
    guard let dates = StayDates(from: first, nights: Self.days) else {
      throw StayError.invalid("from", mustBe: "an earlier date")
    }
    let (words, pager) = (visit.parameters.text("q") ?? "", try Pager(visit, size: 30))
    let stays = try visit.service.stays(
      matching: words, in: StayState.allCases, skipping: pager.offset, limit: pager.size)
    var layout = ConsoleLayout(visit, title: "Calendar")
    guard stays.total > 0 || !words.isEmpty else { return layout.page(.noStays) }

    (layout.stylesheet, layout.script, layout.isWide) = ("calendar", "calendar", true)
    layout.buttons = steps(from: first)
    let rows = try visit.service.timeline(of: stays.items, during: dates)
    let timeline = TimelineTable(
      rows: rows, dates: dates, today: visit.today, currency: visit.currency)
    let find = visit.query(defaults: ["from": "\(first)"]).html(
      """
      <input type="search" name="q" value="\(words)" aria-label="Find a stay" placeholder="Find a stay">\
      <input type="date" name="from" value="\(first)" aria-label="First day shown">\
      <button class="icon-button" aria-label="Show">\(Icon.search)</button>
      """, class: "search-form")
    return layout.page(
      """
      <div class="calendar-tools">\(find)\(TimelineTable.legend)</div>
      \(rows.isEmpty ? .empty(.search, "No stay matches") : timeline.html)
      \(pager.html(total: stays.total))\(selection(among: stays.items))
      """)
  }

  func act(on form: Submission) throws -> Response {
    let (service, stays) = (visit.service, form.texts("stay").compactMap { Listing.ID($0) })
    let price =
      form.text("do") == "price"
      ? form.amount("price", decimals: visit.currency.decimals, isRequired: true) : nil
    let dates = try form.nights()
    guard let firstStay = stays.first else { throw StayError(.invalid, "select some nights first") }
    let nights =
      Wording.count(dates.nights, "night") + (stays.count > 1 ? " at \(stays.count) stays" : "")
    switch (form.text("do"), price) {
    case ("block", _):
      let clashes = try stays.flatMap { try service.block(dates, of: $0) }.map(\.reference)
      let remark = " These bookings have some of them, and still stand: \(Wording.list(clashes))."
      return visit.done("Blocked \(nights).\(clashes.isEmpty ? "" : remark)")
    case ("open", _):
      let outcomes = try stays.map { try service.unblock(dates, of: $0) }
      let holders = Set(outcomes.flatMap(\.stillTaken).map(\.cause.text)).sorted()
      let opened = Wording.count(outcomes.map(\.nights).reduce(0, +), "night")
      return visit.done(
        "Opened \(opened).\(holders.isEmpty ? "" : " Some are still held by \(Wording.list(holders)).")"
      )
    case ("price", let price?):
      try service.setPrice(price, on: dates, of: stays)
      return visit.done("The price is \(visit.currency.format(price)) a night for \(nights).")
    case ("book", _):
      let trip: Parameters = [
        "stay": firstStay, "checkIn": dates.checkIn, "checkOut": dates.checkOut,
      ]
      return .redirect(to: ConsoleRoute(.newBooking).with(trip).description)
    default: throw form.unknownAction
    }
  }

  private func steps(from first: Day) -> HTML {
    func address(_ day: Day?) -> Link {
      visit.route.with(visit.parameters.setting(["from": day], of: "from"))
    }
    return """
      <a class="icon-button" href="\(address(first.adding(days: -Self.daysToStep)))" \
      aria-label="Four weeks earlier">\(Icon.chevronLeft)</a>\(HTML.linkButton("Today", to: address(nil)))\
      <a class="icon-button" href="\(address(first.adding(days: Self.daysToStep)))" \
      aria-label="Four weeks later">\(Icon.chevronRight)</a>
      """
  }

  /// A script fills it in from the timeline. Without one, its stays are chosen from a list.
  private func selection(among stays: [Listing]) -> HTML {
    let form = visit.form("nights")
    let chosen = form.typed("stay") ?? []
    let options = stays.map {
      #"<option value="\#($0.id)"\#(HTML.when(chosen.contains("\($0.id)"), " selected"))>\#($0.title)</option>"#
        as HTML
    }
    // Enter in a field presses the first button, and a price is all that is typed.
    let fields: HTML = """
      <div class="selection-title"><h2 aria-live="polite">Change nights</h2>\
      <button class="icon-button needs-script" type="button" data-clear aria-label="Clear the selection">\(Icon.close)</button></div>
      <label class="entry without-script"><span>Stays</span><select name="stay" multiple>\(options)</select></label>
      \(form.nightFields)
      <div class="selection-price">\(form.field("price", "Price a night (\(visit.currency))", .decimal))\
      <button class="button" name="do" value="price">Set price</button></div>
      <div class="buttons"><button class="button" name="do" value="block">Block</button>\
      <button class="button" name="do" value="open">Open</button>\
      <button class="button is-primary" name="do" value="book">Book</button></div>
      """
    return form.html(fields, class: form.wasRefused ? "selection is-open" : "selection")
  }
}
