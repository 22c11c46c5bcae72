/// All of ``ClusterIndex`` that does not depend on the item's type. It names items by position.
@usableFromInline
struct PointIndex: Sendable {
  let tree: Quadtree
  let footprint: Footprint

  /// Builds an index, and tells for each position which of the given points it holds.
  @usableFromInline
  static func build(
    _ points: [ClusterPoint], footprint: Footprint
  ) -> (index: PointIndex, order: [UInt32]) {
    let grid = Grid(level: .deepest, footprint: footprint)
    let spots = points.map { GridPoint($0.coordinate) }
    let order = MortonSort.order(of: spots, in: grid)
    let columns = Columns(
      spots: order.map { spots[Int($0)] },
      coordinates: order.map { points[Int($0)].coordinate },
      values: order.map { points[Int($0)].value },
      tags: order.map { points[Int($0)].tags })
    let tree = Quadtree(columns: columns, finestGrid: grid)
    return (PointIndex(tree: tree, footprint: footprint), order)
  }

  @usableFromInline
  func markers(
    in box: BoundingBox, at level: ZoomLevel, matching filter: ClusterFilter
  ) -> [ClusterMarker<Int>] {
    let box = box.reachingPoles
    let window = Window(grid: Grid(level: level, footprint: footprint), box: box)
    return Layout(window, of: self, at: level, matching: filter).markers(in: box)
  }

  func members(of id: ClusterID, matching filter: ClusterFilter) -> PositionSet? {
    let grid = Grid(level: id.zoom, footprint: footprint)
    guard id.column < grid.size, id.row < grid.size else { return nil }
    let cell = Cell(column: Int(id.column), row: Int(id.row))
    let layout = Layout(Window(grid: grid, cell: cell), of: self, at: id.zoom, matching: filter)
    guard let runs = layout.runs(ofClusterIn: cell) else { return nil }
    var members = PositionSet(capacity: tree.columns.count)
    for run in runs { tree.columns.collect(run, matching: filter, into: &members) }
    return members
  }

  func marker(
    containing position: Int, at level: ZoomLevel, matching filter: ClusterFilter
  ) -> ClusterMarker<Int>? {
    guard tree.columns.spots.indices.contains(position),
      tree.columns.summary(of: position..<position + 1, matching: filter).count == 1
    else { return nil }
    let grid = Grid(level: level, footprint: footprint)
    let cell = grid.cell(at: tree.columns.spots[position])
    let reach = Int(footprint.reach / footprint.longerSide)  // No cell is smaller than that side.
    let window = Window(grid: grid, cell: cell).widened(columns: reach, rows: reach)
    return Layout(window, of: self, at: level, matching: filter).marker(holding: cell)
  }

  func positions(matching filter: ClusterFilter, in box: BoundingBox?) -> PositionSet {
    let columns = tree.columns
    var found = PositionSet(capacity: columns.count)
    guard let box = box?.reachingPoles else {
      columns.collect(0..<columns.count, matching: filter, into: &found)
      return found
    }
    // With some dozens of cells across the box, few points lie in the cells that its edges cut.
    let side = max(box.extent.width, box.extent.height, 1 / GridPoint.world)
    let window = Window(grid: Grid(depth: min(tree.finestGrid.depth, 5 - side.exponent)), box: box)
    let interior = window.widened(columns: -1, rows: -1)
    tree.forEachCell(in: window) { cell, run, _ in
      columns.collect(run, matching: filter, into: &found)
      guard !interior.contains(cell) else { return }
      for position in run where !box.contains(columns.coordinates[position]) {
        found.remove(position)
      }
    }
    return found
  }

  func bounds(of positions: PositionSet) -> BoundingBox? {
    let coordinates = tree.columns.coordinates
    var enclosure = Enclosure()
    for position in positions {
      guard position < coordinates.count else { break }
      enclosure.add(coordinates[position])
    }
    return enclosure.box
  }
}
