/// The markers of a window at one level, under one filter.
///
/// Cells are no smaller than the footprint, so only groups in touching cells can collide. Each step
/// that settles them looks a fixed number of cells away. With that many cells as a margin, the
/// window's markers are the ones that laying out the whole world would give.
struct Layout {
  /// The tilings within whose blocks colliding groups merge, in turn. The first four bring every
  /// pair of neighbours together once; the rest catch collisions that merging has made.
  private static let tilings = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0), (1, 0), (1, 1)].map {
    Neighbours.Tiling(column: $0, row: $1)
  }

  /// Merging looks one cell away, and one more each time that the tiling shifts along an axis.
  /// Absorbing looks four columns and two rows away.
  private static let margin = (
    columns: 1 + zip(tilings, tilings.dropFirst()).filter { $0.column != $1.column }.count + 4,
    rows: 1 + zip(tilings, tilings.dropFirst()).filter { $0.row != $1.row }.count + 2
  )

  let window: Window
  let level: ZoomLevel
  let footprint: Footprint
  private(set) var groups: [Group] = []
  /// The footprint, and how far from a member merging may put a group, in ``GridPoint`` units.
  private let width: Int
  private let height: Int
  private let mergeReach: Int

  init(_ window: Window, of index: PointIndex, at level: ZoomLevel, matching filter: ClusterFilter)
  {
    self.window = window
    self.level = level
    footprint = index.footprint
    let unitsPerPoint = level.unitsPerPoint
    width = Int((footprint.width * unitsPerPoint).rounded(.up))
    height = Int((footprint.height * unitsPerPoint).rounded(.up))
    // Being absorbed can add one footprint more.
    mergeReach = Int(footprint.reach * unitsPerPoint) - max(width, height)

    gather(from: index.tree, matching: filter)
    guard groups.count > 1 else { return }
    let neighbours = Neighbours(groups)
    for tiling in Self.tilings {
      neighbours.forEachPair(in: tiling.across) { merge($0, $1) }
      neighbours.forEachPair(in: tiling.down) { merge($0, $1) }
      neighbours.forEachPair(in: tiling.diagonal) { merge($0, $1) }
    }
    absorbRemainingCollisions(among: neighbours)
  }

  /// Makes a group for each cell with a match. A world narrower than the window repeats.
  private mutating func gather(from tree: Quadtree, matching filter: ClusterFilter) {
    let area = window.widened(columns: Self.margin.columns, rows: Self.margin.rows)
    let matchesEverything = filter.matchesEverything
    var groups: [Group] = []
    groups.reserveCapacity(64)
    tree.forEachCell(in: area) { cell, run, stored in
      let summary =
        matchesEverything
        ? stored ?? tree.columns.summary(of: run) : tree.columns.summary(of: run, matching: filter)
      guard summary.count > 0 else { return }
      var copy = Cell(column: area.firstCopy(of: cell.column), row: cell.row)
      while copy.column <= area.last.column {
        groups.append(Group(cell: copy, run: run, summary: summary, grid: area.grid))
        copy.column += area.grid.size
      }
    }
    self.groups = groups
  }

  @inline(__always)
  private func collide(_ one: Int, _ other: Int) -> Bool {
    groups[one].absorber == nil && groups[other].absorber == nil
      && abs(groups[one].x - groups[other].x) <= width
      && abs(groups[one].y - groups[other].y) <= height
  }

  /// Joins two groups at their centre of mass, if they collide and no member would be left too far.
  @inline(__always)
  private mutating func merge(_ one: Int, _ other: Int) {
    guard collide(one, other) else { return }
    let (big, small) = groups[one].count >= groups[other].count ? (one, other) : (other, one)
    let total = groups[big].count + groups[small].count
    var x = groups[big].x + (groups[small].x - groups[big].x) * groups[small].count / total
    var y = groups[big].y + (groups[small].y - groups[big].y) * groups[small].count / total

    // Between diagonal neighbours the centre may fall in a third cell, where no group can go.
    let (grid, side) = (window.grid, window.grid.cellSide)
    let isInSmall = groups[small].cell == Cell(column: x >> (32 - grid.depth), row: y / side)
    let (kept, lost) = isInSmall ? (small, big) : (big, small)
    let cell = groups[kept].cell
    x = min(max(x, cell.column * side), (cell.column + 1) * side - 1)
    y = min(max(y, cell.row * side), (cell.row + 1) * side - 1)

    guard groups[big].reach(fromX: x, y: y, in: grid) < mergeReach,
      groups[small].reach(fromX: x, y: y, in: grid) < mergeReach
    else { return }
    absorb(lost, into: kept)
    (groups[kept].x, groups[kept].y) = (x, y)
  }

  /// Settles the few collisions that are left, for certain, because nothing moves any more.
  ///
  /// The four cells of a block have four ranks, so neighbours always differ. Rank by rank, a group
  /// that collides with a survivor of a lower rank is absorbed by it.
  private mutating func absorbRemainingCollisions(among neighbours: Neighbours) {
    func rank(_ group: Int) -> Int {
      groups[group].cell.column & 1 + 2 * (groups[group].cell.row & 1)
    }
    var collisions: [(order: (Int, Int, Int, Int), loser: Int, winner: Int)] = []
    for round in Neighbours.rounds {
      neighbours.forEachPair(in: round) { one, other in
        guard collide(one, other) else { return }
        let (winner, loser) = rank(one) < rank(other) ? (one, other) : (other, one)
        let cell = groups[winner].cell
        collisions.append(((rank(loser), rank(winner), cell.row, cell.column), loser, winner))
      }
    }
    for (_, loser, winner) in collisions.sorted(by: { $0.order < $1.order })
    where collide(loser, winner) {
      absorb(loser, into: winner)
    }
  }

  private mutating func absorb(_ lost: Int, into kept: Int) {
    groups[kept].add(groups[lost])
    groups[lost].absorber = kept
  }
}

extension ZoomLevel {
  /// The ``GridPoint`` units in one point on screen.
  var unitsPerPoint: Double { GridPoint.world / MercatorPoint.worldWidth(atZoom: Double(value)) }
}
