import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

struct CardTests {
  private let site: LiveSite
  private var stripe: FakeStripe { site.stripe }

  init() throws {
    site = try LiveSite(cards: true)
  }

  private func checkout(for booking: Booking) throws -> String {
    try #require(try site.guests.checkoutURL(for: booking.token))
  }

  @Test(arguments: ["return", "webhook", "job"])
  func anyOneWayOfHearingOfAPaymentConfirmsTheBooking(way: String) throws {
    let booking = try site.book()
    stripe.pay(at: try checkout(for: booking))
    #expect(try site.now(booking).stage == .awaitingPayment)
    switch way {
    case "return": try site.guests.settleCheckout(of: booking.token)
    case "webhook": try site.deliverWebhooks()
    default:
      site.pass(minutes: 1)
      try site.runJobs()
    }
    #expect(try site.now(booking).stage == .confirmed && site.now(booking).payment?.paid == 445)
  }

  @Test func aPrepaymentConfirmsAndTheBalanceFollowsByLink() throws {
    try site.change([.prepayPercent: "30"])
    let booking = try site.pay(site.book())
    #expect(booking.stage == .confirmed && booking.payment?.paid == Amount("133.5"))
    #expect(booking.payment?.due == Amount("311.5") && booking.payment?.dueOn == .of(month: 5, 27))
    #expect(
      booking.paymentURL?.absoluteString == "https://stays.example/trips/\(booking.token)/pay")
    site.pass(days: 142)
    #expect(try site.topics() == ["Booking confirmed"])
    site.pass(days: 1)
    #expect(try site.topics() == ["Booking confirmed", "Payment due"])
    #expect(
      try site.pay(booking).paymentURL == nil && stripe.charged(for: booking.reference) == 445)
    site.pass(days: 4)
    #expect(try site.topics().last == "Payment received")
    #expect(try site.topics(to: LiveSite.hostAddress) == ["New booking"])
  }

  @Test func anOverdueBalanceIsToldToTheHostOnceAndCancelsNothing() throws {
    try site.change([.prepayPercent: "30"])
    let booking = try site.pay(site.book())
    for _ in 1...2 {
      site.pass(days: 74)
      try site.runJobs()
    }
    site.pass(days: 1)
    #expect(try site.topics(to: LiveSite.hostAddress) == ["New booking", "Overdue payment"])
    #expect(try site.now(booking).stage == .confirmed)
  }

  @Test func aMoveToNextWeekMakesTheBalanceDueNowAndNotOverdue() throws {
    try site.change([.prepayPercent: "30"])
    let booking = try site.pay(site.book())
    site.pass(days: 30)
    _ = try site.host.move(
      booking.reference, BookingMove(checkIn: .of(month: 2, 7)), remark: HostRemark())
    #expect(try GuestText.prompt(for: site.now(booking)) == "Please pay $311.50 now.")
    #expect(try site.topics(to: LiveSite.hostAddress) == ["New booking"])
  }

  @Test func closeToArrivalTheWholePriceIsDueAtOnce() throws {
    try site.change([.prepayPercent: "30"])
    #expect(try site.book(.of(month: 1, 15, to: 18)).payment?.due == 445)
    #expect(try site.book(.of(month: 1, 16, to: 19), stay: 1).payment?.due == Amount("222.6"))
  }

  @Test func aLostAnswerAndASecondTabLeadToTheSameCheckout() throws {
    let booking = try site.book()
    stripe.line = .losingAnswers
    #expect(throws: ProviderFailure.self) { try site.guests.checkoutURL(for: booking.token) }
    stripe.line = FakeLine()
    site.pass(minutes: 2)
    #expect(try checkout(for: booking) == checkout(for: booking) && stripe.sessions.count == 1)
  }

  @Test func nightsAreFreedOnlyOnceStripeSaysThatTheCheckoutHasExpired() throws {
    let booking = try site.book()
    _ = try checkout(for: booking)
    stripe.line = .failing(.unanswered)
    site.pass(days: 1)
    try site.runJobs()
    #expect(try site.now(booking).stage == .awaitingPayment)
    #expect(try site.topics(to: LiveSite.hostAddress) == ["Payment problem"])
    stripe.line = FakeLine()
    site.pass(minutes: 60)
    try site.runJobs()
    #expect(try site.now(booking).stage == .expired)
  }

  @Test func aGuestWhoIsStillOnStripesPageAtTheDeadlineKeepsTheNights() throws {
    let booking = try site.book()
    site.pass(minutes: 29)
    let url = try checkout(for: booking)
    site.pass(minutes: 10)
    try site.runJobs()
    #expect(stripe.pay(at: url))
    try site.deliverWebhooks()
    #expect(try site.now(booking).stage == .confirmed)
  }

  @Test func cancellingClosesTheCheckout() throws {
    let booking = try site.book()
    let url = try checkout(for: booking)
    _ = try site.guests.cancel(booking.token)
    try site.runJobs()
    #expect(try !stripe.pay(at: url) && site.guests.checkoutURL(for: booking.token) == nil)
  }

  @Test func moneyThatArrivesForLostNightsIsRefunded() throws {
    try site.change([.cancellation: "365:100"])
    let booking = try site.book()
    let url = try checkout(for: booking)
    _ = try site.host.cancel(reference: booking.reference)
    let next = try site.book(email: "next@example.com")
    #expect(stripe.pay(at: url))
    try site.deliverWebhooks()
    #expect(try site.topics() == ["Booking cancelled", "Payment received", "Refund"])
    #expect(try site.now(booking).stage == .cancelled && site.now(next).status == .confirmed)
    #expect(stripe.refunded(for: booking.reference) == 445)
  }

  @Test func webhooksThatAreForgedRepeatedOrOutOfOrderChangeNothing() throws {
    let booking = try site.pay(site.book())
    _ = try site.guests.cancel(booking.token)
    try site.runJobs()
    let before = try site.host.booking(reference: booking.reference)
    #expect(stripe.webhooks.count == 2)
    #expect(
      stayError { try site.guests.receive(webhook: stripe.webhooks[0], signature: "") } != nil)
    stripe.webhooks = stripe.webhooks.reversed() + stripe.webhooks
    try site.deliverWebhooks()
    #expect(try site.host.booking(reference: booking.reference) == before)
    #expect(try site.host.outbox().isEmpty)
  }

  @Test func aPaymentOfAnotherSumConfirmsNothingAndIsToldToTheHost() throws {
    let booking = try site.book()
    stripe.pay(at: try checkout(for: booking))
    stripe.sessions[0].checkout.amount = 1
    stripe.webhooks += stripe.webhooks
    try site.deliverWebhooks()
    #expect(try site.now(booking).stage == .awaitingPayment && site.now(booking).payment?.paid == 0)
    #expect(try site.topics(to: LiveSite.hostAddress) == ["Payment problem"])
  }

  @Test func aNewPriceReplacesTheCheckoutOfTheOldOne() throws {
    let booking = try site.book()
    let old = try checkout(for: booking)
    _ = try site.host.move(
      booking.reference, BookingMove(price: .agreed(400)), remark: HostRemark())
    let new = try checkout(for: booking)
    #expect(stripe.payable(for: booking.reference) == [new] && old != new)
    #expect(try site.pay(booking).payment?.paid == 400)
  }
}
