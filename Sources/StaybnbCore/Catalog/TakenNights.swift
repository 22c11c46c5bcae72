import MapClustering

/// The nights ahead that are booked or blocked, for search. Stays with none take no room.
struct TakenNights {
  /// How much of the store's changes this has taken up.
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
  /// Takes up the bookings and blocks that have changed, in time that grows with those alone.
  func refreshTakenNights(from store: any CalendarStore, today: Day) throws {
    // A change of time zone can set today back by two days.
    let horizon = today.adding(days: -2)
    try store.readCalendars { calendars in
      let (stays, revision) = try calendars.changedCalendars(since: taken.withLock { $0.revision })
      let changes = try stays.compactMap { id in
        try position(of: id).map { position in
          let runs = try calendars.holds(of: id).map(\.dates).filter { $0.checkOut > horizon }
          return (position, StayDates.merged(runs))
        }
      }
      taken.withLock { $0.update(changes, revision: revision) }
    }
  }
}
