import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

struct DirectPaymentTests {
  private let site: LiveSite

  init() throws {
    site = try LiveSite([
      .paymentInstructions: "Account 1234", .prepayPercent: "20", .cancellation: "7:50",
    ])
  }

  @Test func instructionsAreShownUntilTheHostHasRecordedEverything() throws {
    let booking = try site.book()
    #expect(booking.stage == .confirmed && booking.paymentURL == nil)
    var seen = [booking]
    for _ in 1...2 {
      seen.append(try site.now(site.host.recordPayment(nil, for: booking.reference).booking))
    }
    #expect(seen.map(\.payment?.due) == [89, 356, 0])
    #expect(seen.map(\.payment?.instructions) == ["Account 1234", "Account 1234", nil])
    #expect(stayError { try site.host.recordPayment(1, for: booking.reference) } != nil)
    #expect(try site.topics() == ["Booking confirmed", "Payment received", "Payment received"])
  }

  @Test func withAHoldOnlyTheWholePrepaymentConfirms() throws {
    try site.change([.paymentDays: "5"])
    let booking = try site.book()
    let stages = try [Amount(50), 39].map {
      try site.host.recordPayment($0, for: booking.reference).booking.stage
    }
    #expect(stages == [.awaitingPayment, .confirmed])
    #expect(try site.topics(to: LiveSite.hostAddress) == ["Payment expected", "New booking"])
  }

  @Test func aCancellationLeavesARefundForTheHostToMake() throws {
    let booking = try site.book()
    _ = try site.host.recordPayment(100, for: booking.reference)
    #expect(try site.guests.cancel(booking.token, expectedRefund: 50).payment?.refundDue == 50)
    try site.runJobs()
    let letter = try #require(site.mailer.letters(to: LiveSite.hostAddress).last)
    #expect(letter.paragraphs.last?.hasPrefix("You owe the guest $50.") == true)
    _ = try site.host.refund(nil, for: booking.reference, by: .direct)
    #expect(try site.now(booking).payment?.refundDue == 0 && site.topics().last == "Refund")
  }

  @Test func moneyForAnExpiredBookingIsOwedBack() throws {
    try site.change([.paymentDays: "1"])
    let booking = try site.book()
    site.pass(days: 1)
    try site.runJobs()
    let change = try site.host.recordPayment(89, for: booking.reference)
    #expect(change.booking.stage == .expired && change.record.excess == 89)
  }

  @Test func aTransferRecordedAfterACancellationCanBePartlyKept() throws {
    let booking = try site.guests.cancel(site.book().token)
    #expect(try site.host.bookings(of: nil, upcomingOnly: true).isEmpty)
    _ = try site.host.recordPayment(100, keeping: 40, for: booking.reference)
    #expect(try site.host.bookings(of: nil, upcomingOnly: true).map(\.excess) == [60])
  }

  @Test func aPaymentRecordedByMistakeCanBeStruckOut() throws {
    let booking = try site.book()
    _ = try site.host.recordPayment(400, for: booking.reference)
    _ = try site.host.undoPayment(for: booking.reference)
    #expect(try site.now(booking).payment == booking.payment)
    #expect(stayError { try site.host.undoPayment(for: booking.reference) } != nil)
  }
}
