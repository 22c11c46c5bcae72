import Foundation
import StaybnbCore
import StaybnbDatabase

/// Takes other sites' calendars in as blocks. Each is read first, and then saved in one short write.
///
/// A bad calendar throws a ``FeedError``, and the feed keeps its earlier blocks.
package struct FeedSync: Sendable {
  /// The host is told of a feed once it has failed this often in a row.
  private static let failuresToReport = 3

  package static let minutesBetweenRefreshes = 15

  private let host: HostService
  private let downloader: any Downloading
  private let parser: any CalendarParsing
  private let allowsPrivateAddresses: Bool

  /// A feed that was added in the console may lead to this machine or to a private network only
  /// with `allowsPrivateAddresses`. The operator's own always may.
  package init(
    host: HostService, downloader: any Downloading, parser: any CalendarParsing,
    allowsPrivateAddresses: Bool = false
  ) {
    self.allowsPrivateAddresses = allowsPrivateAddresses
    self.host = host
    self.downloader = downloader
    self.parser = parser
  }

  /// Reads a feed and saves its address, in place of any that it had. It keeps the options that
  /// `change` leaves alone. One that is `fromConsole` is refreshed by the server.
  package func add(
    _ name: String, of stay: Listing.ID, at address: FeedAddress,
    change: FeedOptionsChange = .init(), fromConsole: Bool = false
  ) throws -> FeedReport {
    let reading = try reading(name, of: stay, change: change)
    let taken = try download(address, fromConsole: fromConsole, reading: reading)
    return try save(taken, as: name, of: stay, reading: reading) { _ in
      (address.url.absoluteString, reading.options, fromConsole ? nextRefresh : nil)
    }
  }

  /// Replaces a feed's blocks with the events in a file. It keeps any address that it has, and the
  /// options that `change` leaves alone.
  package func importFile(
    _ path: String, as name: String, of stay: Listing.ID, change: FeedOptionsChange = .init()
  ) throws -> FeedReport {
    let reading = try reading(name, of: stay, change: change)
    let taken = try parser.takenRuns(inFile: path, reading: reading)
    return try save(taken, as: name, of: stay, reading: reading) {
      ($0?.address, reading.options, $0?.refreshAt)
    }
  }

  /// The feeds of one stay, or of all, that have an address to read again.
  package func refreshableFeeds(of stay: Listing.ID?) throws -> [StayFeed] {
    try host.feeds(of: stay).filter { $0.feed.address != nil }
  }

  /// Reads a saved feed again, with its own options and, this time only, the `extra` ones. A failure
  /// is recorded with the feed before it is thrown.
  package func refresh(_ feed: Feed, extra: Set<Feed.Option> = []) throws -> FeedReport {
    do {
      guard let address = feed.address.flatMap(FeedAddress.init) else {
        throw FeedError("its saved address is damaged")
      }
      let reading = try reading(options: feed.options.union(extra))
      let taken = try download(address, fromConsole: feed.refreshAt != nil, reading: reading)
      return try save(taken, as: feed.name, of: feed.stay, reading: reading) { saved in
        guard saved?.address == feed.address, saved?.options == feed.options else {
          throw FeedError("it was changed meanwhile")
        }
        return (feed.address, feed.options, saved?.refreshAt)
      }
    } catch let error as FeedError {
      try record(error, for: feed)
      throw error
    }
  }

  /// Reads the console's feed that has waited longest, and returns whether one was due. It is first
  /// put off until its next time, so that no other server reads it too.
  package func refreshNext() throws -> Bool {
    let now = host.clock.now
    guard try host.database.read({ try $0.feedToRefresh(at: now) }) != nil else { return false }
    let claimed: Feed? = try host.database.write { transaction in
      guard var feed = try transaction.feedToRefresh(at: now) else { return nil }
      feed.refreshAt = nextRefresh
      try transaction.save(feed)
      return feed
    }
    guard let claimed else { return false }
    do {
      _ = try refresh(claimed)
    } catch is FeedError {
      // It is recorded with the feed, where the console shows it.
    }
    return true
  }

  private var nextRefresh: Date { host.clock.now + Double(Self.minutesBetweenRefreshes * 60) }

  private func download(_ address: FeedAddress, fromConsole: Bool, reading: FeedReading) throws
    -> TakenRuns
  {
    let isPublicOnly = fromConsole && !allowsPrivateAddresses
    return try parser.takenRuns(
      in: downloader.download(address, isPublicOnly: isPublicOnly), reading: reading)
  }

  private func reading(_ name: String, of stay: Listing.ID, change: FeedOptionsChange) throws
    -> FeedReading
  {
    let saved = try host.database.read { try $0.feed(name, of: stay) }
    return try reading(options: change.applied(to: saved?.options ?? []))
  }

  private func reading(options: Set<Feed.Option>) throws -> FeedReading {
    try FeedReading(
      zone: host.settings().effectiveTimeZone, today: host.today(),
      options: options)
  }

  /// `keep` is given the feed as it is saved at that moment, and returns what to save with it.
  private func save(
    _ taken: TakenRuns, as name: String, of stay: Listing.ID, reading: FeedReading,
    keep: (Feed?) throws -> (address: String?, options: Set<Feed.Option>, refreshAt: Date?)
  ) throws -> FeedReport {
    if let problem = taken.unreadable.first, !reading.options.contains(.skipUnreadable) {
      let others = taken.unreadable.count - 1
      let more = others > 0 ? ", and \(others) more cannot be read" : ""
      throw FeedError("\(problem)\(more) (--skip-unreadable takes the other events)")
    }
    let blocks = StayDates.merged(taken.runs)
    let future = StayDates(from: reading.today, nights: .max)
    let ahead = blocks.compactMap { future?.shared(with: $0) }
    let clashes = try host.database.write { transaction in
      let known = try transaction.feedClashes(of: stay, today: reading.today)
        .filter { $0.feed == name }.map(\.reference)
      let (address, options, refreshAt) = try keep(transaction.feed(name, of: stay))
      try transaction.save(
        Feed(
          stay: stay, name: name, address: address, options: options, lastAttempt: attempt(nil),
          refreshAt: refreshAt))
      try transaction.setBlocks([stay: blocks], from: .feed(name))
      let clashes = try transaction.bookings(clashingWith: [stay: ahead], today: reading.today)
        .map { FeedReport.Clash(booking: $0, mayBeEcho: taken.runs.contains($0.dates)) }
      let new = clashes.filter { !known.contains($0.booking.reference) }
      if !new.isEmpty {
        try transaction.tellHost(of: stay, at: host.clock.now) {
          .clashes(new, feed: name, stay: $0)
        }
      }
      return clashes
    }
    return FeedReport(
      events: taken.events, nightsAhead: StayDates.nights(in: ahead),
      clashes: clashes,
      judgements: taken.judgements, skipped: taken.unreadable, skippedPast: taken.unreadablePast)
  }

  /// Does nothing where the feed has been removed meanwhile.
  private func record(_ error: FeedError, for feed: Feed) throws {
    try host.database.write { transaction in
      guard var saved = try transaction.feed(feed.name, of: feed.stay) else { return }
      saved.lastAttempt = attempt(error)
      saved.failures += 1
      try transaction.save(saved)
      guard saved.failures == Self.failuresToReport else { return }
      try transaction.tellHost(of: feed.stay, at: host.clock.now) { .failing(saved, stay: $0) }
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
