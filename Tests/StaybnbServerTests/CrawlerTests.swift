import Foundation
import HTTPServer
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbServer

struct CrawlerTests {
  private let site: TestSite
  private let stay: Listing

  init() throws {
    stay = try .fixture {
      ($0.title, $0.location, $0.address) = ("Loft </script><!--", "Alfama, Lisbon", "Rua Nova 1")
      ($0.rating, $0.reviewCount, $0.photos) = (
        4.5, 12, [try #require(URL(string: "/photos/a.jpg"))]
      )
    }
    var settings = CatalogSettings.Change(
      name: "Casa", bookings: [.siteUrl: "https://casa.example"])
    settings.appearance = [.introduction: "Flats by the river.", .privacy: "We keep little."]
    site = try TestSite([stay, .fixture(2), .fixture(3)], settings: settings)
  }

  private func data(in page: String) throws -> [String: Any] {
    let json = try #require(
      page.captures(#"<script type="application/ld\+json">(.*?)</script>"#).first)
    #expect(!json.contains("<"))
    return try #require(JSONSerialization.jsonObject(with: Data(json.utf8)) as? [String: Any])
  }

  @Test func theSitemapHasEveryPublicPageAndRobotsNamesIt() throws {
    let paths = ["/", "/privacy"] + (1...3).map { PagePath.stay(.number($0)) }
    #expect(
      try site.page(.sitemap).captures("<loc>(.*?)</loc>")
        == paths.map { "https://casa.example" + $0 })
    let robots = try site.page(.robots)
    #expect(
      robots.contains("Sitemap: https://casa.example/sitemap.xml\n")
        && robots.contains("Disallow: /host\n"))
    #expect(site.get(.terms, "").status == .notFound)
  }

  @Test func aLargeCatalogueHasAnIndexOfSitemaps() throws {
    let guests = site.catalog.guests
    let context = try PageContext(
      catalog: guests.overview(), settings: guests.settings, files: StaticFiles(),
      tiles: .openStreetMap, origin: "")
    func addresses(_ parameters: Parameters) throws -> [String] {
      let body = try CrawlerRoutes(stays: guests, context: context, pageSize: 2).sitemap(parameters)
        .body
      return try String(decoding: body, as: UTF8.self).captures(
        "<loc>https://casa.example(.*?)</loc>")
    }
    #expect(try addresses([:]) == ["/sitemap.xml?page=1", "/sitemap.xml?page=2"])
    #expect(try addresses(["page": 2]) == [PagePath.stay(.number(3))])
  }

  @Test func aStayHasOneAddressAGoodTitleAndItsData() throws {
    let page = try site.page(.stay(stay.id), "guests=3&checkIn=2027-06-01&checkOut=2027-06-04")
    #expect(page.contains(#"<link rel="canonical" href="https://casa.example/stays/\#(stay.id)">"#))
    #expect(page.contains("· Alfama, Lisbon · Casa</title>") && !page.contains("Rua Nova"))
    let data = try data(in: page)
    #expect(data["@type"] as? String == "VacationRental" && data["name"] as? String == stay.title)
    #expect(data["image"] as? [String] == ["https://casa.example/photos/a.jpg"])
    #expect((data["aggregateRating"] as? [String: Any])?["reviewCount"] as? Int == 12)
    #expect(try self.data(in: site.page(.stay(.number(2))))["aggregateRating"] == nil)
  }

  @Test func theFrontPageIntroducesTheHostAndPersonalPagesAreNotListed() throws {
    let front = try site.page(.explore)
    #expect(
      front.contains("<title>Casa · Book your stay direct</title>")
        && front.words.contains("Flats by the river."))
    #expect(try data(in: front)["url"] as? String == "https://casa.example/")
    let search = try site.page(.explore, "q=lisbon&sort=price")
    #expect(
      search.contains(#"rel="canonical" href="https://casa.example/?q=lisbon">"#)
        && !search.contains("noindex"))
    #expect(try site.page(.wishlist).contains("noindex"))
  }
}
