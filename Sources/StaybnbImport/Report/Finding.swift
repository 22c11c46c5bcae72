import StaybnbCore

/// One remark, and the rows that it holds for.
package struct Finding: Equatable, Sendable, Encodable {
  package struct Example: Equatable, Sendable, Encodable {
    package let file: String
    package let line: Int
    /// The start of the value at fault, without control characters.
    package let value: String?

    init(file: String, line: Int, value: String?) {
      self.file = file
      self.line = line
      self.value = value.map(Self.shortened)
    }

    static func shortened(_ text: String) -> String {
      let start = text.unicodeScalars.prefix(40).map {
        $0.properties.generalCategory == .control ? " " : $0
      }
      return String(String.UnicodeScalarView(start))
        + (text.unicodeScalars.dropFirst(40).isEmpty ? "" : "…")
    }
  }

  package let message: String
  package fileprivate(set) var count = 0
  /// The first three rows.
  package fileprivate(set) var examples: [Example] = []

  /// Whether it is about the columns of a file, and so holds for all its rows.
  fileprivate var isOfHeader = false

  private enum CodingKeys: CodingKey {
    case message, count, examples
  }

  /// Such as `2 rows: the price is zero (line 4; line 9)`.
  package func summary(namingFiles: Bool) -> String {
    let places = examples.map { example in
      (namingFiles ? "\(example.file) " : "") + "line \(example.line)"
        + (example.value.map { ": \($0)" } ?? "")
    }
    let more = count > examples.count && !isOfHeader ? ["…"] : []
    return "\(Wording.count(count, "row")): \(message) (\((places + more).joined(separator: "; ")))"
  }
}

extension [Finding] {
  /// Adds a remark on the columns of a file that has this many rows.
  mutating func add(_ message: String, rows: Int, header: Finding.Example) {
    append(Finding(message: message, count: rows, examples: [header], isOfHeader: true))
  }

  /// Counts one more row, and keeps the commonest findings first.
  mutating func add(_ message: String, at example: @autoclosure () -> Finding.Example) {
    var index = firstIndex { $0.message == message } ?? count
    if index == count { append(Finding(message: message)) }
    self[index].count += 1
    if self[index].examples.count < 3 { self[index].examples.append(example()) }
    while index > 0, self[index].count > self[index - 1].count {
      swapAt(index, index - 1)
      index -= 1
    }
  }
}
