import Foundation
import StaybnbBackend
import StaybnbCore

/// A catalogue of two stays with a fake mail server and a fake Stripe, whose jobs run when asked.
///
/// Three nights at the first stay cost $445 with its fees.
package struct LiveSite: Sendable {
  package typealias Settings = [BookingSettings.Field: String]

  package static let (guestAddress, hostAddress) = ("guest@example.com", "host@example.com")

  package let stays: [Listing]
  package let catalog: TemporaryCatalog
  package let stripe = FakeStripe()
  package let mailer = FakeMailer()

  package init(_ settings: Settings = [:], mail: Bool = true, cards: Bool = false) throws {
    stays = try [
      .fixture(1, price: 110) {
        ($0.address, $0.checkInTime, $0.houseRules) = ("Rua Nova 1", "15:00", "No parties.")
        $0.arrivalNotes = "The key is under the mat."
      },
      .fixture(2, price: 200),
    ]
    catalog = try TemporaryCatalog(
      stays, providers: Providers(mail: mail ? mailer : nil, cards: cards ? stripe : nil))
    stripe.clock = catalog.wallClock
    let addresses: Settings = [.mailFrom: "site@example.com", .notify: Self.hostAddress]
    try catalog.host.changeSettings(
      .init(
        contact: "+351 21 000 0000", cleaningFee: 82, servicePercent: 10,
        bookings: (mail ? addresses : [:]).merging([.siteUrl: "https://stays.example"]) { $1 }))
    try change(settings)
  }

  package var guests: GuestService { catalog.guests }
  package var host: HostService { catalog.host }

  package func change(_ settings: Settings) throws {
    try host.changeSettings(.init(bookings: settings))
    try guests.refresh()
  }

  package func pass(minutes: Double = 0, days: Double = 0) {
    catalog.clock.withLock { $0 += minutes * 60 + days * 86_400 }
  }

  /// A request from a caller that understands stages. Its dates are 10 to 13 June unless given.
  package func request(_ dates: StayDates? = nil, stay: Int = 0, email: String = guestAddress)
    throws -> BookingRequest
  {
    let (dates, party) = try (dates ?? .of(month: 6, 10, to: 13), Party(guests: 2))
    let quote = try guests.pricing.quote(
      for: stays[stay], nights: dates.nights, from: dates.checkIn, party: party)
    var request = try BookingRequest(
      listing: stays[stay].id, dates: dates, party: party, name: "Test Guest", email: email,
      phone: "+44 20 7946 0000", message: "We come by train.", expectedTotal: quote.total)
    request.isStaged = true
    return request
  }

  @discardableResult
  package func book(_ dates: StayDates? = nil, stay: Int = 0, email: String = guestAddress) throws
    -> Booking
  {
    try guests.book(request(dates, stay: stay, email: email), key: UUID().uuidString)
  }

  /// Pays what is due at Stripe, and comes back to the site.
  @discardableResult
  package func pay(_ booking: Booking) throws -> Booking {
    stripe.pay(at: try guests.checkoutURL(for: booking.token) ?? "")
    try guests.settleCheckout(of: booking.token)
    return try now(booking)
  }

  /// The booking as its guest now sees it.
  package func now(_ booking: Booking) throws -> Booking { try guests.booking(booking.token) }

  package func deliverWebhooks() throws {
    while !stripe.webhooks.isEmpty {
      try guests.receive(webhook: stripe.webhooks.removeFirst(), signature: FakeStripe.signature)
    }
  }

  /// Runs the server's jobs until none has anything to do at this time.
  package func runJobs() throws {
    let jobs = Self.jobs(of: guests)
    func step(_ job: () throws -> Bool) throws -> Bool {
      do { return try job() } catch is ProviderFailure { return true }
    }
    while try jobs.map(step).contains(true) {}
  }

  /// One step of each of a server's jobs. Mail is laid out as its subject.
  package static func jobs(of guests: GuestService) -> [() throws -> Bool] {
    let sender = guests.providers.mail.map {
      MailSender(host: guests.host, mailer: $0, origin: "http://localhost") { letter, _, _ in
        OutgoingMail.Body(text: letter.subject, html: "")
      }
    }
    return [
      guests.cardPayments.checkNext, BookingTimers(host: guests.host).runNext,
      { try sender?.sendNext() ?? false },
    ]
  }

  /// Runs the jobs, and gives what each subject sent to an address says before its colon.
  package func topics(to recipient: String = guestAddress) throws -> [String] {
    try runJobs()
    return mailer.letters(to: recipient).map {
      String($0.subject.prefix { $0 != ":" }).replacingOccurrences(
        of: " [A-Z0-9]{8}$", with: "", options: .regularExpression)
    }
  }
}
