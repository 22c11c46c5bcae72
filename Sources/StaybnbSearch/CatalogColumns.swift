import Dispatch
import MapClustering
import StaybnbCore

/// Stays in the order in which they were added, on the way to a ``Catalog``.
struct CatalogColumns {
  let minorUnit: MinorUnit
  private(set) var keys: [StayKey] = []
  private(set) var entries: [CatalogEntry] = []
  private(set) var coordinates: [Coordinate] = []
  private(set) var tariffs = PackedColumn()
  private(set) var titles = Titles()
  /// Each stay's number in `locationNames`.
  private(set) var locations: [UInt32] = []
  private(set) var locationNames = Numbering<String>()
  private(set) var categoryNames = Numbering<String>()
  private(set) var tripRules = Numbering<TripRules>()

  private init(minorUnit: MinorUnit) {
    self.minorUnit = minorUnit
  }

  /// Copies the stays at some positions of a catalogue. Its words and names keep their numbers.
  init(copying positions: [Int], of catalog: Catalog) {
    let (roster, order) = (catalog.roster, catalog.index.items.order)
    let offsets = positions.map { Int(order[$0]) }
    minorUnit = catalog.minorUnit
    keys = offsets.map { roster.keys[$0] }
    entries = positions.map { catalog.entries[$0] }
    coordinates = positions.map(catalog.index.coordinate)
    tariffs = PackedColumn(catalog.tariffs, order: positions.map { UInt32($0) })
    titles = Titles(copying: offsets, of: roster.text.titles)
    locations = offsets.map { roster.locations[$0] }
    locationNames = roster.locationNames
    categoryNames = catalog.categoryTable.spellings
    tripRules = catalog.tripRules.distinct
  }

  /// Runs the scan on this thread, while another takes in each batch that it gives.
  static func read(_ scan: Catalog.StayScan, minorUnit: MinorUnit) throws -> CatalogColumns {
    let columns = Locked(CatalogColumns(minorUnit: minorUnit))
    let worker = DispatchQueue(label: "staybnb.catalog")
    let room = DispatchSemaphore(value: 4)
    var batch: [StaySummary] = []
    func handOver() {
      room.wait()
      worker.async { [batch] in
        columns.withLock { for stay in batch { $0.append(stay) } }
        room.signal()
      }
      batch = []
    }
    try scan { stay in
      batch.append(stay)
      if batch.count == 2048 { handOver() }
    }
    handOver()
    return worker.sync { columns.withLock { $0 } }
  }

  mutating func append(_ stay: StaySummary) {
    keys.append(StayKey(id: stay.id))
    entries.append(
      CatalogEntry(stay, minorUnit: minorUnit, categories: &categoryNames, rules: &tripRules))
    coordinates.append(stay.point)
    tariffs.append(stay.tariff.bytes)
    titles.append(stay.title)
    locations.append(locationNames.number(of: stay.location ?? ""))
  }
}
