import Foundation
import HTTPServer
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbServer

/// The site on a catalogue of its own, asked in process. Today is 1 January 2027.
struct TestSite {
  let catalog: TemporaryCatalog
  let site: Site

  init(_ listings: [Listing], settings: CatalogSettings.Change = .init()) throws {
    catalog = try TemporaryCatalog(listings)
    _ = try catalog.host.changeSettings(settings)
    try catalog.guests.refresh()
    site = try Site(stays: catalog.guests, tiles: .openStreetMap) { Issue.record("\($0)") }
  }

  /// `log` gets the faults that are not the caller's.
  init(on live: LiveSite, log: @escaping @Sendable (String) -> Void = { Issue.record("\($0)") })
    throws
  {
    catalog = live.catalog
    site = try Site(stays: catalog.guests, tiles: .openStreetMap, log: log)
  }

  /// A stay with the example's rates, whose nights of 10 and 11 May are taken, and a plain one.
  static func withSeasonalStay() throws -> (site: TestSite, stay: Listing) {
    let stay = try Listing.fixture(price: 100) { $0.rates = try .example() }
    let site = try TestSite([stay, .fixture(2)])
    _ = try site.catalog.host.block(.of(month: 5, 10, to: 12), of: stay.id)
    return (site, stay)
  }

  /// `query` is taken as it is, except that `%26` in a value is an ampersand.
  func get(_ route: Route, _ query: String) -> Response {
    let items = query.split(separator: "&").map { pair in
      let halves = pair.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
      let value = String(halves[halves.count - 1]).replacing("%26", with: "&")
      return QueryItem(name: String(halves[0]), value: value)
    }
    return site.respond(to: Request(path: route.description, query: items))
  }

  func post(_ route: Route, _ body: [UInt8] = [], headers: Headers = [:]) -> Response {
    site.respond(to: Request(method: "POST", path: route.description, headers: headers, body: body))
  }

  func page(_ route: Route, _ query: String = "") throws -> String {
    let response = get(route, query)
    let text = String(decoding: response.body, as: UTF8.self)
    try #require(response.status == .ok, "\(text)")
    return text
  }

  func fragment<Answer: Decodable>(_ route: Route, _ query: String) throws -> Answer {
    try JSONDecoder().decode(Answer.self, from: Data(page(route, query).utf8))
  }
}

extension String {
  /// What the first group of a regular expression captures, at each match.
  func captures(_ pattern: String) throws -> [String] {
    let expression = try NSRegularExpression(pattern: pattern, options: .dotMatchesLineSeparators)
    let text = NSString(string: self)
    return expression.matches(in: self, range: NSRange(location: 0, length: text.length))
      .map { text.substring(with: $0.range(at: 1)) }
  }

  /// The address of each offer of other dates.
  func offeredLinks() throws -> [String] {
    try captures(#"<a class="chip" href="([^"]*)""#)
      .map { $0.replacingOccurrences(of: "&amp;", with: "&") }
  }
}
