import StaybnbCore
import StaybnbDatabase

/// A saved feed, with the stay whose nights it blocks.
package struct StayFeed: Sendable {
  package let feed: Feed
  package let stay: NamedStay
}

/// Options of a feed to turn on or off. The others stay as they are.
package struct FeedOptionsChange: Sendable {
  private let on: Set<Feed.Option>
  private let off: Set<Feed.Option>

  package init(on: Set<Feed.Option> = [], off: Set<Feed.Option> = []) {
    self.on = on
    self.off = off
  }

  package var isEmpty: Bool { on.isEmpty && off.isEmpty }

  func applied(to options: Set<Feed.Option>) -> Set<Feed.Option> {
    options.union(on).subtracting(off)
  }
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

  /// The clashes between feeds and bookings that are not settled, of one stay or of all.
  package func clashes(of stay: Listing.ID?) throws -> [FeedClash] {
    try database.read { try $0.feedClashes(of: stay, today: $0.today(by: clock)) }
  }

  /// Turns options of a feed on or off, and returns it. Its blocks change when it is next read.
  package func changeFeed(_ name: String, of stay: NamedStay, _ change: FeedOptionsChange) throws
    -> Feed
  {
    try database.write { transaction in
      var feed = try transaction.existingFeed(name, of: stay)
      feed.options = change.applied(to: feed.options)
      try transaction.save(feed)
      return feed
    }
  }

  /// Forgets a feed and lifts its blocks.
  package func removeFeed(_ name: String, of stay: NamedStay) throws {
    try database.write { try $0.remove($0.existingFeed(name, of: stay)) }
  }
}
