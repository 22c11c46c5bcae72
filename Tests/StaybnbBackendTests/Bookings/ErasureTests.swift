import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

struct ErasureTests {
  private let site: LiveSite

  init() throws {
    site = try LiveSite(cards: true)
  }

  /// Which of these texts are anywhere in the database's files. PostgreSQL keeps old rows in its own
  /// for a while, so there it is a backup's.
  private func stored(_ texts: [String]) throws -> [String] {
    if TemporaryStore.Engine.usual == .postgres {
      try? FileManager.default.removeItem(atPath: site.catalog.store.path)
      try site.host.backUp(to: site.catalog.store.path)
    }
    let files = try FileManager.default.contentsOfDirectory(
      at: site.catalog.folder, includingPropertiesForKeys: nil
    ).map { try Data(contentsOf: $0) }
    return texts.filter { text in files.contains { $0.range(of: Data(text.utf8)) != nil } }
  }

  @Test func erasingLeavesNoByteOfAGuestAndKeepsTheAmounts() throws {
    let booking = try site.pay(site.book())
    try site.runJobs()
    site.mailer.line = .failing(.refused, "550 \(booking.email) is unknown")
    _ = try site.host.setNote("Snores", of: booking.reference)
    let remark = try HostRemark(reason: "As you asked, Bob")
    _ = try site.host.cancel([booking.reference], refund: .amount(45), remark: remark)
    try site.guests.requestLinks(for: booking.email)
    try site.runJobs()
    let traces = [booking.email, "Test Guest", "7946", "by train", "Snores", "you asked"]
    #expect(try stored(traces) == traces)

    #expect(try site.host.erase(email: "Guest@Example.com").map(\.booking.token) == [booking.token])
    #expect(try stored(traces) == [])
    let (record, history) = try site.host.booking(reference: booking.reference)
    #expect([record.booking.quote.total, record.paid, record.refunded] == [445, 445, 45])
    #expect(history.contains { $0.text == "Paid $445 by card" })
  }

  @Test func anErasedGuestKeepsTheirNightsAndOthersAreLeftAlone() throws {
    let (booking, other) = try (
      site.pay(site.book()), site.pay(site.book(stay: 1, email: "o@x.example"))
    )
    _ = try site.host.erase(email: booking.email)
    #expect(stayError { try site.book() }?.kind == .datesTaken)
    #expect(try site.now(other) == other && site.topics(to: other.email) == ["Booking confirmed"])
    #expect(try site.topics().isEmpty && site.host.erase(email: booking.email).isEmpty)
  }

  @Test func erasingOneBookingTakesItsListOfLinksAndLaterReasonsToo() throws {
    let booking = try site.pay(site.book())
    site.mailer.line = .failing(.temporary)
    try site.guests.requestLinks(for: booking.email)
    try site.runJobs()
    _ = try site.host.erase(reference: booking.reference)
    _ = try site.host.cancel([booking.reference], remark: HostRemark(reason: "Bob asked"))
    #expect(try stored([booking.email, "Bob asked"]) == [])
  }

  @Test func theSettingErasesItsDaysAfterCheckOut() throws {
    try site.change([.eraseAfter: "30"])
    let booking = try site.pay(site.book())
    site.pass(days: 192)
    try site.runJobs()
    #expect(try site.now(booking).name == "Test Guest")
    site.pass(days: 1)
    try site.runJobs()
    #expect(
      try stored([booking.email, "Test Guest"]) == [] && site.now(booking).payment?.paid == 445)
  }
}
