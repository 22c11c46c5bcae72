import Foundation
import StaybnbCore
import Testing

@testable import StaybnbServer

struct MarkupTests {
  @Test func interpolatedTextIsEscapedAndNestedMarkupIsNot() {
    let inner: HTML = "<b>\("<i>'\"&")</b>"
    let outer: HTML = "<p>\([inner, inner])\(nil as String?)\(3)</p>"
    let escaped = "<b>&lt;i&gt;&#39;&quot;&amp;</b>"

    #expect(outer.text == "<p>\(escaped)\(escaped)3</p>")
  }

  @Test func aLinksQueryIsEncodedAndThenEscaped() {
    let link: HTML = "\(Route.explore.with(["q": "a&b=\"é\"", "guests": 2, "category": nil]))"
    #expect(link.text == "/?q=a%26b%3D%22%C3%A9%22&amp;guests=2")
  }

  @Test func writtenJSONReadsBackTheSame() throws {
    let text = "\"\\\n\0 東京"
    var json = JSONWriter()
    json.raw("[")
    json.string(text)
    json.raw("]")

    #expect(try JSONDecoder().decode([String].self, from: Data(json.bytes)) == [text])
  }

  @Test(arguments: [(0.0, "0"), (-0.05, "-0.05"), (-180, "-180"), (38.123456789, "38.12345679")])
  func degreesKeepEightDecimals(value: Double, text: String) {
    var json = JSONWriter()
    json.degrees(value)
    #expect(String(decoding: json.bytes, as: UTF8.self) == text)
  }

  @Test func everyRouteMatchesItsOwnPath() {
    let id = Listing.ID(UUID())
    let api: [APIRoute] = [
      .catalog, .listings, .listing(id), .quote(id), .listingMarker(id), .markers,
      .markerListings(.item(id)), .camera, .places, .prices,
    ]
    let pages: [Route] = [
      .explore, .health, .wishlist, .stay(id), .scene(id, index: 4), .asset("css/base.css"),
      .cardsFragment,
    ]
    for route in api.map(Route.api) + pages { #expect(Route(path: route.description) == route) }
  }
}
