import HTTPServer
import StaybnbBackend
import StaybnbCore

/// One booking, with its money and its history.
struct HostBookingPage: ConsolePage {
  private let visit: ConsoleVisit
  private let record: BookingRecord
  private let history: [BookingEvent]

  init(_ visit: ConsoleVisit) throws {
    self.visit = visit
    (record, history) = try visit.service.booking(reference: visit.route.subject)
  }

  private var booking: Booking { record.booking }

  func show() throws -> Response {
    var layout = ConsoleLayout(
      visit, title: booking.name,
      subtitle: "Booking \(booking.reference) \(record.badge(for: visit))")
    layout.parent = ("Bookings", ConsoleRoute(.bookings))
    let actions = BookingActions(visit: visit, record: record)
    let clashes = try visit.service.clashes(of: booking.listing).filter {
      $0.reference == booking.reference
    }.map {
      HTML.alert(
        "The feed \($0.feed) also has \($0.nights.longText). Unless the other site only repeats this booking, "
          + "cancel or move one of the two.")
    }
    return layout.page(
      """
      \(clashes)\(actions.answer)
      <div class="columns">
        <div class="stack">\(trip)\(guest)\(money)</div>
        <div class="stack">\(try actions.html)\(events)</div>
      </div>
      """)
  }

  func act(on form: Submission) throws -> Response {
    visit.done(try BookingActions(visit: visit, record: record).act(on: form))
  }

  private var trip: HTML {
    let dates = booking.dates
    let calendar = ConsoleRoute(.calendar).with([
      "from": dates.checkIn.adding(days: -3), "q": booking.title,
    ])
    return .panel(
      "Trip",
      .facts([
        ("Stay", #"<a href="\#(ConsoleRoute(.stay, booking.listing))">\#(booking.title)</a>"#),
        ("Check-in", "\(dates.checkIn.fullText)"), ("Check-out", "\(dates.checkOut.fullText)"),
        ("Nights", #"\#(dates.nights) · <a href="\#(calendar)">Show in the calendar</a>"#),
        ("Guests", "\(booking.quote.party.text)"), ("Booked on", "\(booking.bookedOn.longText)"),
        ("Held until", booking.expiresAt.map { "\(visit.text($0))" }),
      ]))
  }

  private var guest: HTML {
    let facts = HTML.facts([
      ("Name", "<bdi>\(booking.name)</bdi>"),
      ("Email", booking.email.isEmpty ? nil : .contact(booking.email)),
      ("Phone", booking.phone.map(HTML.contact)),
      ("Message", booking.message.map { #"<span class="lines" dir="auto">\#($0)</span>"# }),
      ("Your note", record.note.map { #"<span class="lines" dir="auto">\#($0)</span>"# }),
    ])
    let link = visit.context.absolute(PagePath.trip(booking.token))
    return .panel("Guest", "\(facts)\(HTML.copyable("The guest’s private link", link))")
  }

  private var money: HTML {
    let currency = booking.quote.currency
    let sums = [
      ("Paid", record.paid), ("Refunded", record.refunded), ("On its way back", record.refunding),
      ("Still to pay", record.outstanding), ("You owe", record.excess),
    ]
    let policy = GuestText.policy(of: booking.terms, checkIn: nil, today: visit.today)
    let facts = HTML.facts(
      sums.map { ($0, $1 > 0 ? "\(currency.format($1))" : nil) }
        + [("Policy", policy.map { #"<span class="lines">\#($0)</span>"# })])
    // A checkout that was merely left unpaid is not listed.
    let transfers = record.transfers.filter { $0.state != .void || $0.problem != nil }.map {
      transfer in
      let badge: HTML =
        switch transfer.state {
        case .done: .badge("Done", .good)
        case .void: .badge("Void")
        case .planned, .open: .badge("Under way", .waiting)
        }
      let kind = transfer.kind == .payment ? "Payment" : "Refund"
      return HTML.item(
        transfer.method == .card ? "\(kind) by card" : "\(kind) recorded by you",
        details: [
          visit.text(transfer.createdAt), transfer.paymentIntent,
          transfer.problem.map(HostWording.sentence),
        ],
        end: "<strong>\(currency.format(transfer.amount))</strong>\(badge)")
    }
    return .panel("Money", "\(HTML.breakdown(of: booking.quote))\(facts)\(HTML.items(transfers))")
  }

  private var events: HTML {
    let actors: [BookingEvent.Actor: String] = [
      .guest: "Guest", .host: "Host", .stripe: "Stripe", .site: "Site",
    ]
    let lines = history.reversed().map { event -> HTML in
      """
      <li><p>\(event.text)</p>\(event.words.map { #"<p class="lines" dir="auto">“\#($0)”</p>"# as HTML })\
      <p class="soft">\(visit.text(event.time)) · \(actors[event.actor])</p></li>
      """
    }
    return .when(!lines.isEmpty, .panel("History", #"<ol class="history">\#(lines)</ol>"#))
  }
}
