import StaybnbCore

/// What surrounds every page: its head, the site's header and footer, and the toast.
struct PageLayout {
  /// What a link to the page shows in a chat or a feed.
  struct Preview {
    let route: Route
    /// Whatever the title and the description depend on, so that the address gives the same ones.
    var parameters: Parameters = [:]
    /// Its address, absolute or from the site's root. Previews take no SVG, so where there is no
    /// photo they get the site's own picture and not a scene.
    var photo: String?
    /// Those of the parameters that make it another page to a search engine.
    var canonical: Parameters = [:]
  }

  private static let sharedStylesheets = ["base", "controls", "overlays", "cards"]

  let context: PageContext
  /// The page's own title. The catalogue's name follows it.
  let title: String
  /// Stands in place of both.
  var fullTitle: String?
  var description: String?
  /// A page with none is kept out of search engines.
  var preview: Preview?
  var structuredData: StructuredData?
  /// Names of files in `css/`, without the extension, besides those that every page has.
  var stylesheets: [String] = []
  /// The page's module, by its path in `js/`.
  var script: String?
  /// Whether to load Leaflet and the map's styles.
  var hasMap = false
  /// Stands between the name and the site's links.
  var searchBar: HTML?
  /// A second row of the header.
  var toolbar: HTML?
  var bodyClass: String?

  /// The whole document. `content` goes inside its `main` element.
  func page(_ content: HTML) -> HTML {
    """
    <!doctype html>
    <html lang="en">
    <head>
    \(head)
    </head>
    <body class="\(bodyClass)"\(HTML.when(context.catalog.isSample, " data-sample"))>
    <a class="skip-link" href="#main">Skip to content</a>
    \(header)
    <main id="main" tabindex="-1">
    \(content)
    </main>
    \(footer)
    <div class="toast" role="alert" hidden>
      <p></p>
      <button class="button is-quiet" type="button" data-retry>Retry</button>
      <button class="icon-button" type="button" aria-label="Dismiss" data-dismiss>\(Icon.close)</button>
    </div>
    </body>
    </html>
    """
  }

  private var head: HTML {
    let sheets =
      Self.sharedStylesheets + (hasMap ? ["basemap", "map", "map-pins"] : []) + stylesheets
    let name = context.catalog.name
    let canonical = preview.map {
      #"<link rel="canonical" href="\#(context.site)\#($0.route.with($0.canonical))">"# as HTML
    }
    return """
      \(context.head(stylesheets: sheets, scripts: ["site.js", script].compactMap { $0 }, hasMap: hasMap))
      <title>\(fullTitle ?? "\(title) · \(name)")</title>
      \(description.map { #"<meta name="description" content="\#($0)">"# as HTML })
      \(canonical ?? #"<meta name="robots" content="noindex">"#)
      \(preview.map(openGraph))
      \(structuredData?.tag)
      """
  }

  private func openGraph(_ preview: Preview) -> HTML {
    let image = context.absolute(preview.photo ?? context.files.route("preview.png").description)
    let properties: [(String, String?)] = [
      ("type", "website"), ("site_name", context.catalog.name), ("title", title),
      ("description", description), ("image", image),
      ("url", context.site + preview.route.with(preview.parameters).description),
    ]
    let tags = properties.map { name, value in
      HTML.when(value != nil, #"<meta property="og:\#(name)" content="\#(value)">"#)
    }
    return #"\#(tags)<meta name="twitter:card" content="summary_large_image">"#
  }

  private var header: HTML {
    let isSample = context.catalog.isSample
    let notice = "Sample with fictional stays"
    return """
      <header class="site-header">
        \(HTML.when(isSample && searchBar != nil, #"<p class="sample-strip">\#(notice)</p>"#))
        <div class="site-bar">
          <a class="brand" href="\(Route.explore)">
            \(context.logo)
            <span><strong>\(context.catalog.name)</strong>
              \(HTML.when(isSample, "<small>\(notice)</small>"))</span>
          </a>
          \(searchBar)
          <nav class="site-nav" aria-label="Your stays">
            <a href="\(Route.trips)">\(Icon.suitcase)<span>Trips</span></a>
            <a href="\(Route.wishlist)">\(Icon.heart)<span>Wishlist</span></a>
          </nav>
        </div>
        \(toolbar)
      </header>
      """
  }

  private var footer: HTML {
    let notice = context.catalog.isSample ? GuestText.sampleNote : nil
    let links = TextPage.all(in: context).map {
      #" · <a href="\#($0.route)">\#($0.title)</a>"# as HTML
    }
    return """
      <footer class="site-footer">
        <p>\(context.catalog.name)\(links) · \(GuestText.pricesAreIn(context.currency)) \(notice)</p>
        \(context.catalog.contact.map { "<p>Contact: \(HTML.contact($0))</p>" as HTML })
      </footer>
      """
  }
}
