import MapClustering
import StaybnbCore

/// The stays that a map shows.
protocol MarkerSource: Sendable {
  func markers(in area: BoundingBox, at level: ZoomLevel) async throws -> [StayMarker]
  func marker(holding id: Listing.ID, at level: ZoomLevel) async throws -> StayMarker?
  func members(of cluster: ClusterID, cursor: String?) async throws -> SearchPage
}

/// The stays of a service that pass a filter.
struct ServiceMarkers: MarkerSource {
  let source: CatalogSource
  let filter: StayFilter

  func markers(in area: BoundingBox, at level: ZoomLevel) async throws -> [StayMarker] {
    try await source.service.markers(matching: filter, in: area, at: level)
  }

  func marker(holding id: Listing.ID, at level: ZoomLevel) async throws -> StayMarker? {
    try await source.service.marker(holding: id, matching: filter, at: level)
  }

  func members(of cluster: ClusterID, cursor: String?) async throws -> SearchPage {
    let query = SearchQuery(filter: filter, scope: .marker(.cluster(cluster)), sort: .price)
      .followingCards(in: source.overview)
    return try await source.service.search(
      query, limit: SearchQuery.standardPageSize, cursor: cursor)
  }
}

/// The stays of an array. Where an id comes twice, the first counts.
struct ListingMarkers: MarkerSource {
  let ids: Set<Listing.ID>
  let bounds: BoundingBox?
  private let index: ClusterIndex<Listing>
  private let pricing: Pricing

  init(_ listings: [Listing], pricing: Pricing) {
    var ids = Set<Listing.ID>()
    index = ClusterIndex(listings.filter { ids.insert($0.id).inserted }) {
      ClusterPoint(coordinate: $0.point, value: $0.pricePerNight.units)
    }
    bounds = index.bounds(of: index.positions())
    self.ids = ids
    self.pricing = pricing
  }

  func markers(in area: BoundingBox, at level: ZoomLevel) -> [StayMarker] {
    index.markers(in: area, at: level)
  }

  func marker(holding id: Listing.ID, at level: ZoomLevel) -> StayMarker? {
    index.items.firstIndex { $0.id == id }.flatMap { index.marker(containing: $0, at: level) }
  }

  func members(of cluster: ClusterID, cursor: String?) -> SearchPage {
    let members = (index.members(of: cluster)?.map { index.items[$0] } ?? [])
      .sorted { ($0.pricePerNight, $0.id) < ($1.pricePerNight, $1.id) }
    let page = members.dropFirst(cursor.flatMap { Int($0) } ?? 0).prefix(
      SearchQuery.standardPageSize)
    return SearchPage(
      total: members.count, frame: nil, offers: page.map(pricing.usualOffer),
      next: page.endIndex < members.count ? String(page.endIndex) : nil)
  }
}
