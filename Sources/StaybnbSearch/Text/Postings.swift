import MapClustering

/// For each of some numbered things, such as words or places, the positions of the stays with it.
struct Postings {
  private var starts: [UInt32]
  private var positions: [UInt32]

  /// `keys` gives the numbers, each below `keyCount`, that a stay has. It takes the stay's offset,
  /// for which `positionAt` has the position.
  init<Keys: Sequence<UInt32>>(keyCount: Int, positionAt: [UInt32], keys: (Int) -> Keys) {
    var next = [UInt32](repeating: 0, count: keyCount + 1)
    for offset in positionAt.indices { for key in keys(offset) { next[Int(key) + 1] += 1 } }
    for key in 0..<keyCount { next[key + 1] += next[key] }
    starts = next
    positions = Array(repeating: 0, count: Int(next[keyCount]))
    for offset in positionAt.indices {
      for key in keys(offset) {
        positions[Int(next[Int(key)])] = positionAt[offset]
        next[Int(key)] += 1
      }
    }
  }

  func addStays(with key: Int, to set: inout PositionSet) {
    for position in positions[Int(starts[key])..<Int(starts[key + 1])] { set.insert(Int(position)) }
  }
}
