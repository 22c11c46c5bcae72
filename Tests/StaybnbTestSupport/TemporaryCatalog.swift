import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbDatabase

/// The backend on a ``TemporaryStore``.
package final class TemporaryCatalog: Sendable {
  package let store: TemporaryStore
  package let database: Database
  package let host: HostService
  package let guests: GuestService
  /// The guests' service as the app has it.
  package let service: LocalStayService
  /// What the backend takes for now: 10:30 UTC on 1 January 2027 until a test moves it.
  package let clock = Locked(Date(timeIntervalSince1970: 1_798_799_400))
  /// The same, for the backend to read.
  package let wallClock: WallClock

  package init(
    _ listings: some Sequence<Listing> = [], providers: Providers = .init(),
    engine: TemporaryStore.Engine = .usual
  ) throws {
    store = try TemporaryStore(engine)
    database = try store.open()
    try database.write { transaction in
      try transaction.save(CatalogSettings().applying(.init(timeZone: "GMT")))
      try transaction.save(Array(listings))
    }
    wallClock = WallClock { [clock] in clock.withLock { $0 } }
    host = HostService(database: database, clock: wallClock)
    guests = try GuestService(database: database, clock: wallClock, providers: providers)
    service = LocalStayService(forwardingTo: guests)
  }

  package var folder: URL { store.folder }

  /// Another service on the same database and clock, as after a restart.
  package func newGuestService() throws -> GuestService {
    try GuestService(database: database, clock: wallClock, providers: guests.providers)
  }

  /// Changes the database, and has the guests' service take that up.
  package func edit(_ body: (Transaction) throws -> Void) throws {
    try database.write(body)
    try guests.refresh()
  }
}

extension Transaction {
  package func save(_ listing: Listing) throws { try save([listing]) }
}

extension HostService {
  /// Every stay with its reviews, in order of id.
  package func allStays() throws -> [Listing] {
    var stays: [Listing] = []
    try exportStays { stay, _ in stays.append(stay) }
    return stays
  }

  /// Cancels one booking with a full refund.
  package func cancel(reference: String) throws -> BookingChange {
    try cancel([reference], remark: HostRemark())[0]
  }
}
