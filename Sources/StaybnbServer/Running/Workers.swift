import Foundation
import HTTPServer
import StaybnbCore

/// Where each handler runs. Work of one kind can fill only its own pool, so a locked database does
/// not stop pages, and one that hangs does not stop the map.
struct Workers: Sendable {
  private static let cores = ProcessInfo.processInfo.activeProcessorCount
  /// A search with more words or cards than these counts as heavy.
  private static let usualWords = 6
  private static let usualCards = 100

  /// The map's pools answer from memory. The heavy pools' searches may price every stay.
  let map = WorkerPool("map", threads: max(2, cores), waiting: 4096)
  let heavyMap = WorkerPool("heavy-map", threads: max(8, cores), waiting: 256, yields: true)
  let pages = WorkerPool("pages", threads: max(8, 2 * cores), waiting: 1024)
  let heavyPages = WorkerPool("heavy-pages", threads: max(6, cores), waiting: 256, yields: true)
  let bookings = WorkerPool("bookings", threads: 16, waiting: 1024)
  /// These wait for Stripe.
  let payments = WorkerPool("payments", threads: 16, waiting: 256)
  let photos = WorkerPool("photos", threads: 16, waiting: 2048)
  let console = WorkerPool("console", threads: 8, waiting: 256)
  let readiness = WorkerPool("readiness", threads: 1, waiting: 64)

  var all: [WorkerPool] {
    [map, heavyMap, pages, heavyPages, bookings, payments, photos, console, readiness]
  }

  /// Nil for a handler that is always quick.
  func pool(for request: Request) -> WorkerPool? {
    if ConsoleRoute.owns(request.path) { return console }
    return switch Route(path: request.path) {
    case nil, .health, .asset, .theme, .appLinks, .apiDescription, .robots, .api(.camera): nil
    case .api(.markers), .api(.listingMarker), .api(.prices), .api(.places), .api(.catalog):
      Self.isHeavy(request) ? heavyMap : map
    case .explore, .cardsFragment, .api(.listings), .api(.markerListings):
      Self.isHeavy(request) ? heavyPages : pages
    case .api(.totals): heavyMap
    case .sitemap: heavyPages
    case .readiness: readiness
    case .payment, .afterPayment, .stripeWebhook: payments
    case .photo: photos
    default: request.method == "GET" || request.method == "HEAD" ? pages : bookings
    }
  }

  /// On the site, an order by price goes by totals too.
  private static func isHeavy(_ request: Request) -> Bool {
    request.query.contains { item in
      switch item.name {
      case "sort": item.value.hasPrefix("total") || item.value.hasPrefix("price")
      case "limit": Int(item.value) ?? 0 > usualCards
      case "minTotal", "maxTotal": !item.value.isEmpty
      case "q":
        FoldedText.bytes(String(item.value.prefix(400))).count { $0 == FoldedText.space }
          > usualWords
      default: false
      }
    }
  }
}
