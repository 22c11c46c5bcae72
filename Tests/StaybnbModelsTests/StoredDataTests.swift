import Foundation
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbModels

/// What the first release left in the defaults, spelt out so that no change of ours can move it.
@MainActor
struct StoredDataTests {
  @Test func aWishlistATripAndAnUnansweredRequestStillOpen() async throws {
    let device = try GuestDevice()
    let service = device.service
    let local = service.catalog.service
    let trip = try local.book(.fixture(device.stay, .of(month: 5, 1, to: 3)), key: "answered")
    let lost = try local.book(.fixture(device.stay, .of(month: 6, 13, to: 18)), key: "lost")
    let stay = "00000000-0000-4000-8000-000000000001"
    let attempt = """
      {"key":"lost","title":"Stay 1","request":{"listing":"\(stay)","checkIn":"2027-06-13",\
      "checkOut":"2027-06-18","guests":2,"name":"Test Guest","email":"guest@example.com",\
      "expectedTotal":1139}}
      """
    let defaults = device.storage.defaults
    defaults.set([stay], forKey: "staybnb.wishlist.sample")
    defaults.set(["\(trip.token)"], forKey: "staybnb.trips.sample")
    defaults.set([attempt], forKey: "staybnb.attempts.sample")

    let app = AppModel(defaults: defaults) { _ in service }
    app.start()
    await app.request.settle()
    let ready: AppModel.Screens? = if case .ready(let screens) = app.phase { screens } else { nil }
    let screens = try #require(ready)
    #expect(screens.wishlist.ids == [device.stay.id])
    screens.trips.refresh()
    await screens.trips.settle()
    screens.trips.resend(try #require(screens.trips.unanswered.first))
    await screens.trips.settle()
    #expect(screens.trips.groups.map(\.bookings) == [[trip, lost]])
  }

  @Test func aQuoteWithOnlyLinesHasABreakdownWithoutNights() throws {
    let json = """
      {"nights":2,"guests":2,"currency":"USD","total":285,"lines":[
        {"kind":"nights","label":"$100 × 2 nights","amount":200},
        {"kind":"cleaning","label":"Cleaning fee","amount":85}]}
      """
    let price = PriceBreakdown(quote: try Quote(json: Data(json.utf8)), checkIn: .of(month: 6, 1))
    #expect(price.items.map(\.amount) == ["$200", "$85"] && price.nights.isEmpty)
  }
}
