import HTTPServer
import StaybnbBackend
import StaybnbCore
import StaybnbImport
import StaybnbServices

/// The whole web site and API: a function from a request to its response.
package struct Site: Sendable {
  private static let policy = """
    default-src 'none'; script-src 'self'\(Leaflet.policySource); \
    style-src 'self'\(Leaflet.policySource); img-src 'self' data: https: http:; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'
    """

  let stays: GuestService
  let console: HostConsole
  let readiness: Readiness
  let log: @Sendable (String) -> Void
  private let bookings: BookingRoutes
  private let photos: PhotoRoutes
  private let files: StaticFiles
  private let apiDescription: APIDescription
  private let tiles: MapTiles
  private let apps: AppLinks

  /// Makes the site. `log` gets a line for each fault that is not the caller's.
  ///
  /// `bookingLimit` is bookings an hour from one address, or 0 for no limit. The address is the
  /// peer's, unless that is one of `trustedProxies`. With `allowsPrivateFeeds`, a feed that is added
  /// in the console may lead to this machine or to a private network.
  package init(
    stays: GuestService, tiles: MapTiles, apps: AppLinks = .none, bookingLimit: Int = 0,
    trustedProxies: Set<NetworkAddress> = [], allowsPrivateFeeds: Bool = false,
    log: @escaping @Sendable (String) -> Void
  ) throws {
    self.stays = stays
    self.tiles = tiles
    self.apps = apps
    self.log = log
    let hasher = try SodiumHasher()
    bookings = BookingRoutes(
      stays: stays, perHour: bookingLimit, trustedProxies: trustedProxies, hasher: hasher)
    console = HostConsole(
      stays: stays, accounts: HostAccounts(host: stays.host, hasher: hasher),
      photos: PhotoDesk(host: stays.host, resizer: VipsResizer(), hasher: hasher),
      feeds: FeedSync(
        host: stays.host, downloader: CurlDownloader(seconds: 20), parser: ICalendarParser(),
        allowsPrivateAddresses: allowsPrivateFeeds), trustedProxies: trustedProxies, log: log)
    photos = PhotoRoutes(desk: console.photos)
    readiness = Readiness(host: stays.host)
    files = try StaticFiles()
    apiDescription = try APIDescription()
  }

  /// The path of a new link that makes the first account, while there is none.
  package func welcomePath() throws -> String? {
    try console.accounts.newWelcome().map { ConsoleRoute(.welcome, $0).description }
  }

  package func respond(to request: Request) -> Response {
    do {
      return Self.secured(try route(request).unlessKnown(to: request), for: request)
    } catch {
      return Self.secured(explain(error, to: request), for: request)
    }
  }

  /// The response to a request that the server has turned away before it reached a route.
  func refuse(_ request: Request, _ status: HTTPStatus, _ cause: String) -> Response {
    guard status == .serviceUnavailable else { return Failure(status, cause).problem }
    return Self.secured(explain(StayError(.unavailable, cause), to: request), for: request)
  }

  private static func secured(_ response: Response, for request: Request) -> Response {
    var response = response
    response.headers["X-Content-Type-Options"] = "nosniff"
    if response.headers["Cache-Control"] == nil { response.headers["Cache-Control"] = "no-cache" }
    if Self.isForPeople(request) {
      response.headers["Content-Security-Policy"] = Self.policy
      // OpenStreetMap refuses tile requests that do not say which site they are for.
      response.headers["Referrer-Policy"] = "strict-origin-when-cross-origin"
    }
    return response
  }

  private func route(_ request: Request) throws -> Response {
    if ConsoleRoute.owns(request.path) {
      return try console.respond(to: request, context: context(for: request)).secret
    }
    guard let route = Route(path: request.path) else {
      throw Failure(.notFound, "There is nothing at this address")
    }
    guard route.methods.contains(request.method) else {
      let allowed = route.methods.joined(separator: ", ")
      throw Failure(.methodNotAllowed, "This address takes \(allowed)", headers: ["Allow": allowed])
    }
    if request.method != "GET", request.method != "HEAD" { try request.checkIsNotCrossSite() }
    let parameters = request.parameters
    let stayRoutes = StayRoutes(stays: stays, parameters: parameters)
    switch route {
    case .api(let route):
      return try APIRoutes(
        stays: stays, bookings: bookings, request: request, parameters: parameters
      ).respond(to: route)
    case .calendarFeed(let token, let reader):
      return try FeedRoutes.feed(at: token, for: reader, stays: stays)
    case .apiDescription:
      return apiDescription.response
    case .health:
      try stays.host.checkDatabaseIsInPlace()
      return .text("ok")
    case .readiness:
      try readiness.check()
      return .text("ready")
    case .appLinks:
      return try apps.response()
    case .asset(let path):
      return try files.respond(to: request, path: path)
    case .scene(let id, let index):
      return try SceneRoutes.scene(of: id, index: index, stays: stays)
    case .photo(let name):
      return try photos.photo(name, parameters)
    case .explore:
      return try ExplorePage(parameters, stays: stays, context: context(for: request)).response
    case .terms, .privacy:
      return try .html(TextPage(route, context: context(for: request)).html)
    case .robots:
      return CrawlerRoutes(stays: stays, context: context(for: request)).robots
    case .sitemap:
      return try CrawlerRoutes(stays: stays, context: context(for: request)).sitemap(parameters)
    case .theme(let color):
      return .theme(color)
    case .wishlist:
      return .html(WishlistPage(context: context(for: request)).html)
    case .wishlistFragment:
      return try .json(WishlistCards(parameters, stays: stays))
    case .trips:
      return .html(TripsPage(context: context(for: request)).html)
    case .trip(let token):
      return try TripRoutes(stays: stays).page(token, parameters, context: context(for: request))
    case .tripCalendar(let token):
      return try TripRoutes(stays: stays).calendar(token)
    case .emailConfirmation(let code):
      return try TripRoutes(stays: stays).confirmEmail(
        code, isPressed: request.method == "POST", context: context(for: request))
    case .payment(let token):
      return try PaymentRoutes(stays: stays, log: log).pay(token, context: context(for: request))
    case .afterPayment(let token):
      return try PaymentRoutes(stays: stays, log: log).afterPayment(token)
    case .stripeWebhook:
      return try PaymentRoutes(stays: stays, log: log).webhook(request)
    case .tripsFragment:
      return try TripRoutes(stays: stays).cards(parameters)
    case .datesFragment:
      return try .json(["picker": DatePicker(searching: stays.overview(), parameters: parameters)])
    case .cardsFragment:
      return try .json(CardList(parameters, stays: stays))
    case .stay(let id):
      return try stayRoutes.page(id, context: context(for: request))
    case .quoteFragment(let id):
      return try stayRoutes.quote(id)
    case .reviewsFragment(let id):
      return try stayRoutes.reviews(id)
    }
  }

  /// The one place that turns an error into a response.
  private func explain(_ error: any Error, to request: Request) -> Response {
    let failure = Failure(explaining: error)
    if failure.status.code >= 500 { log("error: \(error)") }
    var response = failure.problem
    if Self.isForPeople(request) {
      let page = ErrorPage(context: context(for: request), failure: failure)
      response = .html(page.html, status: failure.status)
      if ConsoleRoute.owns(request.path) { response = response.secret }
    }
    for (name, value) in failure.headers { response.headers[name] = value }
    return response
  }

  private func context(for request: Request) -> PageContext {
    let scheme = request.header("X-Forwarded-Proto") == "https" ? "https" : "http"
    return PageContext(
      catalog: stays.overview(), settings: stays.settings, files: files, tiles: tiles,
      origin: "\(scheme)://\(request.header("Host") ?? "localhost")")
  }

  /// Whether a browser shows the response, as against a script or a program reading it.
  private static func isForPeople(_ request: Request) -> Bool {
    !["/api/", "/fragments/", "/healthz", "/readyz", "/openapi.json", "/webhooks/"]
      .contains { request.path.utf8.starts(with: $0.utf8) }
  }
}
