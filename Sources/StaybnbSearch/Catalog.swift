import MapClustering
import StaybnbCore

/// What search needs of every stay, in memory, as of one moment. The rest remains in the database.
///
/// A stay's *position* is its offset in the cluster index, and every column is in that order.
package final class Catalog: Sendable {
  /// Passes every stay to the closure that it is given.
  package typealias Scan = ((StaySummary) throws -> Void) throws -> Void

  /// The amenities that some stay has, the most asked for first.
  package let amenities: [Amenity]
  /// The largest party that some stay takes.
  package let mostGuests: Int

  let index: ClusterIndex<StayKey>
  let entries: [CatalogEntry]
  let text: TextIndex
  let ranking: Ranking
  let categoryTable: CategoryTable
  let places: PlaceDirectory
  let priceScale: PriceScale
  let positions: PositionTable
  /// A cache of the last few scans, because a map asks again with each pan.
  let subsets = Locked<[ScannedConditions: PositionSet]>([:])
  /// The one part that changes, so that a booking needs no new catalogue.
  let taken = Locked(TakenNights())

  /// Builds the columns and their indexes. O(stays).
  package init(scan: Scan) throws {
    var columns = try CatalogColumns.read(scan)
    categoryTable = CategoryTable(columns.categories)
    columns.tag(categories: categoryTable.tags)
    index = ClusterIndex(columns.keys, at: columns.points)
    entries = index.items.order.map { [given = columns.entries] in given[Int($0)] }
    text = TextIndex(columns, order: index.items.order)
    ranking = Ranking(entries, keys: index.items)
    places = PlaceDirectory(columns.locations)
    priceScale = PriceScale(columns.entries)
    positions = PositionTable(index.items)
    amenities = Amenity.allCases.filter { columns.amenityBits & $0.bit != 0 }
    mostGuests = columns.mostGuests
  }

  package var count: Int { entries.count }

  /// The categories that have stays, the largest first.
  package var categories: [StayCategory] { categoryTable.ranked }
}
