import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbServer

struct SiteIdentityTests {
  /// Every kind of page, the confirmation last.
  private func pages(_ settings: CatalogSettings.Change) throws -> [String] {
    let stay = try Listing.fixture()
    let site = try TestSite([stay], settings: settings)
    let booking = try site.catalog.guests.book(
      .fixture(stay, .of(month: 6, 1, to: 3)), key: "key")
    let missing = String(decoding: site.get(.stay(.number(9)), "").body, as: UTF8.self)
    let routes: [Route] = [.explore, .stay(stay.id), .wishlist, .trips, .trip(booking.token)]
    return try [missing] + routes.map { try site.page($0) }
  }

  @Test func aRenamedSiteHasItsOwnNameInEverySentence() throws {
    let pages = try pages(.init(name: "Bed & Barn"))
    #expect(!pages.contains { $0.contains("Staybnb") })
    #expect(pages.count { $0.contains("No payment is taken here.") } == 2)
  }

  @Test func theContactIsLinkedOnEveryPageAndTheRestOfItIsText() throws {
    let pages = try pages(.init(contact: #"<b>"Jo"</b> jo@example.com or 01632 960123"#))
    let markup = """
      &lt;b&gt;&quot;Jo&quot;&lt;/b&gt; <a href="mailto:jo@example.com" rel="noreferrer">\
      jo@example.com</a> or <a href="tel:01632960123" rel="noreferrer">01632 960123</a>
      """
    #expect(pages.map { $0.ranges(of: markup).count } == [1, 1, 1, 1, 1, 2])
  }
}
