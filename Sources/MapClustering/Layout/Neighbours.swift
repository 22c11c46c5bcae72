/// Every pair of groups in touching cells, sorted into eight rounds.
///
/// No group is in two pairs of one round, so the order within a round cannot matter.
struct Neighbours {
  /// Indices of two groups. The first is north of the second, or else west of it.
  typealias Pair = (first: Int32, second: Int32)

  /// One way to tile the grid with blocks of 2 x 2 cells: whether they start in odd columns, and
  /// whether in odd rows.
  struct Tiling {
    let column: Int
    let row: Int

    /// The round that holds the pairs which are side by side in a block.
    var across: Int { column & 1 }
    /// The round that holds the pairs which are one above the other in a block.
    var down: Int { 2 + row & 1 }
    /// The round that holds the pairs which are in opposite corners of a block.
    var diagonal: Int { 4 + column & 1 + 2 * (row & 1) }
  }

  static let rounds = 0..<8

  private var pairs: [Pair]
  private var counts = SIMD8<Int>()
  private let roundCapacity: Int

  init(_ groups: [Group]) {
    roundCapacity = groups.count / 2
    pairs = [Pair](repeating: (0, 0), count: Self.rounds.count * roundCapacity)
    let table = CellTable(groups)
    for index in groups.indices {
      let cell = groups[index].cell
      func link(east: Int, south: Int, in round: Int) {
        let neighbour = Cell(column: cell.column + east, row: cell.row + south)
        guard let other = table[neighbour] else { return }
        pairs[round * roundCapacity + counts[round]] = (Int32(index), other)
        counts[round] += 1
      }
      let tiling = Tiling(column: cell.column, row: cell.row)
      link(east: 1, south: 0, in: tiling.across)
      link(east: 0, south: 1, in: tiling.down)
      link(east: 1, south: 1, in: tiling.diagonal)
      link(east: -1, south: 1, in: Tiling(column: cell.column - 1, row: cell.row).diagonal)
    }
  }

  @inline(__always)
  func forEachPair(in round: Int, _ visit: (Int, Int) -> Void) {
    var index = round * roundCapacity
    let end = index + counts[round]
    while index < end {
      visit(Int(pairs[index].first), Int(pairs[index].second))
      index += 1
    }
  }
}

/// Finds a group by its cell. It probes an open table, several times faster than a `Dictionary`.
private struct CellTable {
  private var slots: [(key: Int, group: Int32)]
  private let shift: Int

  init(_ groups: [Group]) {
    shift = (groups.count * 2 + 1).leadingZeroBitCount
    slots = Array(repeating: (0, -1), count: 1 << (Int.bitWidth - shift))
    for index in groups.indices {
      let key = Self.key(groups[index].cell)
      slots[slot(for: key)] = (key, Int32(index))
    }
  }

  subscript(cell: Cell) -> Int32? {
    let group = slots[slot(for: Self.key(cell))].group
    return group < 0 ? nil : group
  }

  private static func key(_ cell: Cell) -> Int { cell.row &<< 32 &+ cell.column }

  /// The slot that holds a key, or else the free one where it belongs.
  private func slot(for key: Int) -> Int {
    var slot = Int((UInt(bitPattern: key) &* 0x9e37_79b9_7f4a_7c15) &>> UInt(shift))
    while slots[slot].group >= 0 && slots[slot].key != key { slot = (slot + 1) & (slots.count - 1) }
    return slot
  }
}
