/// The whole world's unfiltered markers at one level, laid out when the index is built.
///
/// Far out, all the items make few markers, so these cost little and serve the commonest views.
struct StoredLevel {
  private let grid: Grid
  /// In the Morton order of their cells.
  private let markers: [ClusterMarker<Int>]
  /// The corner of each marker's cell.
  private let corners: [GridPoint]

  /// The levels from 0 on, as far as they have together one cell for every 48 items and fit `room`
  /// bytes.
  static func levels(of tree: Quadtree, footprint: Footprint, room: Int) -> [StoredLevel] {
    let bytesForEach = MemoryLayout<ClusterMarker<Int>>.stride + MemoryLayout<GridPoint>.stride
    var cellsLeft = min(tree.columns.count / 48, room / bytesForEach)
    var windows: [(ZoomLevel, Window)] = []
    for zoom in 0...ZoomLevel.deepest.value {
      let level = ZoomLevel(Double(zoom))
      let window = Window(grid: Grid(level: level, footprint: footprint), box: .world)
      tree.forEachCell(in: window) { _, _, _ in cellsLeft -= 1 }
      guard cellsLeft >= 0 else { break }
      windows.append((level, window))
    }
    return windows.map {
      StoredLevel(Layout($1, of: tree, footprint: footprint, at: $0, matching: .all))
    }
  }

  private init(_ layout: Layout) {
    let grid = layout.window.grid
    var placed: [(Cell, ClusterMarker<Int>)] = []
    layout.forEachMarker { placed.append(($0, $1)) }
    self.grid = grid
    markers = placed.map(\.1)
    corners = placed.map { grid.corner(of: $0.0) }
  }

  var byteCount: Int { markers.byteCount + corners.byteCount }

  /// The same markers as a ``Layout`` of the window gives.
  func markers(in box: BoundingBox, _ window: Window) -> [ClusterMarker<Int>] {
    // In Morton order, a rectangle's cells lie between those of its two corners.
    var run = corners.indices
    if window.last.column < grid.size {
      let (first, last) = (grid.corner(of: window.first), grid.corner(of: window.last))
      let (firstKey, lastKey) = (first.mortonKey, last.mortonKey)
      let start = run.partitionPoint { corners[$0].mortonKey >= firstKey }
      run = start..<(start..<run.upperBound).partitionPoint { corners[$0].mortonKey > lastKey }
    }
    var found: [ClusterMarker<Int>] = []
    found.reserveCapacity(min(run.count, window.cellCount))
    for index in run where window.contains(grid.cell(at: corners[index])) {
      if box.contains(markers[index].coordinate) { found.append(markers[index]) }
    }
    return found
  }
}
