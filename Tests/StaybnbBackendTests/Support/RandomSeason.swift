import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbDatabase
import StaybnbTestSupport
import Testing

/// Guests, a host, Stripe and a server's jobs, acting at random on two stays.
///
/// The server is killed at random moments. Stripe and the mail server go down and lose answers, and
/// while a call to either is on its way, others act through a second server.
final class RandomSeason {
  let site: LiveSite
  /// The bookings that a guest was told of.
  private(set) var acknowledged: [Booking] = []
  /// What is stored, as of the last step.
  private(set) var records: [BookingRecord] = []
  /// The most that each booking has cost, by reference.
  private(set) var highestPrices: [String: Amount] = [:]
  /// The refunds that guests were promised as they cancelled.
  private(set) var promised: [String: Amount] = [:]
  /// The addresses of Stripe's pages that guests were sent to.
  private(set) var pages: [String] = []
  /// How often each notable thing has happened.
  var tally: [String: Int] = [:]

  private var random: SeededRandom
  private let driver: MortalDriver
  private var server: GuestService
  private var isDown = ["Stripe": false, "mail": false]
  private var isInterrupting = false
  private var unanswered: [(request: BookingRequest, key: String)] = []

  init(seed: Int) throws {
    random = SeededRandom(seed: UInt64(seed), stream: 15)
    site = try LiveSite(
      [
        .confirmEmail: random.pick(["on", "off", "off"]), .cancellation: "20:100,10:50",
        .prepayPercent: random.pick(["100", "30", "30"]), .balanceDays: "5",
      ], cards: true)
    try site.host.setBookingMode(.request, of: site.stays[1].id)
    driver = try MortalDriver(site.catalog.store)
    server = site.guests
    try restart()
    site.stripe.line = line(to: "Stripe")
    site.mailer.line = line(to: "mail")
  }

  func step() throws {
    if random.chance(0.15) { driver.lives = random.integer(0...4) }
    try act(through: server)
    if driver.isDead {
      tally["kill", default: 0] += 1
      try restart()
    }
    driver.lives = nil
    try look()
  }

  /// Ends the faults, and lets every wait run out.
  func settle() throws {
    (site.stripe.line, site.mailer.line) = (FakeLine(), FakeLine())
    site.stripe.refundsSlowly = false
    for refund in site.stripe.refunds where refund.state == .pending {
      site.stripe.settleRefund(refund.id, as: .succeeded)
    }
    for _ in 1...3 {
      try site.deliverWebhooks()
      site.pass(days: 2)
      try site.runJobs()
    }
    try look()
  }

  private func look() throws {
    records = try site.host.bookings(of: nil, upcomingOnly: false)
    highestPrices.merge(
      records.map { ($0.booking.reference, $0.booking.quote.total) }, uniquingKeysWith: max)
  }

  private func restart() throws {
    driver.lives = nil
    server = try GuestService(
      database: Database(driver: driver), clock: site.catalog.wallClock,
      providers: site.guests.providers)
  }

  private func line(to service: String) -> FakeLine {
    let trouble = { [unowned self] (risk: Double) -> ProviderFailure? in
      #expect(!driver.isInTransaction, "\(service) was called inside a transaction")
      guard !isInterrupting else { return nil }
      if (try? driver.survive()) == nil { return ProviderFailure(.unanswered, "killed") }
      if random.chance(0.15) {
        isInterrupting = true
        defer { isInterrupting = false }
        #expect(throws: Never.self) { try self.act(through: self.site.guests) }
      }
      guard isDown[service] == true || random.chance(risk) else { return nil }
      tally["failure of \(service)", default: 0] += 1
      return ProviderFailure(random.pick([.unanswered, .temporary]), "down")
    }
    var line = FakeLine()
    (line.beforeRequest, line.beforeAnswer) = ({ trouble(0.03) }, { trouble(0.25) })
    return line
  }

  // MARK: Actions

  private func act(through server: GuestService) throws {
    do {
      switch random.integer(1...100) {
      case 1...7: try book(through: server)
      case 8...44: try actOnABooking(through: server)
      case 45...58: try pay(through: server)
      case 59...66: try deliverAWebhook(to: server)
      case 67...70: actAtStripe()
      case 71...86: _ = try random.pick(LiveSite.jobs(of: server))()
      case 87...90: for job in LiveSite.jobs(of: server) { for _ in 1...5 { _ = try job() } }
      case 91...96: site.pass(minutes: random.pick([0.2, 1, 3, 5, 20, 31, 40, 1500]))
      default: isDown[random.pick(["Stripe", "mail"])] = random.chance(0.4)
      }
    } catch let error as StayError where error.kind != .unavailable {
    } catch is ProviderFailure {
    } catch is MortalDriver.Killed {}
  }

