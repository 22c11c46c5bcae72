import Foundation
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbModels

@MainActor
struct StagedBookingTests {
  private let site: LiveSite
  private let device: GuestDevice
  private let june: StayDates

  init() throws {
    site = try LiveSite([.cancellation: "30:100,7:50", .terms: "No parties."], cards: true)
    device = try GuestDevice(on: site)
    june = try .of(month: 6, 10, to: 13)
  }

  @Test func aRequestIsFollowedThroughApprovalAndPayment() async throws {
    try site.change([.bookingMode: "request"])
    let sheet = try await device.sheet(june)
    #expect(sheet.confirmTitle == "Request to book · $445")
    #expect(sheet.conditions.map(\.title) == ["How it works", "Payment", "Cancellation", "Terms"])
    (sheet.guest.phone, sheet.guest.message) = ("+44 20 7946 0000", "We come by train.")
    await sheet.confirmAndSettle()
    let trip = try #require(sheet.trip)
    #expect(trip.heading == "Your request is with the host" && trip.payLink == nil)
    #expect(trip.booking.phone == sheet.guest.phone && trip.booking.message == sheet.guest.message)

    _ = try site.host.approve(trip.booking.reference)
    await trip.reload()
    #expect(trip.payLink?.title == "Pay $445")
    try site.pay(trip.booking)
    await trip.follow(every: .zero)
    #expect(trip.heading == "You’re booked" && trip.account.map(\.text) == ["$445"])
  }

  @Test func aBadPhoneNumberIsShownAtItsField() async throws {
    let sheet = try await device.sheet(june)
    sheet.guest.phone = "call me"
    await sheet.confirmAndSettle()
    #expect(sheet.guest.phoneProblem == GuestText.phoneIsUnusable && sheet.trip == nil)
  }

  @Test func termsThatChangedAreShownAndThenAgreedTo() async throws {
    let sheet = try await device.sheet(june)
    try site.change([.terms: "No pets."])
    await sheet.confirmAndSettle()
    #expect(sheet.trip == nil && sheet.notice == GuestText.termsChanged)
    #expect(sheet.conditions.last?.text == "No pets.")
    await sheet.confirmAndSettle()
    #expect(sheet.trip?.booking.terms.text == "No pets.")
  }

  @Test func cancellingRefundsOnlyWhatWasStated() async throws {
    let trip = try await device.book(june)
    try site.pay(trip.booking)
    await trip.reload()
    #expect(GuestText.cancelWarning(for: trip.booking).hasPrefix("You get back all of the $445"))
    site.pass(days: 140)
    trip.cancel()
    await trip.request.settle()
    #expect(trip.booking.stage == .confirmed && trip.problem?.contains("$222.50") == true)
    #expect(GuestText.cancelWarning(for: trip.booking).hasPrefix("You get back $222.50"))
    trip.cancel()
    await trip.request.settle()
    #expect(trip.prompts == ["You will get $222.50 back."])
  }
}
