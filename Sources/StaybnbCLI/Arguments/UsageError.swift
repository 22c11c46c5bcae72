import StaybnbCore

/// A mistake in the command line. It ends the program with status 2; any other error gives 1.
struct UsageError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) {
    self.description = description
  }

  /// Reports an unknown word, with the known one that was probably meant.
  init(unknown kind: String, _ word: String, known: [String]) {
    let hint = Self.nearest(to: word, among: known).map { "; did you mean '\($0)'?" } ?? ""
    self.init("unknown \(kind) '\(word)'\(hint)")
  }

  static func nearest(to word: String, among known: [String]) -> String? {
    let ranked = known.map { (name: $0, distance: word.lowercased().editDistance(to: $0)) }
    let letterCount = word.drop { $0 == "-" }.count
    return ranked.filter {
      $0.distance <= max(1, letterCount / 3) || $0.name.hasSuffix("-" + word.drop { $0 == "-" })
        || (letterCount > 1 && ($0.name.hasPrefix(word) || word.hasPrefix($0.name)))
    }.min { $0.distance < $1.distance }?.name
  }
}
