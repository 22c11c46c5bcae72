import HTTPServer
import StaybnbBackend
import StaybnbCore

/// What search engines ask for.
struct CrawlerRoutes {
  /// A sitemap may have 50,000 addresses. A larger catalogue has an index of several.
  static let staysInSitemap = 40_000

  let stays: GuestService
  let context: PageContext
  var pageSize = staysInSitemap

  var robots: Response {
    let closed = [PagePath.console, PagePath.trips, "/confirm/", "/calendars/"]
    let lines =
      ["User-agent: *"] + closed.map { "Disallow: \($0)" }
      + ["", "Sitemap: \(context.site)\(Route.sitemap)", ""]
    return Response(
      type: "text/plain; charset=utf-8", body: Array(lines.joined(separator: "\n").utf8))
  }

  func sitemap(_ parameters: Parameters) throws -> Response {
    let pages = max(1, (context.catalog.count + pageSize - 1) / pageSize)
    guard let page = try parameters.integer("page", in: 1...pages) ?? (pages == 1 ? 1 : nil) else {
      let maps = (1...pages).map {
        "<sitemap><loc>\(context.site)\(Route.sitemap.with(["page": $0]))</loc></sitemap>\n" as HTML
      }
      return Self.xml("sitemapindex", maps)
    }
    let own = page == 1 ? [Route.explore] + TextPage.all(in: context).map(\.route) : []
    let ids = try stays.stayIDs(skipping: (page - 1) * pageSize, limit: pageSize)
    return Self.xml(
      "urlset", (own + ids.map(Route.stay)).map { "<url><loc>\(context.site)\($0)</loc></url>\n" })
  }

  private static func xml(_ root: HTML, _ entries: [HTML]) -> Response {
    let document: HTML = """
      <?xml version="1.0" encoding="UTF-8"?>
      <\(root) xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
      \(entries)</\(root)>

      """
    return Response(type: "application/xml", body: document.bytes)
  }
}
