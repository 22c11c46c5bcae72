import MapClustering

/// A store's stays, gathered in the order in which it gave them, on the way to a ``Catalog``.
struct CatalogColumns {
  private(set) var entries: [CatalogEntry] = []
  private(set) var points: [ClusterPoint] = []
  private(set) var titles = TextColumn()
  private(set) var locations: [(name: String, tally: PlaceDirectory.Tally)] = []
  /// The first stands for stays without a category.
  private(set) var categories: [(category: StayCategory?, count: Int)] = [(nil, 0)]
  private(set) var amenityBits: UInt32 = 0
  private(set) var mostGuests = 1

  private var locationOffsets: [String: Int] = [:]
  private var spellingOffsets: [String: Int] = [:]
  private var categoryOffsets: [StayCategory: Int] = [:]

  mutating func append(_ stay: StaySummary) {
    let location = tally(stay.location ?? "", at: stay.point)
    let category = stay.category.map { offset(ofCategory: $0) } ?? 0
    categories[category].count += 1
    amenityBits |= stay.amenityBits
    mostGuests = max(mostGuests, stay.guests)
    titles.append(stay.title)
    entries.append(
      CatalogEntry(stay, source: entries.count, location: location, category: category))
    let tags = Tags.amenities(stay.amenityBits) | Tags.guests(stay.guests)
    points.append(ClusterPoint(coordinate: stay.point, value: stay.price.units, tags: tags))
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
