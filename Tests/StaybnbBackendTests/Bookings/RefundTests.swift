import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

struct RefundTests {
  private let site: LiveSite
  private var stripe: FakeStripe { site.stripe }

  init() throws {
    site = try LiveSite([.cancellation: "30:100,7:50"], cards: true)
  }

  private func cancelledAfterPaying() throws -> Booking {
    try site.guests.cancel(site.pay(site.book()).token)
  }

  /// 10 June is 160 days after the day of booking.
  @Test(arguments: [(30, "445"), (29, "222.5"), (7, "222.5"), (6, "0"), (0, "0")])
  func cancelStatesThePolicysRefundAndThenMakesIt(daysBefore: Int, refund: String) throws {
    let (booking, refund) = try (site.pay(site.book()), #require(Amount(refund)))
    try site.change([.cancellation: "none"])
    site.pass(days: Double(160 - daysBefore))
    #expect(try site.now(booking).payment?.refundIfCancelled == refund)
    #expect(
      try site.guests.cancel(booking.token, expectedRefund: refund).payment?.refundDue == refund)
    try site.runJobs()
    #expect(stripe.refunded(for: booking.reference) == refund)
    #expect(try site.now(booking).payment.map { [$0.refunded, $0.refundDue] } == [refund, 0])
  }

  @Test func aRefundThatShrankOvernightCancelsNothing() throws {
    let booking = try site.pay(site.book())
    site.pass(days: 131)
    let error = stayError { try site.guests.cancel(booking.token, expectedRefund: 445) }
    #expect(error?.field == "expectedRefund" && error?.message.contains("$222.50") == true)
    #expect(try site.now(booking).stage == .confirmed)
  }

  @Test(
    arguments: [(RefundChoice.everything, 445), (.byPolicy, 0), (.amount(100), 100)]
      as [(RefundChoice, Amount)])
  func aHostChoosesWhatACancellationRefunds(choice: RefundChoice, refund: Amount) throws {
    let booking = try site.pay(site.book())
    site.pass(days: 158)
    _ = try site.host.cancel([booking.reference], refund: choice, remark: HostRemark())
    try site.runJobs()
    #expect(stripe.refunded(for: booking.reference) == refund)
  }

  @Test func aRefundIsSpreadOverThePrepaymentAndTheBalance() throws {
    try site.change([.prepayPercent: "30"])
    let booking = try site.pay(site.pay(site.book()))
    _ = try site.guests.cancel(booking.token)
    try site.runJobs()
    #expect(stripe.refunds.map(\.amount) == [Amount("311.5"), Amount("133.5")])
  }

  @Test func aCheaperMoveRefundsTheDifference() throws {
    let booking = try site.pay(site.book())
    let shorter = BookingMove(checkOut: .of(month: 6, 12), price: .byRates)
    _ = try site.host.move(booking.reference, shorter, remark: HostRemark())
    try site.runJobs()
    #expect(
      try stripe.refunded(for: booking.reference) == 121 && site.now(booking).paymentURL == nil)
  }

  /// Part of the charge is left, so Stripe would make a second refund.
  @Test(arguments: [0.01, 2]) func aRefundWhoseAnswerWasLostIsMadeOnce(days: Double) throws {
    let booking = try site.pay(site.book())
    _ = try site.host.refund(100, for: booking.reference, by: .card)
    stripe.line = .losingAnswers
    try site.runJobs()
    stripe.line = FakeLine()
    site.pass(days: days)
    try site.runJobs()
    #expect(try stripe.refunds.map(\.amount) == [100] && site.now(booking).payment?.refunded == 100)
  }

  @Test func aRefundThatFailsDaysLaterIsOwedAgain() throws {
    let booking = try cancelledAfterPaying()
    try site.runJobs()
    site.pass(days: 5)
    stripe.settleRefund(stripe.refunds[0].id, as: .failed(reason: "lost or stolen card"))
    try site.deliverWebhooks()
    #expect(try site.topics(to: LiveSite.hostAddress).last == "Payment problem")
    #expect(try site.now(booking).payment?.refundDue == 445 && stripe.refunds.count == 1)
    _ = try site.host.refund(nil, for: booking.reference, by: .direct)
    #expect(try site.now(booking).payment.map { [$0.refunded, $0.refundDue] } == [445, 0])
  }

  @Test func theHostIsToldOnceOfARefundThatCannotReachStripe() throws {
    let booking = try cancelledAfterPaying()
    let keyless = try GuestService(database: site.catalog.database, clock: site.catalog.wallClock)
    let problems = try [0, 50, 20, 600].map { minutes in
      site.pass(minutes: minutes)
      #expect(throws: ProviderFailure.self) { try keyless.cardPayments.checkNext() }
      return try site.host.outbox().map(\.letter).filter { $0.heading == "Payment problem" }
    }
    #expect(problems.map(\.count) == [0, 0, 1, 1])
    #expect(problems[3].first?.paragraphs.first?.contains("STAYBNB_STRIPE_KEY") == true)
    site.pass(minutes: 60)
    try site.runJobs()
    #expect(stripe.refunded(for: booking.reference) == 445)
  }

  @Test func aPriceLoweredByWhatWasRefundedRefundsNoMore() throws {
    let booking = try site.pay(site.book())
    _ = try site.host.refund(45, for: booking.reference, by: .card)
    _ = try site.host.move(
      booking.reference, BookingMove(price: .agreed(400)), remark: HostRemark())
    try site.runJobs()
    #expect(
      try stripe.refunded(for: booking.reference) == 45 && site.now(booking).payment?.due == 0)
  }

  @Test func aPaidStayThatHasBegunIsNotRefundedUnasked() throws {
    let booking = try site.pay(site.book())
    site.pass(days: 161)
    let error = stayError { try site.host.cancel(reference: booking.reference) }
    #expect(error?.message.contains("refund") == true)
    #expect(try site.now(booking).stage == .confirmed)
  }

  @Test func aPendingRefundIsFollowedUntilItIsMade() throws {
    stripe.refundsSlowly = true
    let booking = try cancelledAfterPaying()
    try site.runJobs()
    #expect(try site.now(booking).payment?.refundDue == 445)
    stripe.settleRefund(stripe.refunds[0].id, as: .succeeded)
    site.pass(minutes: 60)
    #expect(try site.topics() == ["Booking confirmed", "Booking cancelled", "Refund"])
    #expect(try site.now(booking).payment?.refunded == 445)
  }

  @Test func aRefundMadeAtStripeIsCountedAndNotAskedForAgain() throws {
    let booking = try site.pay(site.book())
    stripe.refundFromDashboard(45, to: stripe.sessions[0].intent)
    try site.deliverWebhooks()
    let payment = try #require(try site.now(booking).payment)
    #expect([payment.refunded, payment.due, payment.refundIfCancelled] == [45, 0, 400])
  }

  @Test func newsOfARefundMayComeBeforeNewsOfItsPayment() throws {
    let booking = try site.book()
    stripe.pay(at: try #require(try site.guests.checkoutURL(for: booking.token)))
    stripe.refundFromDashboard(45, to: stripe.sessions[0].intent)
    stripe.webhooks.reverse()
    try site.deliverWebhooks()
    #expect(try site.now(booking).payment.map { [$0.paid, $0.refunded] } == [445, 45])
  }

  @Test func noMoreGoesBackThanWasPaid() throws {
    let booking = try site.pay(site.book())
    for method in [PaymentPlan.Method.card, .direct] {
      let error = stayError { try site.host.refund(446, for: booking.reference, by: method) }
      #expect(error?.message.hasPrefix("$446 is more than the $445") == true)
    }
  }
}
