import StaybnbCore
import StaybnbDatabase
import StaybnbSearch

/// Every use case of a guest. Search answers from memory, and all else from the database.
///
/// Any number of threads may call it at once.
package final class GuestService: BlockingStayService {
  /// The settings and the stays as of one revision of the database.
  final class Snapshot: Sendable {
    let revision: Int64
    let settings: CatalogSettings
    let catalog: Catalog

    init(_ transaction: Transaction) throws {
      revision = try transaction.revision()
      settings = try transaction.settings()
      catalog = try Catalog(scan: transaction.scanSummaries)
    }
  }

  let database: Database
  let clock: WallClock
  private let loaded: Locked<Snapshot>

  /// Loads what search needs of every stay. O(stays).
  package init(database: Database, clock: WallClock = .system) throws {
    self.database = database
    self.clock = clock
    loaded = Locked(try database.read(Snapshot.init))
    try refreshTakenNights(in: snapshot)
  }

  var snapshot: Snapshot { loaded.withLock { $0 } }

  /// The first day on which a stay can start.
  package var today: Day { snapshot.settings.today(at: clock.now) }

  package var pricing: Pricing { snapshot.settings.pricing }

  /// Takes up what others have changed in the database. Searches go on meanwhile.
  package func refresh() throws {
    if try database.read({ try $0.revision() }) != snapshot.revision {
      let newer = try database.read(Snapshot.init)
      try refreshTakenNights(in: newer)
      loaded.withLock { $0 = newer }
    }
    try refreshTakenNights(in: snapshot)
  }

  func refreshTakenNights(in snapshot: Snapshot) throws {
    // A change of time zone can set today back by two days.
    let horizon = snapshot.settings.today(at: clock.now).adding(days: -2)
    let (runs, revision) = try database.read {
      try $0.takenNights(changedSince: snapshot.catalog.calendarRevision, from: horizon)
    }
    snapshot.catalog.updateTakenNights(runs, revision: revision)
  }
}