  private func someDates() throws -> StayDates {
    let first = site.guests.today.adding(days: random.integer(1...30))
    return try StayDates(checkIn: first, checkOut: first.adding(days: random.integer(1...4)))
  }

  /// A request that got no answer is sent again under its key.
  private func book(through server: GuestService) throws {
    let attempt =
      try unanswered.popLast()
      ?? (
        site.request(
          someDates(), stay: random.integer(0...1), email: "g\(random.next())@x.example"),
        "key \(random.next())"
      )
    do {
      acknowledged.append(try server.book(attempt.request, key: attempt.key))
    } catch let error as MortalDriver.Killed {
      unanswered.append(attempt)
      throw error
    }
  }

  private func actOnABooking(through server: GuestService) throws {
    // The latest are the liveliest, and a booking that has ended is tried now and then.
    let live = records.filter { $0.booking.status == .confirmed }.map(\.booking.token)
    let choices = acknowledged.filter { live.contains($0.token) || random.chance(0.1) }.suffix(5)
    guard !choices.isEmpty else { return }
    let (host, picked) = (server.host, random.pick(Array(choices)))
    let (record, reference) = (
      try host.booking(reference: picked.reference).record, picked.reference
    )
    switch random.integer(1...31) {
    case 1...22 where record.booking.stage == .awaitingEmail:
      _ = try server.confirmEmail(#require(record.emailCode))
    case 1...18 where record.booking.stage == .requested: _ = try host.approve(reference)
    case 19...21 where record.booking.stage == .requested, 22:
      _ = try host.decline(reference, remark: HostRemark())
    case 1...21: pages += try server.checkoutURL(for: picked.token).map { [$0] } ?? []
    case 23...24:
      let stated = try server.booking(picked.token).payment?.refundIfCancelled
      _ = try server.cancel(picked.token, expectedRefund: stated)
      if record.booking.status == .confirmed { promised[reference] = stated }
    case 25: _ = try host.cancel(reference: reference)
    case 26:
      let dates = try someDates()
      let move = BookingMove(
        stay: random.pick(site.stays).id, checkIn: dates.checkIn, checkOut: dates.checkOut,
        price: random.pick([.kept, .byRates]))
      if try !host.move(reference, move, remark: HostRemark()).isRepeat {
        tally["move", default: 0] += 1
      }
    case 27: _ = try host.recordPayment(random.pick([nil, 20]), for: reference)
    default: _ = try host.refund(15, for: reference, by: .card)
    }
  }

  /// A guest pays on any page that they still have open, and may or may not come back.
  private func pay(through server: GuestService) throws {
    guard !pages.isEmpty else { return }
    let page = random.pick(pages.suffix(3))
    guard let session = site.stripe.sessions.first(where: { $0.url == page }),
      site.stripe.pay(at: page)
    else { return }
    let booking = try site.host.booking(reference: session.order.reference).record.booking
    tally[booking.status == .confirmed ? "payment" : "payment for lost nights", default: 0] += 1
    if random.chance(0.5) { try server.settleCheckout(of: booking.token) }
  }

  /// In any order. One that was taken may come again, and one that was not will.
  private func deliverAWebhook(to server: GuestService) throws {
    guard !site.stripe.webhooks.isEmpty else { return }
    let body = random.pick(site.stripe.webhooks)
    let count = site.stripe.webhooks.filter { $0 == body }.count
    try server.receive(webhook: body, signature: FakeStripe.signature)
    // One about the same thing that arose meanwhile is still to come.
    if count == site.stripe.webhooks.filter({ $0 == body }).count, random.chance(0.7) {
      site.stripe.webhooks.removeAll { $0 == body }
    }
  }

  private func actAtStripe() {
    let stripe = site.stripe
    stripe.refundsSlowly = random.chance(0.3)
    let (paid, refunds) = (stripe.sessions.filter(\.isPaid), stripe.refunds)
    if random.chance(0.3), !paid.isEmpty {
      stripe.refundFromDashboard(10, to: random.pick(paid).intent)
    } else if !refunds.isEmpty {
      let refund = random.pick(refunds)
      let state: CardRefund.State = refund.state == .pending ? .succeeded : .failed(reason: "lost")
      stripe.settleRefund(refund.id, as: state)
    }
  }
}
