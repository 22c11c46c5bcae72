import StaybnbCore
import StaybnbDatabase

/// A saved feed, with the stay whose nights it blocks.
package struct StayFeed: Sendable {
  package let feed: Feed
  package let stay: NamedStay
}

/// The saved feeds. ``FeedSync`` reads them.
extension HostService {
  /// The feeds of one stay, or of all, in order of stay and name.
  package func feeds(of stay: Listing.ID?) throws -> [StayFeed] {
    try database.read { transaction in
      let feeds = try transaction.feeds(of: stay)
      let listings = try transaction.listings(feeds.map(\.stay))
      return feeds.map {
        StayFeed(feed: $0, stay: NamedStay(id: $0.stay, listing: listings[$0.stay]))
      }
    }
  }

  /// Forgets a feed and lifts its blocks.
  package func removeFeed(_ name: String, of stay: NamedStay) throws {
    try database.write { try $0.remove($0.existingFeed(name, of: stay)) }
  }
}
