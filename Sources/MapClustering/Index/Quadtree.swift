/// The sorted columns, with a stored summary for every cell that holds many points.
///
/// Cells with few points have no node: scanning them is quick. Nor has a cell whose points are all
/// in one of its quarters, as the node further down describes it too.
struct Quadtree {
  private struct Node {
    var summary = Summary()
    /// Any of the node's points.
    let spot: GridPoint
    /// The depth of the smallest cell that holds them all.
    let depth: Int32
    /// Where each quarter's run ends, in Morton order.
    var ends = SIMD4<UInt32>()
    /// Each quarter's node.
    var children = SIMD4<Int32>(repeating: Quadtree.noNode)
  }

  private static let noNode: Int32 = -1
  private static let nodeBytesForEachPoint = 8

  let columns: Columns
  /// The grid that the points are sorted by. No query may use a finer one.
  let finestGrid: Grid
  private var nodes: [Node] = []
  private var root = Quadtree.noNode

  init(columns: Columns, finestGrid: Grid) {
    self.columns = columns
    self.finestGrid = finestGrid
    // Only contrived points, which shed one at every depth, need a second round.
    var longestScan = 32
    repeat {
      nodes = []
      root = build(0..<columns.count, longestScan: longestScan).node
      longestScan *= 2
    } while nodes.count * MemoryLayout<Node>.stride > columns.count * Self.nodeBytesForEachPoint
    nodes = nodes.map { $0 }  // Gives back the spare capacity.
  }

  /// The bytes that the columns and nodes hold.
  var byteCount: Int {
    func bytes<Element>(_ array: [Element]) -> Int { array.capacity * MemoryLayout<Element>.stride }
    return bytes(nodes) + bytes(columns.spots) + bytes(columns.coordinates) + bytes(columns.values)
      + bytes(columns.tags)
  }

  /// Visits each occupied cell of a window once, in Morton order, with its column wrapped, its run
  /// of positions and its summary if one is stored.
  func forEachCell(in window: Window, _ visit: (Cell, Range<Int>, Summary?) -> Void) {
    walk(root, 0..<columns.count, in: window, visit)
  }

  private func walk(
    _ index: Int32, _ run: Range<Int>, in window: Window,
    _ visit: (Cell, Range<Int>, Summary?) -> Void
  ) {
    guard index != Self.noNode else { return walkPoints(run, in: window, visit) }
    let node = nodes[Int(index)]
    let cell = window.grid.cell(at: node.spot)
    guard node.depth < window.grid.depth else {
      if window.contains(cell) { visit(cell, run, node.summary) }
      return
    }
    let half = 1 &<< (window.grid.depth - Int(node.depth) - 1)
    var start = run.lowerBound
    for quadrant in 0..<4 {
      let end = Int(node.ends[quadrant])
      let corner = Cell(
        column: cell.column & -(2 * half) + (quadrant & 1) * half,
        row: cell.row & -(2 * half) + (quadrant >> 1) * half)
      if start < end && window.touches(corner, side: half) {
        walk(node.children[quadrant], start..<end, in: window, visit)
      }
      start = end
    }
  }

  private func walkPoints(
    _ run: Range<Int>, in window: Window, _ visit: (Cell, Range<Int>, Summary?) -> Void
  ) {
    var start = run.lowerBound
    while start < run.upperBound {
      let cell = window.grid.cell(at: columns.spots[start])
      var end = start + 1
      while end < run.upperBound && window.grid.cell(at: columns.spots[end]) == cell { end += 1 }
      if window.contains(cell) { visit(cell, start..<end, nil) }
      start = end
    }
  }

  private mutating func build(
    _ run: Range<Int>, longestScan: Int
  ) -> (node: Int32, summary: Summary) {
    guard run.count > longestScan else { return (Self.noNode, columns.summary(of: run)) }
    let (first, last) = (columns.spots[run.lowerBound], columns.spots[run.upperBound - 1])
    let depth = ((first.x ^ last.x) | (first.y ^ last.y)).leadingZeroBitCount
    var node = Node(spot: first, depth: Int32(depth))
    if depth >= finestGrid.depth {
      node.summary = columns.summary(of: run)
    } else {
      var start = run.lowerBound
      for quadrant in 0..<4 {
        let end = end(ofQuadrant: quadrant, below: depth, in: start..<run.upperBound)
        let child = build(start..<end, longestScan: longestScan)
        node.summary.add(child.summary)
        node.children[quadrant] = child.node
        node.ends[quadrant] = UInt32(end)
        start = end
      }
    }
    nodes.append(node)
    return (Int32(nodes.count - 1), node.summary)
  }

  private func end(ofQuadrant quadrant: Int, below depth: Int, in run: Range<Int>) -> Int {
    var (low, high) = (run.lowerBound, run.upperBound)
    while low < high {
      let middle = (low + high) / 2
      if columns.spots[middle].quadrant(below: depth) > quadrant {
        high = middle
      } else {
        low = middle + 1
      }
    }
    return low
  }
}
