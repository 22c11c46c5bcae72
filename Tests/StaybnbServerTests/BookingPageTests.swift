import Foundation
import HTTPServer
import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbServer

struct BookingPageTests {
  private static let june = "checkIn=2027-06-10&checkOut=2027-06-13&guests=2"

  @Test func theSheetStatesThePaymentsThePolicyAndTheTerms() throws {
    let live = try LiveSite(
      [.prepayPercent: "20", .cancellation: "7:100", .terms: "No <b>parties</b>."], cards: true)
    let page = try TestSite(on: live).page(.stay(live.stays[0].id), Self.june)
    for wanted in [
      "You pay $89 now, and $356 by 27 May 2027.", "Cancel by 3 June 2027 for a full refund.",
      "No &lt;b&gt;parties&lt;/b&gt;.", "Book and pay",
    ] {
      #expect(page.contains(wanted))
    }
  }

  @Test(arguments: [false, true]) func aPagePromisesMailOnlyWhereItIsSetUp(mail: Bool) throws {
    let live = try LiveSite([.bookingMode: "request", .mailFrom: "site@example.com"], mail: mail)
    let site = try TestSite(on: live)
    let trip = try site.page(.trip(live.book().token))
    #expect(trip.contains("We will email you") == mail && trip.contains("No email is sent") != mail)
    #expect(try site.page(.trips).contains("Send my links") == mail)
  }

  @Test func openingTheEmailedLinkConfirmsNothingAndItsButtonDoes() throws {
    let live = try LiveSite([.confirmEmail: "on"])
    let (site, booking) = try (TestSite(on: live), live.book())
    let code = try #require(try live.host.booking(reference: booking.reference).record.emailCode)
    #expect(try !site.page(.trip(booking.token)).contains("\(code)"))
    #expect(try site.page(.emailConfirmation(code: code)).contains("Confirm my email"))
    #expect(site.post(.emailConfirmation(code: booking.token)).status == .notFound)
    #expect(try live.now(booking).stage == .awaitingEmail)
    let reply = site.post(.emailConfirmation(code: code))
    #expect(reply.headers["Location"] == Route.trip(booking.token).description)
    #expect(try live.now(booking).stage == .confirmed)
  }

  @Test func theAddressAndTheKeyAreShownOnlyOnceABookingIsConfirmed() throws {
    let live = try LiveSite(cards: true)
    let (site, booking) = try (TestSite(on: live), live.book(.of(month: 1, 2, to: 4)))
    func shown() throws -> [Bool] {
      let pages = try [
        .trip(booking.token), .tripCalendar(booking.token), .api(.booking(booking.token)),
      ]
      .map { try site.page($0) }.joined()
      return ["Rua Nova 1", "under the mat"].map(pages.contains)
    }
    #expect(try shown() == [false, false])
    try live.pay(booking)
    #expect(try shown() == [true, true])
  }

  @Test func whileStripeIsDownTheGuestIsToldAndAWebhookIsAskedToComeAgain() throws {
    let live = try LiveSite(cards: true)
    let (site, booking) = try (TestSite(on: live) { _ in }, live.book())
    live.stripe.line = .failing(.temporary)
    let refused = site.get(.payment(booking.token), "")
    #expect(refused.status == .serviceUnavailable)
    #expect(String(decoding: refused.body, as: UTF8.self).contains("nothing was charged"))

    live.stripe.line = FakeLine()
    #expect(live.stripe.pay(at: site.get(.payment(booking.token), "").headers["Location"] ?? ""))
    live.stripe.line = .failing(.unanswered)
    let back = site.get(.afterPayment(booking.token), "").headers["Location"]
    #expect(back?.hasSuffix("?payment=unchecked") == true)
    let page = try site.page(.trip(booking.token), "payment=unchecked")
    #expect(page.contains("no need to pay again") && !page.contains("Pay $445"))
    func webhook() -> HTTPStatus {
      site.post(.stripeWebhook, live.stripe.webhooks[0], headers: ["Stripe-Signature": "signed"])
        .status
    }
    #expect(webhook() == .serviceUnavailable)
    live.stripe.line = FakeLine()
    #expect(try webhook() == .ok && live.now(booking).stage == .confirmed)
  }

  @Test func aRequestForLinksIsAnsweredAlikeForAnyAddress() throws {
    let live = try LiveSite()
    let site = try TestSite(on: live)
    let replies = try [live.book().email, "stranger@example.com"].map {
      site.post(
        .api(.tripLinks), Array(#"{"email":"\#($0)"}"#.utf8),
        headers: ["Content-Type": "application/json"])
    }
    #expect(replies.map(\.status) == [.accepted, .accepted] && replies[0].body == replies[1].body)
  }

  @Test func whatPeopleTypeStaysTextInPagesAndMail() throws {
    let live = try LiveSite([.paymentInstructions: "<i>Cash</i>", .terms: "<i>Terms</i>"])
    let plain = try live.request()
    var request = try BookingRequest(
      listing: plain.listing, dates: plain.dates, party: plain.party, name: "<i>Name</i>",
      email: "o'hara&co@example.com", phone: "<i>12345</i>", message: "<i>One</i>\nTwo",
      expectedTotal: plain.expectedTotal)
    request.isStaged = true
    let booking = try live.guests.book(request, key: "key")
    let bodies = try live.host.outbox().map {
      try MailLayout.body(of: $0.letter, settings: live.host.settings(), site: "https://s.example")
    }
    for html in try bodies.map(\.html) + [TestSite(on: live).page(.trip(booking.token))] {
      #expect(!html.contains("<i>") && html.contains("&lt;i&gt;Name"))
    }
    #expect(bodies.count == 2 && bodies.allSatisfy { $0.text.contains("Name: <i>Name</i>") })
    #expect(bodies[0].text.contains("https://s.example/trips/\(booking.token)"))
  }
}
