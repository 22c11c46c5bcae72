import HTTPServer
import StaybnbCore

/// What surrounds a page of the console.
struct ConsoleLayout {
  private static let places: [(page: ConsoleRoute.Page, title: String, icon: Icon)] = [
    (.today, "Today", .sun), (.calendar, "Calendar", .calendar), (.bookings, "Bookings", .suitcase),
    (.stays, "Stays", .home), (.upload, "Import", .share), (.reports, "Reports", .chart),
    (.settings, "Settings", .sliders),
  ]

  private let visit: ConsoleVisit
  private let title: String
  /// The list that the page is part of, as a link above the title.
  var parent: (title: String, route: ConsoleRoute)?
  var subtitle: HTML?
  /// Stands beside the title.
  var buttons: HTML?
  var tabs: [(title: String, address: String, isCurrent: Bool)] = []
  /// The name of the page's own stylesheet in `css/console` and of its module in `js/console`.
  var stylesheet: String?
  var script: String?
  var hasMap = false
  var isWide = false

  init(_ visit: ConsoleVisit, title: String, subtitle: HTML? = nil, buttons: HTML? = nil) {
    (self.visit, self.title, self.subtitle, self.buttons) = (visit, title, subtitle, buttons)
  }

  func page(_ content: HTML, status: HTTPStatus? = nil) -> Response {
    let notice = visit.request.cookie(.notice)
    let body: HTML = """
      <a class="skip-link" href="#main">Skip to content</a>
      \(sidebar)
      <main id="main" tabindex="-1"\(HTML.when(isWide, #" class="is-wide""#))>
        \(heading)
        \(notice.map { #"<p class="banner" role="status">\#(Icon.check)<span>\#($0)</span></p>"# as HTML })
        \(HTML.refusal(of: visit.posted))
        \(content)
      </main>
      """
    let document = Self.document(
      body, title: title, context: visit.context,
      stylesheets: (hasMap ? ["basemap", "map", "map-pins"] : [])
        + (stylesheet.map { ["console/\($0)"] } ?? []),
      script: script, hasMap: hasMap, bodyClass: "console")
    var response = Response.html(document, status: status ?? visit.posted?.status ?? .ok)
    if notice != nil { response.set(.notice, to: nil, in: visit.context) }
    return response
  }

  func failure(_ failure: Failure) -> Response {
    let back: HTML = #"<a class="button" href="\#(ConsoleRoute(.today))">Go to Today</a>"#
    let icon: Icon = failure.status == .notFound ? .compass : .alert
    return page(
      .empty(icon, HostWording.sentence(failure.detail), buttons: back), status: failure.status)
  }

  static func document(
    _ body: HTML, title: String, context: PageContext, stylesheets: [String] = [],
    script: String? = nil,
    hasMap: Bool = false, bodyClass: String
  ) -> HTML {
    let shared = ["base", "controls", "console/frame", "console/forms", "console/lists"]
    let scripts = ["forms", script].compactMap { $0.map { "console/\($0).js" } }
    return """
      <!doctype html>
      <html lang="en">
      <head>
      \(context.head(stylesheets: shared + stylesheets, scripts: scripts, hasMap: hasMap))
      <title>\(title) · \(context.catalog.name)</title>
      </head>
      <body class="\(bodyClass)">
      \(body)
      </body>
      </html>
      """
  }

  private var sidebar: HTML {
    let section = visit.route.page.rawValue.prefix { $0 != "/" }
    let links = Self.places.map { place -> HTML in
      """
      <a href="\(ConsoleRoute(place.page))" data-place="\(place.page.rawValue)"\
      \(HTML.when(place.page.rawValue == section, #" aria-current="page""#))>\
      \(place.icon)<span>\(place.title)</span></a>
      """
    }
    let logOut = Form(
      action: "logOut", target: "\(ConsoleRoute(.accounts))", token: visit.host.formToken)
    return """
      <header class="console-bar">
        <a class="brand" href="\(ConsoleRoute(.today))">\(visit.context.logo)\
      <span><strong>\(visit.context.catalog.name)</strong><small>Host console</small></span></a>
        <nav class="console-nav" aria-label="Console">\(links)</nav>
        <div class="console-exits">
          <a class="button is-quiet" href="\(Route.explore)">View site</a>
          \(logOut.button("Log out", style: "is-quiet"))
        </div>
      </header>
      """
  }

  private var heading: HTML {
    let links = tabs.map {
      #"<a href="\#($0.address)"\#(HTML.when($0.isCurrent, #" aria-current="page""#))>\#($0.title)</a>"#
        as HTML
    }
    return """
      <div class="console-heading">
        <div>
          \(parent.map { #"<a class="console-parent" href="\#($0.route)">\#(Icon.chevronLeft)\#($0.title)</a>"# as HTML })
          <h1 dir="auto">\(title)</h1>\(subtitle.map { #"<p class="soft">\#($0)</p>"# as HTML })
        </div>
        \(buttons.map { #"<div class="buttons">\#($0)</div>"# as HTML })
      </div>
      \(HTML.when(!tabs.isEmpty, #"<nav class="tabs" aria-label="Sections">\#(links)</nav>"#))
      """
  }
}

extension Icon {
  static let sun = Icon(
    "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4"
      + "M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4")
  static let home = Icon("M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z")
  static let chart = Icon("M4 20h16M7 20v-7M12 20V5M17 20V9")
  static let picture = Icon("M3.5 5h17v14h-17zM3.5 16l5-5 4 4 2.5-2.5 5.5 5M15.5 9v.2")
}
