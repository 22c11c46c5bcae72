import Foundation
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbServer

struct ArrivalTests {
  private let stay: Listing
  private let site: TestSite
  private let booking: Booking

  init() throws {
    stay = try .fixture {
      ($0.address, $0.arrivalNotes) = ("1 Secret Quay", "Secret code <b>1234</b>")
      ($0.checkInTime, $0.checkOutTime, $0.houseRules) = ("15:00", "Before noon", "No fires")
    }
    site = try TestSite([stay])
    booking = try site.catalog.guests.book(.fixture(stay, .of(month: 1, 10, to: 12)), key: "one")
  }

  private func tripReplies() throws -> [String] {
    try [.trip(booking.token), .api(.booking(booking.token)), .tripCalendar(booking.token)]
      .map { try site.page($0) }
  }

  @Test func everyoneSeesTheTimesAndTheRules() throws {
    let page = try site.page(.stay(stay.id))
    #expect(["From 15:00", "</strong> Before noon", "No fires"].allSatisfy(page.contains))
    #expect(try site.page(.api(.listing(stay.id))).contains(#""checkInTime":"15:00""#))
  }

  @Test func aListingNeverCarriesWhatIsPrivate() throws {
    #expect(try !String(decoding: JSONEncoder().encode(stay), as: UTF8.self).contains("Secret"))
    #expect(try site.catalog.guests.listing(stay.id).address == nil)
    #expect(try !site.page(.stay(stay.id)).contains("Secret"))
  }

  @Test func aConfirmedGuestGetsThemAsTheHostGivesThemNow() throws {
    #expect(booking.arrival?.address == "1 Secret Quay")
    #expect(try tripReplies().allSatisfy { $0.contains("1 Secret Quay") })
    let page = try site.page(.trip(booking.token))
    #expect(page.contains("code &lt;b&gt;1234") && page.contains("January 2027, from 15:00"))
    #expect(try !site.page(.tripCalendar(booking.token)).contains("1234"))

    var edited = stay
    edited.arrivalNotes = "Ring the bell"
    try site.catalog.edit { try $0.save(edited) }
    #expect(try site.catalog.guests.booking(booking.token).arrival?.notes == "Ring the bell")
  }

  @Test func aCancelledBookingLosesThem() throws {
    #expect(try site.catalog.guests.cancel(booking.token).arrival == nil)
    #expect(try !tripReplies().contains { $0.contains("Secret") })
  }

  @Test func theyLastUntilTheDayOfDeparture() throws {
    site.catalog.clock.withLock { $0 += 11 * 86_400 }
    #expect(try tripReplies().allSatisfy { $0.contains("Secret") })
    site.catalog.clock.withLock { $0 += 86_400 }
    #expect(try !tripReplies().contains { $0.contains("Secret") })
  }
}
