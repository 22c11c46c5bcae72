import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

struct StageTests {
  private static let everyStep: LiveSite.Settings = [.confirmEmail: "on", .bookingMode: "request"]

  private func code(of booking: Booking, on site: LiveSite) throws -> SecretToken {
    try #require(try site.host.booking(reference: booking.reference).record.emailCode)
  }

  @Test func withNothingSetABookingIsConfirmedAndTellsNobody() throws {
    let site = try LiveSite(mail: false)
    var request = try site.request()
    request.isStaged = false
    let booking = try site.guests.book(request, key: "one")
    #expect(booking.stage == .confirmed && booking.quote.total == 445)
    #expect(booking.payment == nil && booking.nextStep == nil && booking.expiresAt == nil)
    #expect(try site.host.outbox().isEmpty && !site.guests.overview().sendsMail)
  }

  @Test func aBookingGoesThroughEveryStageInOrderAndKeepsItsHistory() throws {
    let site = try LiveSite(Self.everyStep, cards: true)
    let booking = try site.book()
    let seen = try [
      booking, site.guests.confirmEmail(code(of: booking, on: site)),
      site.now(site.host.approve(booking.reference).booking), site.pay(booking),
    ]
    #expect(seen.map(\.stage) == [.awaitingEmail, .requested, .awaitingPayment, .confirmed])
    #expect(seen.allSatisfy { $0.status == .confirmed })
    #expect(seen.map { $0.nextStep != nil } == [true, true, true, false])
    #expect(seen.map { $0.paymentURL != nil } == [false, false, true, false])
    #expect(seen.map { $0.arrival?.address } == [nil, nil, nil, "Rua Nova 1"])
    let history = try site.host.booking(reference: booking.reference).history
    #expect(
      history.map { "\($0.actor): \($0.text)" } == [
        "guest: Requested", "guest: Confirmed the email address", "host: Approved",
        "stripe: Paid $445 by card", "stripe: Confirmed",
      ])
    #expect(
      try site.topics() == [
        "Confirm your email", "Request sent", "Payment due", "Booking confirmed",
      ])
    #expect(try site.topics(to: LiveSite.hostAddress) == ["New request", "New booking"])
  }

  @Test(
    arguments: [
      ([.confirmEmail: "on"], false, 60), ([.bookingMode: "request"], false, 48 * 60),
      ([.bookingMode: "request", .answerHours: "2"], false, 120), ([:], true, 30),
      ([.paymentInstructions: "By transfer", .paymentDays: "3"], false, 3 * 1440),
    ] as [(LiveSite.Settings, Bool, Double)])
  func eachWaitHoldsItsNightsAndEndsByItself(
    settings: LiveSite.Settings, cards: Bool, minutes: Double
  ) throws {
    let site = try LiveSite(settings, cards: cards)
    let booking = try site.book()
    #expect(booking.expiresAt == site.catalog.wallClock.now + minutes * 60)
    site.pass(minutes: minutes - 1)
    try site.runJobs()
    #expect(stayError { try site.book() }?.kind == .datesTaken)
    site.pass(minutes: 1)
    try site.runJobs()
    #expect(try site.now(booking).stage == .expired && site.now(booking).status == .cancelled)
    #expect(try site.book().stage == booking.stage)
  }

  @Test func aRequestForTonightDoesNotWaitPastMidnight() throws {
    let site = try LiveSite([.bookingMode: "request"])
    let booking = try site.book(.of(month: 1, 1, to: 3))
    #expect(booking.expiresAt?.formatted(.iso8601) == "2027-01-01T23:59:00Z")
  }

  @Test func nothingGoesForwardAfterItsDeadlineEvenBeforeTheJobHasRun() throws {
    let site = try LiveSite(Self.everyStep)
    let (unconfirmed, request) = try (site.book(), site.book(stay: 1))
    _ = try site.guests.confirmEmail(code(of: request, on: site))
    site.pass(days: 2)
    let late = stayError { try site.guests.confirmEmail(code(of: unconfirmed, on: site)) }
    #expect(late?.message == GuestText.confirmationIsLate)
    #expect(stayError { try site.host.approve(request.reference) }?.kind == .againstRules)
  }

  @Test func anUnconfirmedAddressStaysOutOfFeedsAndUnknownToTheHost() throws {
    let site = try LiveSite([.confirmEmail: "on"])
    let (kept, dropped) = try (
      site.book(), site.book(.of(month: 7, 1, to: 3), email: "x@y.example")
    )
    let stay = try #require(try site.host.stays(named: "Stay 1").first)
    let token = try site.host.calendarToken(of: stay, for: nil, renews: false)
    func events() throws -> Int {
      String(decoding: try site.guests.publishedCalendar(at: token, for: nil), as: UTF8.self)
        .components(separatedBy: "DTSTART;VALUE=DATE:2027").count - 1
    }
    #expect(try events() == 0)
    _ = try site.guests.confirmEmail(code(of: kept, on: site))
    #expect(try events() == 1)
    site.pass(minutes: 60)
    #expect(try site.topics(to: dropped.email) == ["Confirm your email"])
    #expect(try site.topics(to: LiveSite.hostAddress) == ["New booking"])
  }

  @Test func nightsThatWereSoldElsewhereMeanwhileAreNotConfirmed() throws {
    let site = try LiveSite([.confirmEmail: "on"])
    let (booking, sold) = try (site.book(), StayDates.of(month: 6, 12, to: 20))
    try site.catalog.edit { try $0.setBlocks([booking.listing: [sold]], from: .feed("other")) }
    #expect(try site.host.clashes(of: nil).isEmpty)
    let error = stayError { try site.guests.confirmEmail(code(of: booking, on: site)) }
    #expect(try error?.kind == .datesTaken && site.now(booking).stage == .expired)
    #expect(try site.guests.availability(of: booking.listing).taken == [sold])
  }

  @Test func withoutMailNobodyIsAskedToConfirmAnAddress() throws {
    #expect(try LiveSite([.confirmEmail: "on"], mail: false).book().stage == .confirmed)
  }

  @Test func aStayCanHaveAModeOfItsOwn() throws {
    let site = try LiveSite()
    try site.host.setBookingMode(.request, of: site.stays[1].id)
    #expect(try [0, 1].map { try site.book(stay: $0).stage } == [.confirmed, .requested])
    try site.change([.bookingMode: "request"])
    try site.host.setBookingMode(.instant, of: site.stays[1].id)
    let july = try StayDates.of(month: 7, 1, to: 3)
    #expect(try [0, 1].map { try site.book(july, stay: $0).stage } == [.requested, .confirmed])
  }

  @Test func aDeclinedRequestFreesItsNightsAndCannotBeApproved() throws {
    let site = try LiveSite([.bookingMode: "request"])
    let booking = try site.book()
    let remark = try HostRemark(reason: "We are painting.")
    #expect(try site.host.decline(booking.reference, remark: remark).toldGuest)
    #expect(try site.host.decline(booking.reference, remark: remark).isRepeat)
    #expect(
      stayError { try site.host.approve(booking.reference) }?.message.hasSuffix("declined") == true)
    #expect(try site.topics() == ["Request sent", "Request declined"])
    let letter = try #require(site.mailer.letters(to: booking.email).last)
    #expect(letter.paragraphs.contains("The host writes: We are painting."))
    #expect(try site.book().stage == .requested)
  }

  @Test(
    arguments: [
      ([.confirmEmail: "on"], false, true), ([.bookingMode: "request"], false, true),
      ([:], true, true), ([.prepayPercent: "0"], true, false),
      ([.paymentInstructions: "Cash"], false, false), ([.cancellation: "7:100"], false, true),
      ([.terms: "No parties."], false, true),
    ] as [(LiveSite.Settings, Bool, Bool)])
  func aCallerWithoutStagesIsSentToTheSiteWhereAStepIsNeeded(
    settings: LiveSite.Settings, cards: Bool, isRefused: Bool
  ) throws {
    let site = try LiveSite(settings, cards: cards)
    var request = try site.request()
    request.isStaged = false
    let error = stayError { try site.guests.book(request, key: "old") }
    #expect((error?.kind == .againstRules) == isRefused)
    #expect(error?.message.contains("https://stays.example/stays/") ?? !isRefused)
    #expect(try site.host.bookings(of: nil, upcomingOnly: false).count == (isRefused ? 0 : 1))
  }

  @Test func termsThatChangedUnderAGuestAreRefusedAndABookingKeepsItsOwn() throws {
    let site = try LiveSite([.cancellation: "7:100", .terms: "No parties."])
    var request = try site.request()
    request.expectedTerms = try site.guests.availability(of: request.listing).terms.version
    let booking = try site.guests.book(request, key: "first")
    try site.change([.cancellation: "60:10", .terms: "Anything goes."])
    #expect(try site.now(booking).terms == booking.terms && booking.terms.text == "No parties.")
    #expect(try site.guests.book(request, key: "first").token == booking.token)
    _ = try site.guests.cancel(booking.token)
    #expect(stayError { try site.guests.book(request, key: "second") }?.field == "expectedTerms")
  }
}
