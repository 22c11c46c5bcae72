import StaybnbCore
import StaybnbDatabase

/// What needs a host's attention today.
package struct HostDay: Sendable {
  package let requests: Excerpt<BookingRecord>
  package let arrivals: Excerpt<BookingRecord>
  package let departures: Excerpt<BookingRecord>
  package let tomorrowsArrivals: Excerpt<BookingRecord>
  /// Payments that are late, or due within a week.
  package let payments: Excerpt<BookingRecord>
  package let refunds: Excerpt<BookingRecord>
  package let clashes: Excerpt<(clash: FeedClash, stay: NamedStay)>
  package let failingFeeds: Excerpt<StayFeed>
  package let failingMail: Excerpt<QueuedMail>
  package let drafts: Int
}

extension HostService {
  /// Each list has at most `limit` items.
  package func day(limit: Int) throws -> HostDay {
    try database.read { transaction in
      let today = try transaction.today(by: clock)
      func bookings(_ list: BookingList) throws -> Excerpt<BookingRecord> {
        try Excerpt(
          items: transaction.records(in: list, today: today, limit: limit),
          total: transaction.count(of: list, today: today))
      }
      func excerpt<Item, Shown>(_ all: [Item], _ show: (Item) throws -> Shown) rethrows -> Excerpt<
        Shown
      > {
        Excerpt(items: try all.prefix(limit).map(show), total: all.count)
      }
      let (clashes, feeds) = try (
        transaction.feedClashes(of: nil, today: today), transaction.failingFeeds()
      )
      let stays = try transaction.listings(
        clashes.prefix(limit).map(\.stay) + feeds.prefix(limit).map(\.stay))
      func named(_ id: Listing.ID) -> NamedStay { NamedStay(id: id, listing: stays[id]) }
      return try HostDay(
        requests: bookings(.requests), arrivals: bookings(.arriving(today)),
        departures: bookings(.leaving(today)),
        tomorrowsArrivals: bookings(.arriving(today.adding(days: 1))),
        payments: bookings(.dueSoon), refunds: bookings(.owedRefund),
        clashes: excerpt(clashes) { ($0, named($0.stay)) },
        failingFeeds: excerpt(feeds) { StayFeed(feed: $0, stay: named($0.stay)) },
        failingMail: transaction.failedMailExcerpt(limit: limit),
        drafts: transaction.unlistedStays().filter(\.value).count)
    }
  }

  /// Part of a list of bookings. Each word must be in the reference, the guest's name, email or
  /// phone, or the stay's title.
  package func bookings(
    in list: BookingList, matching words: String, skipping offset: Int, limit: Int
  )
    throws -> [BookingRecord]
  {
    try database.read {
      try $0.records(
        in: list, matching: words, today: $0.today(by: clock), skipping: offset, limit: limit)
    }
  }
}
