import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

struct MailTests {
  private let site: LiveSite
  private var mailer: FakeMailer { site.mailer }

  init() throws {
    site = try LiveSite([.terms: "Our terms.", .cancellation: "7:100"])
  }

  @Test func aConfirmationHasAllThatAGuestNeeds() throws {
    let booking = try site.book()
    try site.runJobs()
    let letter = try #require(mailer.letters(to: booking.email).first)
    #expect(letter.subject == "Booking confirmed: Stay 1, 10 Jun – 13 Jun")
    #expect(letter.links.map(\.path) == ["/trips/\(booking.token)"])
    let texts = (letter.facts + letter.sections).map(\.text).joined(separator: "|")
    for wanted in ["Rua Nova 1", "from 15:00", "No parties.", "$445", "Our terms.", "3 Jun"] {
      #expect(texts.contains(wanted))
    }
    #expect(letter.calendar?.contains("DTSTART;VALUE=DATE:20270610") == true)
  }

  @Test func theHostCanAnswerTheGuestAndIsNotSentTheirLink() throws {
    let booking = try site.book()
    let mail = try #require(try site.host.outbox().last)
    #expect(mail.recipient == LiveSite.hostAddress && mail.replyTo == booking.email)
    #expect(mail.letter.sections.map(\.text) == ["We come by train."])
    #expect(!"\(mail.letter)".contains("\(booking.token)"))
  }

  @Test func aMailToAnUnconfirmedAddressCarriesNothingThatWasTyped() throws {
    try site.change([.confirmEmail: "on"])
    let booking = try site.book()
    let text = "\(try site.host.outbox().map(\.letter))"
    #expect(text.contains("/confirm/"))
    #expect(!["Test Guest", "train", "7946", "\(booking.token)"].contains(where: text.contains))
  }

  @Test func aRefusedBookingWritesNoMail() throws {
    let limit = AddressLimit(address: "one", perHour: 1)
    try site.catalog.database.write {
      try limit.admit(to: .booking, at: site.catalog.wallClock.now, in: $0)
    }
    #expect(throws: AddressLimit.Reached.self) {
      try site.guests.book(site.request(), key: "k", within: limit)
    }
    #expect(try site.host.outbox().isEmpty)
  }

  @Test func arrivalDetailsGoOutOnceAndAgainAfterAMove() throws {
    let booking = try site.book()
    site.pass(days: 156)
    #expect(try site.topics() == ["Booking confirmed"])
    for _ in 1...2 {
      site.pass(days: 1)
      #expect(try site.topics() == ["Booking confirmed", "Arrival details"])
    }
    #expect("\(mailer.letters(to: booking.email)[1])".contains("under the mat"))
    _ = try site.host.move(
      booking.reference, BookingMove(checkIn: .of(month: 6, 20)), remark: HostRemark())
    site.pass(days: 9)
    #expect(try site.topics().suffix(2) == ["Booking changed", "Arrival details"])
  }

  @Test func aDeadServerDelaysMailAndKeepsItInOrder() throws {
    mailer.line = .failing(.temporary)
    let booking = try site.book()
    try site.runJobs()
    _ = try site.guests.cancel(booking.token)
    let failed = try #require(try site.host.outbox().first)
    #expect(failed.problem == "it is down" && failed.dueAt == site.catalog.wallClock.now + 10)
    for _ in 1...30 {
      site.pass(days: 1)
      try site.runJobs()
    }
    mailer.line = FakeLine()
    site.pass(minutes: 10)
    #expect(try site.topics() == ["Booking confirmed", "Booking cancelled"])
    #expect(try site.host.outbox().isEmpty)
  }

  @Test func aRefusedMessageIsKeptUntilTheHostRetriesOrDiscardsIt() throws {
    mailer.line = .failing(.refused, "550 no such user")
    try site.book()
    try site.runJobs()
    mailer.line = FakeLine()
    site.pass(days: 1)
    #expect(try site.topics().isEmpty && site.host.outbox().allSatisfy { $0.dueAt == nil })
    #expect(try site.host.retryMail() == 2 && site.topics() == ["Booking confirmed"])

    mailer.line = .failing(.refused)
    try site.book(stay: 1)
    try site.runJobs()
    try site.book(.of(month: 7, 1, to: 3))
    #expect(try site.host.discardRefusedMail() == 2 && site.host.outbox().count == 2)
  }

  @Test func aRefusedConfirmationIsTriedAgainBeforeItsCancellation() throws {
    mailer.line = .failing(.refused, "550 over quota")
    let booking = try site.book()
    try site.runJobs()
    mailer.line = FakeLine()
    _ = try site.guests.cancel(booking.token)
    #expect(try site.topics() == ["Booking confirmed", "Booking cancelled"])
  }

  @Test func guestsWhoHaveLeftAreNotAskedToPay() throws {
    try site.change([.paymentInstructions: "Cash", .mailFrom: "none"])
    try site.book()
    site.pass(days: 200)
    try site.change([.mailFrom: "site@example.com"])
    #expect(try site.topics().isEmpty && site.topics(to: LiveSite.hostAddress).isEmpty)
  }

  @Test func linksGoOnlyToAKnownAddressAndAtMostEveryTenMinutes() throws {
    let tokens = try [site.book(), site.book(stay: 1)].map { "/trips/\($0.token)" }
    for (minutes, count) in [(0.0, 1), (9, 1), (2, 2)] {
      site.pass(minutes: minutes)
      try site.runJobs()
      try site.guests.requestLinks(for: "GUEST@example.com")
      try site.guests.requestLinks(for: "stranger@example.com")
      #expect(try site.topics().count == 2 + count)
    }
    #expect(
      mailer.letters(to: LiveSite.guestAddress).last?.links.map(\.path).sorted() == tokens.sorted())
    #expect(mailer.letters(to: "stranger@example.com").isEmpty)
  }

  @Test func aSiteWithoutMailSaysSo() throws {
    let site = try LiveSite(mail: false)
    #expect(
      stayError { try site.guests.requestLinks(for: "a@b.example") }?.message
        == GuestText.noMailHere)
  }
}
