extension String {
  /// The fewest insertions, deletions, replacements and swaps of neighbours that make one word the other.
  package func editDistance(to word: String) -> Int {
    let (left, right) = (Array(self), Array(word))
    var (older, previous) = ([Int](), Array(0...right.count))
    for (row, letter) in left.enumerated() {
      var current = [row + 1]
      for (column, other) in right.enumerated() {
        let replacing = previous[column] + (letter == other ? 0 : 1)
        var cost = Swift.min(replacing, previous[column + 1] + 1, current[column] + 1)
        if row > 0, column > 0, letter == right[column - 1], left[row - 1] == other {
          cost = Swift.min(cost, older[column - 1] + 1)
        }
        current.append(cost)
      }
      (older, previous) = (previous, current)
    }
    return previous[right.count]
  }
}
