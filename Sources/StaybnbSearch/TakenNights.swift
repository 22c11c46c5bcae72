import MapClustering
import StaybnbCore

/// The nights ahead that are booked or blocked, for search. Stays with none take no room.
struct TakenNights {
  /// How much of the database's log of calendar changes this has taken up.
  private(set) var revision: Int64 = 0
  /// By a stay's position in the catalogue.
  private var runs: [Int: [StayDates]] = [:]

  /// Takes up changed stays, unless newer changes got here first.
  mutating func update(_ changes: [(position: Int, runs: [StayDates])], revision: Int64) {
    guard revision > self.revision else { return }
    self.revision = revision
    for change in changes { runs[change.position] = change.runs.isEmpty ? nil : change.runs }
  }

  func removeStays(takenOn dates: StayDates, from stays: inout PositionSet) {
    for (position, taken) in runs where taken.contains(where: dates.overlaps) {
      stays.remove(position)
    }
  }
}

extension Catalog {
  /// The revision of the calendars that the catalogue has taken up.
  package var calendarRevision: Int64 { taken.withLock { $0.revision } }

  /// Replaces the taken nights of these stays, in time that grows with them alone.
  package func updateTakenNights(_ runs: [Listing.ID: [StayDates]], revision: Int64) {
    let changes = runs.compactMap { id, runs in positions[id].map { ($0, StayDates.merged(runs)) } }
    taken.withLock { $0.update(changes, revision: revision) }
  }
}
