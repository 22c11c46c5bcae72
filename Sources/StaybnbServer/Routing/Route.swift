import StaybnbCore
import StaybnbScenes

/// Every address of the site, for matching requests and for making links.
enum Route: Hashable, Sendable, CustomStringConvertible {
  case api(APIRoute)
  case apiDescription
  /// Whether the process works, and whether its database does.
  case health, readiness
  /// Tells Apple's systems which apps may open the site's links.
  case appLinks
  /// A stay's iCalendar feed, for any site or for the one whose own feed is named `reader`.
  case calendarFeed(SecretToken, reader: String?)
  /// A static file, by its path below the assets folder.
  case asset(String)
  case explore
  case terms
  case privacy
  case robots
  case sitemap
  /// The stylesheet that gives the site a host's colour.
  case theme(AccentColor)
  case wishlist
  case trips
  case trip(SecretToken)
  case tripCalendar(SecretToken)
  /// Leads to Stripe's page for what is due.
  case payment(SecretToken)
  case afterPayment(SecretToken)
  case emailConfirmation(code: SecretToken)
  case stripeWebhook
  case stay(Listing.ID)
  case scene(Listing.ID, index: Int)
  case photo(PhotoName)
  case cardsFragment
  case datesFragment
  case tripsFragment
  case wishlistFragment
  case quoteFragment(Listing.ID)
  case reviewsFragment(Listing.ID)

  private static let assetPrefix = "/assets/"
  private static let feedPrefix = "/calendars/"

  /// Matches a path, or returns nil.
  init?(path: String) {
    if let route = APIRoute(path: path) {
      self = .api(route)
      return
    }
    if path.hasPrefix(Self.feedPrefix) {
      guard let route = FeedRoutes.route(path.dropFirst(Self.feedPrefix.count)) else { return nil }
      self = route
      return
    }
    if path.hasPrefix(Self.assetPrefix) {
      self = .asset(String(path.dropFirst(Self.assetPrefix.count)))
      return
    }
    if let name = PhotoName(address: path) {
      self = .photo(name)
      return
    }
    guard let parts = PathParts(path, after: "/") else { return nil }
    let id = parts[1].flatMap(Listing.ID.init)
    switch (parts.count, parts[0], id, parts[2]) {
    case (0, _, _, _): self = .explore
    case (1, "openapi.json", _, _): self = .apiDescription
    case (3, "api", _, _) where path == Self.apiDescription.description: self = .apiDescription
    case (1, "healthz", _, _): self = .health
    case (1, "readyz", _, _): self = .readiness
    case (2, ".well-known", _, _) where path == Self.appLinks.description: self = .appLinks
    case (1, "terms", _, _): self = .terms
    case (1, "privacy", _, _): self = .privacy
    case (1, "robots.txt", _, _): self = .robots
    case (1, "sitemap.xml", _, _): self = .sitemap
    case (2, "theme", _, _) where path.hasSuffix(".css"):
      guard let color = parts[1].flatMap({ AccentColor("#" + $0.dropLast(4)) }) else { return nil }
      self = .theme(color)
    case (1, "wishlist", _, _): self = .wishlist
    case (1, "trips", _, _): self = .trips
    case (2...3, "trips", _, let page):
      guard let token = parts[1].flatMap(SecretToken.init) else { return nil }
      switch page {
      case nil: self = .trip(token)
      case "calendar.ics": self = .tripCalendar(token)
      case "pay": self = .payment(token)
      case "paid": self = .afterPayment(token)
      default: return nil
      }
    case (2, "confirm", _, _):
      guard let code = parts[1].flatMap(SecretToken.init) else { return nil }
      self = .emailConfirmation(code: code)
    case (2, "webhooks", _, _) where parts[1] == "stripe": self = .stripeWebhook
    case (2, "stays", let id?, _): self = .stay(id)
    case (4, "stays", let id?, "scenes"):
      guard let index = (0..<StayScene.galleryCount).first(where: { parts[3] == "\($0).svg" })
      else { return nil }
      self = .scene(id, index: index)
    case (2, "fragments", _, _) where parts[1] == "cards": self = .cardsFragment
    case (2, "fragments", _, _) where parts[1] == "dates": self = .datesFragment
    case (2, "fragments", _, _) where parts[1] == "trips": self = .tripsFragment
    case (2, "fragments", _, _) where parts[1] == "wishlist": self = .wishlistFragment
    case (3, "fragments", let id?, "quote"): self = .quoteFragment(id)
    case (3, "fragments", let id?, "reviews"): self = .reviewsFragment(id)
    default: return nil
    }
  }

  /// The path.
  var description: String {
    switch self {
    case .api(let route): route.path
    case .apiDescription: APIRoute.prefix + "openapi.json"
    case .health: "/healthz"
    case .readiness: "/readyz"
    case .appLinks: "/.well-known/apple-app-site-association"
    case .calendarFeed(let token, let reader):
      "\(Self.feedPrefix)\(token)\(reader.map { "/" + $0 } ?? "").ics"
    case .asset(let path): Self.assetPrefix + path
    case .explore: "/"
    case .terms: "/terms"
    case .privacy: "/privacy"
    case .robots: "/robots.txt"
    case .sitemap: "/sitemap.xml"
    case .theme(let color): "/theme/\(color.description.dropFirst()).css"
    case .wishlist: "/wishlist"
    case .trips: PagePath.tripList
    case .trip(let token): PagePath.trip(token)
    case .tripCalendar(let token): PagePath.trip(token) + "/calendar.ics"
    case .payment(let token): PagePath.payment(token)
    case .afterPayment(let token): PagePath.afterPayment(token)
    case .emailConfirmation(let code): PagePath.emailConfirmation(code)
    case .stripeWebhook: "/webhooks/stripe"
    case .stay(let id): PagePath.stay(id)
    case .scene(let id, let index): PagePath.stay(id) + "/scenes/\(index).svg"
    case .photo(let name): name.address
    case .cardsFragment: "/fragments/cards"
    case .datesFragment: "/fragments/dates"
    case .tripsFragment: "/fragments/trips"
    case .wishlistFragment: "/fragments/wishlist"
    case .quoteFragment(let id): "/fragments/\(id)/quote"
    case .reviewsFragment(let id): "/fragments/\(id)/reviews"
    }
  }

  /// The request methods that it takes.
  var methods: [String] {
    switch self {
    case .api(.bookings), .api(.tripLinks), .stripeWebhook: ["POST"]
    case .emailConfirmation: ["GET", "HEAD", "POST"]
    case .payment, .afterPayment: ["GET"]
    case .api(.booking): ["GET", "HEAD", "DELETE"]
    default: ["GET", "HEAD"]
    }
  }

  func with(_ parameters: Parameters) -> Link { Link(route: self, parameters: parameters) }
}

/// A route with a query.
struct Link: CustomStringConvertible {
  let route: any CustomStringConvertible
  let parameters: Parameters

  var description: String { route.description + parameters.queryString }
}
