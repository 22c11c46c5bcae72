/// What the rows of a format are.
enum RowKind {
  case listings, reviews, nights, seasons, outlines
}

/// How the rows of one kind fared.
package struct RowTally: Equatable, Sendable, Encodable {
  package private(set) var read = 0
  package private(set) var imported = 0
  package private(set) var skipped = 0
  /// Why rows were skipped.
  package private(set) var reasons: [Finding] = []

  mutating func countImported() {
    read += 1
    imported += 1
  }

  mutating func countSkipped(_ reason: String, at example: @autoclosure () -> Finding.Example) {
    read += 1
    skipped += 1
    reasons.add(reason, at: example())
  }
}
