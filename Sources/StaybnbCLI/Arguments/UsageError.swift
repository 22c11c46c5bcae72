/// A mistake in the command line. It ends the program with status 2; any other error gives 1.
struct UsageError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) {
    self.description = description
  }

  /// Reports an unknown word, with the known one that was probably meant.
  init(unknown kind: String, _ word: String, known: [String]) {
    let ranked = known.map { (name: $0, distance: editDistance(word.lowercased(), $0)) }
    let letterCount = word.drop { $0 == "-" }.count
    let nearest = ranked.filter {
      $0.distance <= max(1, letterCount / 3) || $0.name.hasSuffix("-" + word.drop { $0 == "-" })
        || (letterCount > 1 && ($0.name.hasPrefix(word) || word.hasPrefix($0.name)))
    }.min { $0.distance < $1.distance }
    let hint = nearest.map { "; did you mean '\($0.name)'?" } ?? ""
    self.init("unknown \(kind) '\(word)'\(hint)")
  }
}

/// The fewest insertions, deletions, replacements and swaps of neighbours between two words.
func editDistance(_ first: String, _ second: String) -> Int {
  let (left, right) = (Array(first), Array(second))
  var (older, previous) = ([Int](), Array(0...right.count))
  for (row, letter) in left.enumerated() {
    var current = [row + 1]
    for (column, other) in right.enumerated() {
      let replacing = previous[column] + (letter == other ? 0 : 1)
      var cost = min(replacing, previous[column + 1] + 1, current[column] + 1)
      if row > 0, column > 0, letter == right[column - 1], left[row - 1] == other {
        cost = min(cost, older[column - 1] + 1)
      }
      current.append(cost)
    }
    (older, previous) = (previous, current)
  }
  return previous[right.count]
}
