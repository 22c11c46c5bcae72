import Dispatch
import MapClustering
import StaybnbCore

/// The stays in the order in which the database gave them, on the way to a ``Catalog``.
struct CatalogColumns {
  private(set) var keys: [StayKey] = []
  private(set) var entries: [CatalogEntry] = []
  private(set) var points: [ClusterPoint] = []
  private(set) var titles = Titles()
  private(set) var locations: [(name: String, tally: PlaceDirectory.Tally)] = []
  /// The first stands for stays without a category.
  private(set) var categories: [(category: StayCategory?, count: Int)] = [(nil, 0)]
  private(set) var amenityBits: UInt32 = 0
  private(set) var mostGuests = 1

  private var locationOffsets: [String: Int] = [:]
  private var spellingOffsets: [String: Int] = [:]
  private var categoryOffsets: [StayCategory: Int] = [:]

  /// Runs the scan on this thread, while another takes in each batch that it gives.
  static func read(_ scan: Catalog.Scan) throws -> CatalogColumns {
    let columns = Locked(CatalogColumns())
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

  private mutating func append(_ stay: StaySummary) {
    let location = tally(stay.location ?? "", at: stay.point)
    let category = stay.category.map { offset(ofCategory: $0) } ?? 0
    categories[category].count += 1
    amenityBits |= stay.amenityBits
    mostGuests = max(mostGuests, stay.guests)
    titles.append(stay.title)
    keys.append(StayKey(id: stay.id))
    entries.append(CatalogEntry(stay, location: location, category: category))
    let tags = Tags.amenities(stay.amenityBits) | Tags.guests(stay.guests)
    points.append(ClusterPoint(coordinate: stay.point, value: stay.price.units, tags: tags))
  }

  /// Tags each point with its category's bit, which is known only once all are counted.
  mutating func tag(categories tags: [UInt64]) {
    for offset in points.indices { points[offset].tags |= tags[Int(entries[offset].category)] }
  }

  private mutating func tally(_ location: String, at point: Coordinate) -> Int {
    if let offset = locationOffsets[location] {
      locations[offset].tally.add(PlaceDirectory.Tally(point))
      return offset
    }
    locationOffsets[location] = locations.count
    locations.append((location, PlaceDirectory.Tally(point)))
    return locations.count - 1
  }

  private mutating func offset(ofCategory spelling: String) -> Int {
    if let offset = spellingOffsets[spelling] { return offset }
    guard let category = StayCategory(spelling) else { return 0 }
    let offset = categoryOffsets[category] ?? categories.count
    if offset == categories.count { categories.append((category, 0)) }
    categoryOffsets[category] = offset
    spellingOffsets[spelling] = offset
    return offset
  }
}
