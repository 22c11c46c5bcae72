import StaybnbCore
import StaybnbDatabase
import StaybnbSearch

/// Every use case of a guest. Search answers from memory, and all else from the database.
///
/// Any number of threads may call it at once.
package final class GuestService: BlockingStayService {
  let database: Database
  let clock: WallClock
  package let providers: Providers
  /// Where the server listens. It stands in for the site's address until the host has set one.
  package let origin = Locked<String?>(nil)
  private let loaded: Locked<SearchSnapshot>
  private let refreshing = Locked(())

  /// Loads what search needs of every stay. O(stays).
  package init(database: Database, clock: WallClock = .system, providers: Providers = .init())
    throws
  {
    self.database = database
    self.clock = clock
    self.providers = providers
    loaded = Locked(try database.read { try SearchSnapshot.load(from: $0, at: clock) })
  }

  var snapshot: SearchSnapshot { loaded.withLock { $0 } }

  /// The day that it is in the catalogue's time zone.
  package var today: Day { snapshot.settings.today(at: clock.now) }

  package var settings: CatalogSettings { snapshot.settings }

  package var pricing: Pricing { snapshot.settings.pricing }

  /// The host's use cases, on the same database.
  package var host: HostService { HostService(database: database, clock: clock) }

  func view(_ settings: CatalogSettings) -> GuestView {
    GuestView(
      settings: settings, now: clock.now,
      sendsMail: providers.mail != nil && settings.bookings.mailFrom != nil,
      takesCards: providers.cards != nil, site: settings.bookings.siteURL ?? origin.withLock { $0 })
  }

  /// Takes up what others have changed in the database. Searches go on meanwhile. Returns whether
  /// that took a new search index.
  @discardableResult
  package func refresh() throws -> Bool {
    let hasNewCatalog = try refreshing.withLock { _ in
      let old = snapshot
      let new = try database.read { try old.updated(from: $0, at: clock) }
      if new.catalog !== old.catalog { try refreshTakenNights(in: new) }
      loaded.withLock { $0 = new }
      return new.catalog !== old.catalog
    }
    try refreshTakenNights(in: snapshot)
    return hasNewCatalog
  }

  func refreshTakenNights(in snapshot: SearchSnapshot) throws {
    _ = try database.read { try snapshot.catchUpOnCalendars(in: $0, at: clock) }
  }
}
