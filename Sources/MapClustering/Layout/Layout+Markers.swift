extension Layout {
  /// The window's markers whose coordinate is in a box, in the Morton order of their cells.
  func markers(in box: BoundingBox) -> [ClusterMarker<Int>] {
    var markers: [ClusterMarker<Int>] = []
    markers.reserveCapacity(groups.count)
    for group in groups where group.absorber == nil && window.contains(group.cell) {
      guard group.cell.column == window.firstCopy(of: group.cell.column) else { continue }
      let marker = marker(for: group)
      if box.contains(marker.coordinate) { markers.append(marker) }
    }
    return markers
  }

  /// The marker that holds a cell's matching points.
  func marker(holding cell: Cell) -> ClusterMarker<Int>? {
    groups.firstIndex { $0.cell == cell }.map { marker(for: groups[survivor(of: $0)]) }
  }

  /// The runs of the cells that make up the cluster which sits in a cell, if one does.
  func runs(ofClusterIn cell: Cell) -> [Range<Int>]? {
    guard let cluster = groups.firstIndex(where: { $0.cell == cell }),
      groups[cluster].absorber == nil, groups[cluster].count > 1
    else { return nil }
    return groups.indices.filter { survivor(of: $0) == cluster }.map { groups[$0].run }
  }

  private func survivor(of group: Int) -> Int { groups[group].absorber.map(survivor) ?? group }

  private func marker(for group: Group) -> ClusterMarker<Int> {
    let summary = group.summary
    let circlesTheWorld = group.last.column - group.first.column >= window.grid.size
    let bounds = BoundingBox(
      uncheckedWest: circlesTheWorld ? -180 : summary.west, south: summary.south,
      east: circlesTheWorld ? 180 : summary.east, north: summary.north)
    guard group.count > 1 else {
      return ClusterMarker(
        id: .item(Int(summary.member)),
        coordinate: Coordinate(uncheckedLatitude: summary.south, longitude: summary.west),
        count: 1, bounds: bounds, lowestValue: summary.lowestValue, isStacked: false)
    }
    let id = ClusterID(
      zoom: level, column: UInt32(window.grid.wrap(group.cell.column)), row: UInt32(group.cell.row))
    let centre = MercatorPoint(
      x: (Double(UInt32(truncatingIfNeeded: group.x)) + 0.5) / GridPoint.world,
      y: (Double(group.y) + 0.5) / GridPoint.world)
    return ClusterMarker(
      id: .cluster(id), coordinate: bounds.nearestPlace(to: centre.coordinate), count: group.count,
      bounds: bounds, lowestValue: summary.lowestValue,
      isStacked: level == .deepest || overlapAtDeepestLevel(summary, bounds))
  }

  private func overlapAtDeepestLevel(_ members: Summary, _ bounds: BoundingBox) -> Bool {
    bounds.longitudeSpan / 360 * GridPoint.world < footprint.width * Self.deepestUnitsPerPoint
      && Double(members.bottom - members.top) < footprint.height * Self.deepestUnitsPerPoint
  }

  private static let deepestUnitsPerPoint = ZoomLevel.deepest.unitsPerPoint
}

extension BoundingBox {
  /// Undoes the rounding to the grid, and the clamping near a pole, that can leave a centre outside.
  fileprivate func nearestPlace(to place: Coordinate) -> Coordinate {
    var longitude = place.longitude
    if !spans(longitude) {
      longitude = abs(longitude - west) < abs(longitude - east) ? west : east
    }
    return Coordinate(
      uncheckedLatitude: place.latitude.clamped(to: south...north), longitude: longitude)
  }
}
