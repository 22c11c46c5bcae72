import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbServer

struct ConsoleBookingTests {
  private func page(of booking: Booking) -> String { PagePath.hostBooking(booking.reference) }

  @Test func aRequestIsOnTodayUntilItIsAnswered() throws {
    let console = try TestConsole([.bookingMode: "request"])
    #expect(try console.words(at: "/host").contains("Nothing needs you"))
    let (first, second) = try (console.live.book(), console.live.book(stay: 1))
    #expect(try console.words(at: "/host").contains("Requests to answer · 2"))
    _ = try console.live.topics()
    #expect(
      console.live.mailer.letters(to: LiveSite.hostAddress)[0].links.map(\.path) == [
        page(of: first)
      ])

    #expect(
      try console.submit("approve", at: page(of: first)).contains(
        "Approved. The guest gets an email."))
    #expect(
      try console.submit("decline", at: page(of: second), ["reason": "The roof leaks."]).contains(
        "“The roof leaks.”"))
    #expect(try [first, second].map { try console.live.now($0).stage } == [.confirmed, .declined])
    #expect(try !console.words(at: "/host").contains("Requests to answer"))
  }

  @Test func todayHasArrivalsDeparturesMoneyAndMailThatFailed() throws {
    let console = try TestConsole([.paymentInstructions: "Account 1"])
    try console.live.book(.of(month: 1, 1, to: 3))
    try console.live.book(.of(month: 1, 3, to: 5), stay: 1)
    console.live.mailer.line = .failing(.refused)
    console.live.pass(days: 2)
    try console.live.runJobs()
    let today = try console.words(at: "/host")
    for part in [
      "Arriving · 1 Test Guest Stay 2", "Leaving · 1 Test Guest Stay 1", "Money due · 2",
      "$324 overdue", "Email not sent · ",
    ] {
      #expect(today.contains(part), "\(part)")
    }
    console.live.mailer.line = FakeLine()
    try console.submit("retry", at: "/host/settings/email")
    try console.live.runJobs()
    #expect(try !console.words(at: "/host").contains("Email not sent"))
  }

  @Test func aPaymentThatIsSentTwiceIsRecordedOnce() throws {
    let console = try TestConsole([.paymentInstructions: "Account 1", .prepayPercent: "20"])
    let booking = try console.live.book()
    let form = try console.form("paid", at: page(of: booking))
    #expect(form["amount"] == "89")
    let (first, second) = (console.send(form), console.send(form))
    #expect(
      first.status == 303 && second.status == 409
        && second.words.contains("the first one went through"))
    #expect(try console.live.now(booking).payment?.paid == 89)

    let tooMuch = try console.send(console.form("paid", at: page(of: booking)), ["amount": "500"])
    #expect(
      try tooMuch.fault(at: "paid-amount")?.hasPrefix(
        "$500 is more than the $356 that is left to pay") == true)
    try console.submit("undo", at: page(of: booking))
    #expect(try console.live.now(booking).payment?.paid == 0)
  }

  @Test func whatIsOwedAfterACancellationIsListedUntilItIsPaidBack() throws {
    let console = try TestConsole([.paymentInstructions: "Account 1", .cancellation: "7:40"])
    let address = page(of: try console.live.book())
    try console.submit("paid", at: address)
    try console.submit("cancel", at: address, ["refund": "policy"])
    #expect(try console.words(at: "/host").contains("Refund $178"))
    try console.submit("refund", at: address)
    #expect(try console.words(at: "/host/bookings?view=refunds").contains("No bookings here"))
  }

  @Test func aCardIsRefundedInPartAndABookingIsMoved() throws {
    let console = try TestConsole(cards: true)
    let booking = try console.live.pay(console.live.book())
    try console.submit("refund", at: page(of: booking), ["amount": "45"])
    try console.live.runJobs()
    #expect(try console.live.now(booking).payment?.refunded == 45)

    try console.live.book(.of(month: 6, 20, to: 22), stay: 1)
    let move = [
      "stay": "\(console.live.stays[1].id)", "checkIn": "2027-06-18", "checkOut": "2027-06-21",
      "pricing": "rates",
    ]
    #expect(try console.send(console.form("move", at: page(of: booking)), move).status == 409)
    try console.submit(
      "move", at: page(of: booking), move.merging(["checkOut": "2027-06-20"]) { $1 })
    let moved = try console.live.now(booking)
    #expect(
      try (moved.title, moved.dates, moved.quote.total) == (
        "Stay 2", .of(month: 6, 18, to: 20), 522
      ))
  }

  @Test func aGuestIsBarredAndErasedAndThenNotFound() throws {
    let console = try TestConsole()
    let address = page(of: try console.live.book())
    try console.submit("bar", at: address)
    #expect(stayError { try console.live.book(stay: 1) }?.field == "email")
    try console.submit("unbar", at: "/host/settings/terms")

    #expect(
      try console.send(console.form("erase", at: address)).fault(at: "erase-sure")
        == "Tick this to go on.")
    #expect(try console.words(at: "/host/bookings?q=example.com").contains("Test Guest"))
    #expect(try !console.submit("erase", at: address, ["sure": "on"]).contains("Test Guest"))
    #expect(try console.words(at: "/host/bookings?q=example.com").contains("No booking matches"))
  }

  @Test func searchIsBlindToCaseAndAccentsAndPages() throws {
    let console = try TestConsole()
    for night in 1...51 {
      var entry = try PhoneBooking(
        stay: console.live.stays[0].id, dates: .of(month: 3, night, to: night + 1),
        party: Party(guests: 1),
        name: night == 51 ? "Zoë Müller" : "Guest \(night)")
      entry.phone = night == 7 ? "+44 20 7946 0123" : nil
      _ = try console.live.host.add(entry, remark: HostRemark())
    }
    func names(_ query: String) throws -> [String] {
      try console.page("/host/bookings?\(query)").captures(#"<bdi><a [^>]*>(.*?)</a>"#)
    }
    #expect(try names("") == (1...50).map { "Guest \($0)" } && names("page=2") == ["Zoë Müller"])
    #expect(try names("q=MULLER%20zo") == ["Zoë Müller"] && names("q=7946%200123") == ["Guest 7"])
    #expect(try names("view=past").isEmpty)
  }

  @Test func nightsAreBlockedOpenedAndPricedFromTheCalendar() throws {
    let console = try TestConsole()
    try console.live.catalog.edit {
      try $0.save(.fixture(price: 100) { $0.rates = try .example() })
    }
    let (id, calendar) = (console.live.stays[0].id, "/host/calendar?from=2027-06-25")
    func act(_ deed: String, _ from: String, _ until: String, price: String = "") throws -> String {
      try console.submit(
        "nights", at: calendar,
        ["do": deed, "stay": "\(id)", "from": from, "until": until, "price": price])
    }
    #expect(try act("block", "2027-06-26", "2027-06-28").contains("Blocked 3 nights."))
    #expect(try act("open", "2027-06-27", "2027-06-27").contains("Opened 1 night."))
    #expect(
      try console.live.guests.availability(of: id).taken == [
        .of(month: 6, 26, to: 27), .of(month: 6, 28, to: 29),
      ])

    #expect(
      try act("price", "2027-06-30", "2027-07-03", price: "77").contains(
        "$100 $77 $77 $77 $77 $200"))
    _ = try act("price", "2027-06-30", "2027-07-03", price: "78")
    let seasons = try #require(console.stay.rates?.seasons.dropFirst(2))
    #expect(
      seasons.map(\.price) == [78, 78] && seasons.map(\.minNights) == [nil, 7]
        && seasons.last?.arrivalDays == [.saturday])
    #expect(try act("book", "2027-06-05", "2027-06-06").contains("Add a booking"))
  }
}
