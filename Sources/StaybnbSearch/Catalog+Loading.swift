import Dispatch
import MapClustering
import StaybnbCore

extension Catalog {
  /// Passes every stay to the closure that it is given.
  package typealias StayScan = ((StaySummary) throws -> Void) throws -> Void
  /// Passes the packed runs of every stay that has taken nights.
  package typealias CalendarScan = ((Listing.ID, UnsafeRawBufferPointer) -> Void) throws -> Void

  /// Builds a catalogue as of one revision of a database. Both scans run on this thread, the second
  /// while another thread builds the indexes. O(stays).
  package static func load(
    stays: StayScan, calendars: CalendarScan, revision: Int64, currency: Currency, today: Day
  ) throws -> Catalog {
    let columns = try CatalogColumns.read(stays, minorUnit: MinorUnit(of: currency))
    let built = Locked<Catalog?>(nil)
    let worker = DispatchQueue(label: "staybnb.catalog")
    worker.async { built.withLock { $0 = Catalog(columns) } }

    var (ids, runs) = ([Listing.ID](), PackedColumn())
    try calendars { id, bytes in
      ids.append(id)
      runs.append(bytes)
    }
    let catalog = worker.sync { built.withLock { $0 } } ?? Catalog(columns)

    var rowAt = [Int32](repeating: -1, count: catalog.count)
    for (row, id) in ids.enumerated() {
      if let position = catalog.roster.positions[id] { rowAt[position] = Int32(row) }
    }
    let taken = TakenNights(count: catalog.count, today: today, revision: revision) {
      position, column in
      guard rowAt[position] >= 0 else { return column.append([]) }
      runs.withRow(Int(rowAt[position])) { column.append($0) }
    }
    catalog.taken.withLock { $0 = taken }
    return catalog
  }
}
