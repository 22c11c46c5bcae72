/// A marker in the making. It starts as the matching points of one cell, and never leaves that cell.
struct Group {
  let cell: Cell
  /// The positions of the cell's own points, matching or not.
  let run: Range<Int>
  /// Where it is drawn, in the units of ``GridPoint``. Like a column, `x` counts on past 180.
  var x: Int
  var y: Int
  /// Its members. Across longitude 180, `west` is greater than `east`.
  private(set) var summary: Summary
  /// The corners of the rectangle of cells that its members come from.
  private(set) var first: Cell
  private(set) var last: Cell
  /// The group that has taken it in, if any.
  var absorber: Int?

  /// Makes the group of a cell, at its points' centre of mass.
  init(cell: Cell, run: Range<Int>, summary: Summary, grid: Grid) {
    self.cell = cell
    self.run = run
    self.summary = summary
    (first, last) = (cell, cell)
    x = Int(summary.sumX / UInt64(summary.count))
    y = Int(summary.sumY / UInt64(summary.count))
    if summary.count >= 12 { scatter(in: grid) }
    x += (cell.column - grid.wrap(cell.column)) * grid.cellSide
  }

  var count: Int { Int(summary.count) }

  /// Takes in the members of another group, without moving.
  mutating func add(_ other: Group) {
    let isWestmost = (first.column, summary.west) < (other.first.column, other.summary.west)
    let isEastmost = (last.column, summary.east) > (other.last.column, other.summary.east)
    let west = isWestmost ? summary.west : other.summary.west
    let east = isEastmost ? summary.east : other.summary.east
    summary.add(other.summary)
    (summary.west, summary.east) = (west, east)
    first = Cell(
      column: min(first.column, other.first.column), row: min(first.row, other.first.row))
    last = Cell(column: max(last.column, other.last.column), row: max(last.row, other.last.row))
  }

  /// The furthest that a member can be from a place, on either axis.
  func reach(fromX x: Int, y: Int, in grid: Grid) -> Int {
    let side = grid.cellSide
    return max(
      max(x - first.column * side, (last.column + 1) * side - 1 - x),
      max(y - first.row * side, (last.row + 1) * side - 1 - y))
  }

  /// An evenly filled cell has its centre of mass in the middle, and a town of such cells would
  /// show the grid. This moves their groups by up to a fifth of a cell, fixed for each cell.
  private mutating func scatter(in grid: Grid) {
    let side = grid.cellSide
    guard abs(x & (side - 1) - side / 2) < side / 8, abs(y & (side - 1) - side / 2) < side / 8
    else { return }
    func moved(_ place: Int, from low: UInt32, to high: UInt32, seed: Int) -> Int {
      var noise = UInt64(seed &<< 32 | cell.row) &* 0x9e37_79b9_7f4a_7c15
      noise = (noise ^ noise &>> 32) &* 0xd6e8_feb8_6659_fd93
      let spareWidth = max(0, Int(high - low) - side / 2)
      let step = spareWidth * 2 / 5 * Int(Int8(truncatingIfNeeded: noise &>> 56)) / 128
      return min(max(place + step, Int(low)), Int(high))
    }
    let column = grid.wrap(cell.column)
    let (left, right) = (GridPoint.x(longitude: summary.west), GridPoint.x(longitude: summary.east))
    x = moved(x, from: left, to: right, seed: column + grid.size)
    // The two cells of a block's row move up or down alike, or merging would cancel it out.
    y = moved(y, from: summary.top, to: summary.bottom, seed: column / 2)
  }
}
