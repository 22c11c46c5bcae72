import HTTPServer
import StaybnbBackend
import StaybnbCore

/// A booking that the host enters for a guest.
struct NewBookingPage: ConsolePage {
  private let visit: ConsoleVisit

  init(_ visit: ConsoleVisit) {
    self.visit = visit
  }

  func show() throws -> Response {
    var layout = ConsoleLayout(
      visit, title: "Add a booking",
      subtitle: "For a guest who phoned or wrote. It is confirmed at once.")
    layout.parent = ("Bookings", ConsoleRoute(.bookings))
    let stays = try visit.service.stays(matching: "")
    guard !stays.isEmpty else { return layout.page(.noStays) }

    let form = visit.form(
      "add", values: visit.query(defaults: ["guests": "2", "tell": "on"]).values)
    let guest: HTML = """
      \(form.field("name", "Name"))
      <div class="form-row is-pair">\(form.field("email", "Email", .email, hint: "Optional."))\
      \(form.field("phone", "Phone", .phone, hint: "Optional."))</div>\(form.tellField(for: visit))
      """
    let price: HTML = """
      \(form.field("price", "Agreed total (\(visit.currency))", .decimal, hint: "Empty for what your rates give."))
      \(HTML.when(visit.console.stays.providers.cards != nil, form.tick("card", "The guest pays by card, from the booking’s page")))
      """
    return layout.page(
      form.html(
        """
        \(HTML.panel("Trip", "\(form.stayField(among: stays))\(form.tripFields)\(form.partyFields)"))
        \(HTML.panel("Guest", guest))\(HTML.panel("Price", price))\(Form.submit("Add the booking"))
        """, class: "form is-narrow"))
  }

  func act(on form: Submission) throws -> Response {
    let (stay, price) = (form.stayID(), form.amount("price", decimals: visit.currency.decimals))
    let party = Party(
      guests: form.number("guests", isRequired: true) ?? 0, children: form.number("children") ?? 0,
      pets: form.number("pets") ?? 0)
    let dates = try form.trip()
    var entry = PhoneBooking(
      stay: try Parameters.required(stay, "stay"), dates: dates, party: party,
      name: form.text("name"))
    entry.email = form.text("email").isBlank ? nil : form.text("email")
    (entry.phone, entry.price) = (form.text("phone"), price)
    entry.paysByCard = form.has("card") && visit.console.stays.providers.cards != nil
    let change = try visit.service.add(entry, remark: form.remark())
    return visit.done(
      change.notice("The booking is added."), at: ConsoleRoute(.booking, change.booking.reference))
  }
}

extension Form {
  /// Nothing where the site sends no email.
  func tellField(for visit: ConsoleVisit) -> HTML {
    visit.context.settings.bookings.mailFrom == nil ? "" : tick("tell", "Send email about this")
  }
}

extension Submission {
  func remark() throws -> HostRemark {
    try HostRemark(reason: text("reason"), sendsMail: has("tell"))
  }
}

extension BookingChange {
  /// What was done, and whether the guest hears of it.
  func notice(_ done: String) -> String {
    "\(done) \(toldGuest ? "The guest gets an email." : "The guest was not emailed.")"
  }
}
