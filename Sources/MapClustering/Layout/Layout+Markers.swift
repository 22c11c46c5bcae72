extension Layout {
  /// Visits the window's markers, in the Morton order of their cells.
  @inline(__always)
  func forEachMarker(_ visit: (Cell, ClusterMarker<Int>) -> Void) {
    for index in groups.indices where groups[index].count > 0 {
      let cell = groups[index].cell
      guard window.contains(cell), cell.column == window.firstCopy(of: cell.column) else {
        continue
      }
      visit(cell, marker(for: index))
    }
  }

  /// The marker that holds a cell's matching points.
  func marker(holding cell: Cell) -> ClusterMarker<Int>? {
    let joined = groups.firstIndex { $0.cell == cell }.map(ring)
    return joined?.first { groups[$0].count > 0 }.map(marker(for:))
  }

  /// The runs of the cells that make up the cluster which sits in a cell, if one does.
  func runs(ofClusterIn cell: Cell) -> [Range<Int>]? {
    groups.firstIndex { $0.cell == cell && $0.count > 1 }.map { ring($0).map { sources[$0].run } }
  }

  /// The groups that have become one marker with this one, itself first.
  @inline(__always)
  private func ring(_ start: Int) -> UnfoldFirstSequence<Int> {
    sequence(first: start) { groups[$0].next == start ? nil : groups[$0].next }
  }

  private func marker(for index: Int) -> ClusterMarker<Int> {
    let group = groups[index]
    var summary = Summary()
    // Across longitude 180 the least longitude is not the western edge, but its column is.
    var (west, east) = (Double.infinity, -Double.infinity)
    var part = index
    repeat {
      let (own, column) = (self.summary(of: sources[part]), groups[part].cell.column)
      summary.add(own)
      west = min(west, column == group.first.column ? own.southWest.y : .infinity)
      east = max(east, column == group.last.column ? own.northEast.y : -.infinity)
      part = groups[part].next
    } while part != index
    let lowestValue = columns.value(above: summary.lowest)
    let circlesTheWorld = group.last.column - group.first.column >= window.grid.size
    let bounds = BoundingBox(
      uncheckedWest: circlesTheWorld ? -180 : west, south: summary.southWest.x,
      east: circlesTheWorld ? 180 : east, north: summary.northEast.x)
    guard group.count > 1 else {
      return ClusterMarker(
        id: .item(Int(summary.member)),
        coordinate: Coordinate(uncheckedLatitude: summary.southWest.x, longitude: west),
        count: 1, bounds: bounds, lowestValue: lowestValue, isStacked: false)
    }
    let id = ClusterID(
      zoom: level, column: UInt32(window.grid.wrap(group.cell.column)), row: UInt32(group.cell.row))
    let centre = MercatorPoint(
      x: (Double(UInt32(truncatingIfNeeded: group.x)) + 0.5) / GridPoint.world,
      y: (Double(group.y) + 0.5) / GridPoint.world)
    return ClusterMarker(
      id: .cluster(id), coordinate: bounds.nearestPlace(to: centre.coordinate), count: group.count,
      bounds: bounds, lowestValue: lowestValue,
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
