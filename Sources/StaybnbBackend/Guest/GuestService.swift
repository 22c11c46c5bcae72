import StaybnbCore
import StaybnbDatabase
import StaybnbSearch

/// Every use case of a guest. Search answers from memory, and all else from the database.
///
/// Any number of threads may call it at once.
package final class GuestService: BlockingStayService {
  let database: Database
  let clock: WallClock
  private let loaded: Locked<SearchSnapshot>
  private let refreshing = Locked(())

  /// Loads what search needs of every stay. O(stays).
  package init(database: Database, clock: WallClock = .system) throws {
    self.database = database
    self.clock = clock
    loaded = Locked(try database.read { try SearchSnapshot.load(from: $0, at: clock) })
  }

  var snapshot: SearchSnapshot { loaded.withLock { $0 } }

  /// The day that it is in the catalogue's time zone.
  package var today: Day { snapshot.settings.today(at: clock.now) }

  package var pricing: Pricing { snapshot.settings.pricing }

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
