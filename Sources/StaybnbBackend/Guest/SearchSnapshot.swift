import StaybnbCore
import StaybnbDatabase
import StaybnbSearch

/// The settings and the stays as of one revision of the database.
struct SearchSnapshot: Sendable {
  let revision: Int64
  let settings: CatalogSettings
  let catalog: Catalog

  /// Reads every stay. O(stays).
  static func load(from transaction: Transaction, at clock: WallClock) throws -> SearchSnapshot {
    let (revision, settings) = try (transaction.revision(), transaction.settings())
    let catalog = try Catalog.load(
      stays: transaction.scanListedSummaries, calendars: transaction.scanCalendars,
      revision: revision,
      currency: settings.pricing.currency, today: settings.today(at: clock.now))
    return SearchSnapshot(revision: revision, settings: settings, catalog: catalog)
  }

  /// A snapshot of only these stays.
  static func load(
    _ stays: [Listing], calendars: [Listing.ID: [UInt8]], settings: CatalogSettings,
    at clock: WallClock
  ) throws -> SearchSnapshot {
    let catalog = try Catalog.load(
      stays: { visit in for stay in stays where !stay.isUnlisted { try visit(StaySummary(stay)) } },
      calendars: { visit in for (id, runs) in calendars { runs.withUnsafeBytes { visit(id, $0) } }
      },
      revision: 0, currency: settings.pricing.currency, today: settings.today(at: clock.now))
    return SearchSnapshot(revision: 0, settings: settings, catalog: catalog)
  }

  /// The snapshot at the transaction's revision. It reads only the stays that have changed, unless
  /// there are too many for the log. Taken nights have their own ``catchUpOnCalendars(in:at:)``.
  func updated(from transaction: Transaction, at clock: WallClock) throws -> SearchSnapshot {
    guard try transaction.revision() != revision else { return self }
    let settings = try transaction.settings()
    guard MinorUnit(of: settings.pricing.currency) == catalog.minorUnit,
      let changes = try transaction.changes(.stay, since: revision),
      try catchUpOnCalendars(in: transaction, at: clock)
    else { return try Self.load(from: transaction, at: clock) }

    let stays = try transaction.listedSummaries(of: changes.stays)
    let update = Catalog.Update(
      stays: Array(stays.values), removed: changes.stays.filter { stays[$0] == nil },
      calendars: try transaction.calendars(of: Array(stays.keys)), revision: changes.revision)
    return SearchSnapshot(
      revision: changes.revision, settings: settings,
      catalog: catalog.applying(update, today: settings.today(at: clock.now)))
  }

  /// Takes up changes to taken nights, in place. Returns false where they are too many for the log.
  @discardableResult
  func catchUpOnCalendars(in transaction: Transaction, at clock: WallClock) throws -> Bool {
    // A booking's thread may have carried the nights past this transaction.
    let known = min(catalog.calendarRevision, try transaction.revision())
    guard let changes = try transaction.changes(.calendar, since: known) else { return false }
    catalog.updateTakenNights(
      try transaction.calendars(of: changes.stays), revision: changes.revision,
      today: settings.today(at: clock.now))
    return true
  }

  /// The settings as a search needs them. Throws where the filter's dates are past, or its party
  /// makes no sense.
  func context(for filter: StayFilter, at clock: WallClock) throws -> SearchContext {
    let today = settings.today(at: clock.now)
    try filter.dates?.checkIsAhead(of: today)
    try filter.checkParty()
    return SearchContext(settings, today: today)
  }
}
