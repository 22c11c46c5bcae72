/// Why one row is skipped. The import goes on.
struct RowProblem: Error {
  /// The same words for every row with this fault, as the report groups by them.
  let reason: String
  let value: String?

  init(_ reason: String, value: String? = nil) {
    self.reason = reason
    self.value = value
  }

  /// One problem for all the faults of a row, so that the report counts the row once.
  init(all problems: [RowProblem]) {
    // One cell may hold both coordinates.
    var seen = Set<String>()
    let values = problems.compactMap(\.value).filter { seen.insert($0).inserted }
    reason = problems.map(\.reason).joined(separator: ", and ")
    value = values.isEmpty ? nil : values.joined(separator: ", ")
  }
}

/// What there is to say about the row being read. It reaches the report if the row is imported.
final class RowNotes {
  struct Note {
    let isDefault: Bool
    let message: String
    let value: String?
  }

  private(set) var all: [Note] = []

  /// A value was changed or left out.
  func warn(_ message: String, value: String? = nil) {
    add(Note(isDefault: false, message: message, value: value))
  }

  /// A missing value was filled in.
  func assume(_ message: String) {
    add(Note(isDefault: true, message: message, value: nil))
  }

  func clear() { all.removeAll(keepingCapacity: true) }

  private func add(_ note: Note) {
    if !all.contains(where: { $0.message == note.message }) { all.append(note) }
  }
}
