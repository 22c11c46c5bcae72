import Foundation
import StaybnbCore
import StaybnbDatabase

/// What came of reading one feed.
package struct FeedReport: Sendable {
  /// A booking that has a night which the feed has taken too. It still stands.
  package struct Clash: Sendable {
    package let booking: Booking
    /// Whether an event has the very same dates, as when the other site repeats our booking.
    package let mayBeEcho: Bool
  }

  package let events: Int
  /// How many nights it blocks from today on.
  package let nightsAhead: Int
  package let clashes: [Clash]
  /// Why each event that was left out could not be understood.
  package let skipped: [String]
}

/// Takes other sites' calendars in as blocks. Each is read first, and then saved in one short write.
///
/// A bad calendar throws a ``FeedError``, and the feed keeps its earlier blocks.
package struct FeedSync: Sendable {
  private let host: HostService
  private let downloader: any Downloading
  private let parser: any CalendarParsing
  private let skipsUnreadable: Bool

  /// Without `skipsUnreadable`, one event that cannot be understood makes a calendar bad.
  package init(
    host: HostService, downloader: any Downloading, parser: any CalendarParsing,
    skipsUnreadable: Bool
  ) {
    self.host = host
    self.downloader = downloader
    self.parser = parser
    self.skipsUnreadable = skipsUnreadable
  }

  /// Reads a feed and saves its address, in place of any that it had.
  package func add(_ name: String, of stay: Listing.ID, at address: FeedAddress) throws
    -> FeedReport
  {
    try save(download(address), as: name, of: stay) { _ in address.url.absoluteString }
  }

  /// Replaces a feed's blocks with the events in a file. It keeps any address that it has.
  package func importFile(_ path: String, as name: String, of stay: Listing.ID) throws -> FeedReport
  {
    try save(parser.takenRuns(inFile: path, zone: zone()), as: name, of: stay) { $0?.address }
  }

  /// The feeds of one stay, or of all, that have an address to read again.
  package func refreshableFeeds(of stay: Listing.ID?) throws -> [StayFeed] {
    try host.feeds(of: stay).filter { $0.feed.address != nil }
  }

  /// Reads a saved feed again. A failure is recorded with the feed before it is thrown.
  package func refresh(_ feed: Feed) throws -> FeedReport {
    do {
      guard let address = feed.address.flatMap(FeedAddress.init) else {
        throw FeedError("its saved address is damaged")
      }
      return try save(download(address), as: feed.name, of: feed.stay) { saved in
        guard saved?.address == feed.address else { throw FeedError("it was changed meanwhile") }
        return feed.address
      }
    } catch let error as FeedError {
      try record(error, for: feed)
      throw error
    }
  }

  private func zone() throws -> TimeZone { try host.settings().effectiveTimeZone }

  private func download(_ address: FeedAddress) throws -> TakenRuns {
    try parser.takenRuns(in: downloader.download(address), zone: zone())
  }

  /// `address` is given the feed as it is saved at that moment, and returns the address to keep.
  private func save(
    _ taken: TakenRuns, as name: String, of stay: Listing.ID, address: (Feed?) throws -> String?
  ) throws -> FeedReport {
    if let problem = taken.unreadable.first, !skipsUnreadable {
      let others = taken.unreadable.count - 1
      let more = others > 0 ? ", and \(others) more cannot be read" : ""
      throw FeedError("\(problem)\(more) (--skip-unreadable takes the other events)")
    }
    return try host.database.write { transaction in
      let address = try address(transaction.feed(name, of: stay))
      try transaction.save(
        Feed(stay: stay, name: name, address: address, lastAttempt: attempt(nil)))
      try transaction.setBlocks([stay: taken.runs], from: .feed(name))

      let today = try transaction.today(by: host.clock)
      let ahead = StayDates(from: today, nights: .max)
      let clashes = try transaction.bookings(clashingWith: [stay: taken.runs], today: today)
      return FeedReport(
        events: taken.runs.count,
        nightsAhead: StayDates.nights(in: taken.runs.compactMap { ahead?.shared(with: $0) }),
        clashes: clashes.map { .init(booking: $0, mayBeEcho: taken.runs.contains($0.dates)) },
        skipped: taken.unreadable)
    }
  }

  /// Does nothing where the feed has been removed meanwhile.
  private func record(_ error: FeedError, for feed: Feed) throws {
    try host.database.write { transaction in
      guard let saved = try transaction.feed(feed.name, of: feed.stay) else { return }
      try transaction.save(
        Feed(stay: feed.stay, name: feed.name, address: saved.address, lastAttempt: attempt(error)))
    }
  }

  private func attempt(_ error: FeedError?) -> Feed.Attempt {
    Feed.Attempt(time: host.clock.now, problem: error?.description)
  }
}

extension Transaction {
  fileprivate func feed(_ name: String, of stay: Listing.ID) throws -> Feed? {
    try feeds(of: stay).first { $0.name == name }
  }
}
