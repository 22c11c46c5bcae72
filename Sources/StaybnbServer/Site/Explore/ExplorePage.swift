import HTTPServer
import StaybnbBackend
import StaybnbCore

/// The front page: a search, its cards and its map.
struct ExplorePage {
  private static let widenIcon = Icon("M14 4h6v6M20 4l-6.5 6.5M10 20H4v-6M4 20l6.5-6.5")

  private let context: PageContext
  private let list: CardList
  private let picker: DatePicker
  /// Whether the page opens with the map filling the window.
  private let showsMap: Bool
  /// Whether the link's dates have passed, and are left out of the search with their totals.
  private let dropsDates: Bool
  /// Why there are no cards, where the database is down. The map needs none, so the page still shows.
  private let outage: Failure?

  init(_ parameters: Parameters, stays: GuestService, context: PageContext) throws {
    let today = context.catalog.today
    let isStale = try StayDates(parameters).map { $0.checkIn < today } ?? false
    let dropped = isStale ? ["checkIn", "checkOut", "minTotal", "maxTotal"] : []
    self.context = context
    let kept = Parameters(parameters.items.filter { !dropped.contains($0.name) })
    var outage: Failure?
    var list: CardList
    do {
      list = try CardList(kept, stays: stays)
    } catch let error as StayError where error.kind == .unavailable {
      (list, outage) = (try CardList(kept + ["limit": 0], stays: stays), Failure(error))
    }
    (self.list, self.outage) = (list, outage)
    picker = try DatePicker(searching: context.catalog, parameters: list.query.filter.parameters)
    showsMap = parameters.text("view") == "map"
    dropsDates = isStale
  }

  private var query: SearchQuery { list.query }

  /// Whether nothing has been searched for.
  private var isFrontPage: Bool { query.parameters.items.isEmpty }

  var response: Response {
    var response = Response.html(html, status: outage?.status ?? .ok)
    for (name, value) in outage?.headers ?? [:] { response.headers[name] = value }
    return response
  }

  private var html: HTML {
    let controls = SearchControls(catalog: context.catalog, query: query)
    let layout = PageLayout(
      context: context, title: list.heading,
      fullTitle: isFrontPage ? "\(context.catalog.name) · Book your stay direct" : nil,
      description: context.settings.appearance.introduction ?? GuestText.siteDescription,
      preview: .init(
        route: .explore, parameters: query.parameters, canonical: ["q": query.parameters.text("q")]),
      structuredData: isFrontPage ? StructuredData(siteIn: context) : nil,
      stylesheets: [
        "explore", "explore-map", "explore-sheet", "map-panel", "search", "toolbar", "filters",
        "dates",
      ],
      script: "explore/index.js", hasMap: true, searchBar: controls.searchBar,
      toolbar: controls.toolbar, bodyClass: showsMap ? "shows-map" : nil)
    return layout.page(
      """
      <div class="explore">
        <a class="skip-link skip-to-map needs-script" href="#map">Skip to the map</a>
        <button class="view-switch needs-script" type="button">
          <span>\(Icon.map)Map</span><span>\(Icon.list)List</span>
        </button>
        \(results(sort: controls.sort))
        <section class="explore-map" aria-label="Map">
          <button class="map-widen" type="button">
            <span title="\(GuestText.widenMap)">\(Self.widenIcon)\
      <span class="visually-hidden">\(GuestText.widenMap)</span></span>
            <span>\(Icon.list)\(GuestText.showList)</span>
          </button>
          <div id="map" tabindex="-1" \(context.mapAttributes)></div>
        </section>
      </div>
      <p class="visually-hidden" role="status" data-announcer></p>
      \(DatesDialog(picker: picker).html)
      \(PartyDialog(catalog: context.catalog, query: query).html)
      \(FilterDialog(catalog: context.catalog, query: query).html)
      """)
  }

  private func results(sort: HTML) -> HTML {
    let page = list.page
    let status = outage != nil ? "failed" : page.total == 0 ? "empty" : "ready"
    var everywhere = query
    everywhere.scope = .everywhere
    let introduction = context.settings.appearance.introduction.map {
      HTML.when(isFrontPage, #"<p class="results-introduction" dir="auto">\#($0)</p>"#)
    }
    return """
      <section class="results" aria-label="Stays" data-status="\(status)"
        data-search="\(query.parameters.queryString)" \(HTML.when(list.namesPlace, "data-names-place"))
        data-next="\(page.next)" data-frame="\(page.frame.map { "[\($0.queryValue)]" } ?? "null")">
        <header class="results-header">
          <div>
            <h1>\(list.heading)</h1>
            <p>
              <span class="results-note">\(GuestText.totalsIncludeFees)</span>
              <a class="results-area" href="\(Route.explore.with(everywhere.parameters))"
                \(HTML.when(query == everywhere, "hidden"))>Remove map area</a>
            </p>
          </div>
          \(sort)
        </header>
        \(introduction)
        \(HTML.when(dropsDates, #"<p class="notice" data-dropped-dates>\#(GuestText.datesHavePassed)</p>"#))
        <div class="card-grid">\(list.cards)</div>
        <a class="button results-more" rel="next" \(HTML.when(page.next == nil, "hidden"))
          href="\(Route.explore.with(query.parameters + ["cursor": page.next]))">Show more stays</a>
        <div class="empty-state results-empty">\(list.noResults)</div>
        <div class="empty-state results-failure">
          \(Icon.alert)
          <h2>\(GuestText.staysFailed)</h2>
          <p>\(outage.map { _ in GuestText.serverFailed })</p>
          <button class="button" type="button">Try again</button>
        </div>
      </section>
      """
  }
}
