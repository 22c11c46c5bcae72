import MapClustering
import StaybnbCore

/// Which stays a catalogue has, where they are and what they are called. A change to a price, a
/// rating or an amenity leaves all this as it is, so the next catalogue shares it.
final class Roster: Sendable {
  /// These two are in the order in which the stays were given to the cluster index.
  let keys: [StayKey]
  let locations: [UInt32]
  let locationNames: Numbering<String>
  let text: TextIndex
  let places: PlaceDirectory
  let positions: PositionTable

  init(_ columns: CatalogColumns, items: ClusterIndex<StayKey>.Items) {
    keys = columns.keys
    locations = columns.locations
    locationNames = columns.locationNames
    text = TextIndex(columns, order: items.order)
    places = PlaceDirectory(columns)
    positions = PositionTable(items)
  }
}
