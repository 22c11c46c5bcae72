import MapClustering
import StaybnbCore

/// Taking up changes, from the catalogue's own columns and without reading the other stays again.
extension Catalog {
  /// Some stays as they are at one revision of a database.
  package struct Update {
    let stays: [StaySummary]
    let removed: [Listing.ID]
    /// The packed runs of each of `stays`.
    let calendars: [Listing.ID: [UInt8]]
    let revision: Int64

    package init(
      stays: [StaySummary], removed: [Listing.ID], calendars: [Listing.ID: [UInt8]], revision: Int64
    ) {
      self.stays = stays
      self.removed = removed
      self.calendars = calendars
      self.revision = revision
    }
  }

  /// The revision of the calendars that the catalogue has taken up.
  package var calendarRevision: Int64 { taken.withLock { $0.revision } }

  /// Replaces the packed runs of these stays, in time that grows with them alone.
  package func updateTakenNights(_ calendars: [Listing.ID: [UInt8]], revision: Int64, today: Day) {
    let changes = calendars.compactMap { id, runs in roster.positions[id].map { ($0, runs) } }
    taken.withLock {
      $0.update(changes, revision: revision)
      $0.advance(to: today)
    }
  }

  /// The catalogue after an update. O(stays), and far quicker where no stay was added, removed,
  /// moved or renamed.
  package func applying(_ update: Update, today: Day) -> Catalog {
    let removed = update.removed.compactMap { roster.positions[$0] }
    let inPlace = update.stays.compactMap { stay in position(unchangedBy: stay).map { ($0, stay) } }
    guard removed.isEmpty, inPlace.count == update.stays.count else {
      return rebuilt(with: update, today: today)
    }
    return inPlace.isEmpty ? self : replacingFacts(inPlace)
  }

  /// The stay's position, where the roster already has it at this spot and with these words.
  private func position(unchangedBy stay: StaySummary) -> Int? {
    guard let position = roster.positions[stay.id] else { return nil }
    let offset = Int(index.items.order[position])
    let isSameSpot = index.coordinate(at: position) == stay.point
    let isSameTitle = roster.text.titles.foldedTitle(at: offset) == FoldedText.bytes(stay.title)
    let location = roster.locationNames.values[Int(roster.locations[offset])]
    return isSameSpot && isSameTitle && location == stay.location ?? "" ? position : nil
  }

  /// The same stays at the same spots sort into the same positions, so the roster still holds.
  private func replacingFacts(_ changes: [(position: Int, stay: StaySummary)]) -> Catalog {
    var (entries, spellings, rules) = (entries, categoryTable.spellings, tripRules.distinct)
    for (position, stay) in changes {
      entries[position] = CatalogEntry(
        stay, minorUnit: minorUnit, categories: &spellings, rules: &rules)
    }
    let categories = CategoryTable(spellings, of: entries)
    var points = [ClusterPoint](
      repeating: ClusterPoint(coordinate: BoundingBox.world.center), count: count)
    for (position, offset) in index.items.order.enumerated() {
      points[Int(offset)] = entries[position].point(at: index.coordinate(at: position), categories)
    }
    let changedTariffs = Dictionary(changes.map { ($0, $1.tariff.bytes) }) { _, last in last }
    return Catalog(
      index: ClusterIndex(roster.keys, at: points), roster: roster, entries: entries,
      tariffs: tariffs.replacing(changedTariffs), categories: categories, tripRules: rules,
      minorUnit: minorUnit,
      taken: taken)
  }

  private func rebuilt(with update: Update, today: Day) -> Catalog {
    var keptSet = index.positions()
    for id in update.removed + update.stays.map(\.id) {
      if let position = roster.positions[id] { keptSet.remove(position) }
    }
    let kept = Array(keptSet)
    var columns = CatalogColumns(copying: kept, of: self)
    for stay in update.stays { columns.append(stay) }
    let catalog = Catalog(columns)

    // Bookings may have carried the old nights past the update. Those changes are then read again.
    let old = taken.withLock { $0 }
    let order = catalog.index.items.order
    let nights = TakenNights(
      count: catalog.count, today: today, revision: min(old.revision, update.revision)
    ) { position, column in
      let offset = Int(order[position])
      guard offset < kept.count else {
        return column.append(update.calendars[update.stays[offset - kept.count].id] ?? [])
      }
      old.withRuns(at: kept[offset]) { column.append($0) }
    }
    catalog.taken.withLock { $0 = nights }
    return catalog
  }
}
