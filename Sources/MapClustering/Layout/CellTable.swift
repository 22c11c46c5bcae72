/// Finds a group by its cell: with a slot for each cell of a screen-sized area, or else by hashing.
struct CellTable {
  /// What a key grows by from one row to the next.
  let stride: Int
  private let corner: Cell
  private var slots: [Int32]
  /// Zero where a key is its own slot.
  private let shift: Int

  init(_ groups: Neighbours.Groups, in area: Window) {
    corner = Cell(column: area.first.column - 1, row: area.first.row)
    stride = area.last.column - corner.column + 2
    let cells = stride * (area.last.row - corner.row + 2)
    shift = cells <= 4096 + 16 * groups.count ? 0 : (groups.count * 2 + 1).leadingZeroBitCount
    slots = Array(repeating: -1, count: shift == 0 ? cells : 1 << (Int.bitWidth - shift))
    for index in groups.indices {
      slots[slot(for: key(groups[index].cell), in: groups)] = Int32(truncatingIfNeeded: index)
    }
  }

  @inline(__always)
  func key(_ cell: Cell) -> Int {
    (cell.row &- corner.row) &* stride &+ cell.column &- corner.column
  }

  /// The group's index, or -1.
  @inline(__always)
  func group(withKey key: Int, in groups: Neighbours.Groups) -> Int32 {
    slots[slot(for: key, in: groups)]
  }

  /// The slot that holds a key, or else the free one where it belongs.
  @inline(__always)
  private func slot(for wanted: Int, in groups: Neighbours.Groups) -> Int {
    guard shift != 0 else { return wanted }
    var slot = Int((UInt(bitPattern: wanted) &* 0x9e37_79b9_7f4a_7c15) &>> UInt(shift))
    while slots[slot] >= 0 && key(groups[Int(slots[slot])].cell) != wanted {
      slot = (slot + 1) & (slots.count - 1)
    }
    return slot
  }
}
