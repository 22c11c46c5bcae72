import MapClustering

/// The search columns of every stay, as of one moment. The rest of each stay remains in the store.
///
/// A stay's *position* is its offset in the cluster index, and every column is in that order.
final class Catalog: Sendable {
  /// A category's offset, as entries have it, and its tag bit, or zero for a rare one.
  struct CategoryCode {
    let offset: UInt32
    let tag: UInt64
  }

  let settings: CatalogSettings
  let overview: CatalogOverview
  let index: ClusterIndex<StayKey>
  let entries: [CatalogEntry]
  let text: TextIndex
  let ranking: Ranking
  let categories: [StayCategory: CategoryCode]
  let places: PlaceDirectory
  let priceScale: PriceScale
  /// The last few results of ``subset(for:)``: a map asks again with each pan.
  let subsets = Locked<[ScannedConditions: PositionSet]>([:])
  /// The one part that changes, so that a booking costs no new catalogue.
  let taken = Locked(TakenNights())
  private let positions: PositionTable

  /// Reads every stay's search columns. It takes time in step with the number of stays.
  init(store: any StayStore) throws {
    settings = try store.settings()
    var columns = try CatalogColumns.read(from: store)

    let ranked = columns.categories.enumerated()
      .compactMap { offset, tally in tally.category.map { (offset, $0, tally.count) } }
      .sorted { ($1.2, $0.1.key) < ($0.2, $1.1.key) }
    var categories: [StayCategory: CategoryCode] = [:]
    var categoryTags = [UInt64](repeating: 0, count: columns.categories.count)
    for (rank, (offset, category, _)) in ranked.enumerated() {
      categoryTags[offset] = Tags.category(rank: rank)
      categories[category] = CategoryCode(offset: UInt32(offset), tag: categoryTags[offset])
    }
    self.categories = categories

    columns.tag(categories: categoryTags)
    index = ClusterIndex(columns.keys, at: columns.points)
    entries = index.items.order.map { [given = columns.entries] in given[Int($0)] }
    text = TextIndex(columns, order: index.items.order)
    ranking = Ranking(entries, keys: index.items)
    places = PlaceDirectory(columns.locations)
    priceScale = PriceScale(columns.entries)
    positions = PositionTable(index.items)
    overview = CatalogOverview(
      name: settings.name, contact: settings.contact, today: settings.today(),
      isSample: settings.isSample, pricing: settings.pricing,
      count: index.items.count, categories: ranked.map(\.1),
      amenities: Amenity.allCases.filter { columns.amenityBits & $0.bit != 0 },
      mostGuests: columns.mostGuests)
  }

  func position(of id: Listing.ID) -> Int? { positions[id] }

  /// The stays in `scope` that pass `filter`, or nil where the scope is a marker that is not there.
  func matches(in scope: SearchQuery.Scope, filter: ClusterFilter) -> PositionSet? {
    switch scope {
    case .everywhere:
      return index.positions(matching: filter)
    case .area(let box):
      return index.positions(matching: filter, in: box)
    case .marker(.cluster(let id)):
      return index.members(of: id, matching: filter)
    case .marker(.item(let id)):
      return position(of: id) == nil ? nil : matches(in: .listings([id]), filter: filter)
    case .listings(let ids):
      var chosen = PositionSet(capacity: index.items.count)
      for position in ids.compactMap(position(of:)) { chosen.insert(position) }
      if let subset = filter.subset { chosen.formIntersection(subset) }
      var filter = filter
      filter.subset = chosen
      return index.positions(matching: filter)
    }
  }
}
