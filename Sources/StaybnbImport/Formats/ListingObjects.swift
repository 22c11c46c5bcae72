/// Imports JSON objects: listings, and GeoJSON features whose properties are listings.
final class ListingObjects {
  private let session: ImportSession
  private let properties: PropertyReader

  init(session: ImportSession) {
    self.session = session
    properties = PropertyReader(session: session)
  }

  /// Reads an array, with a row for each element.
  func readArray(from scanner: JSONScanner) throws {
    try scanner.readArray {
      let line = scanner.line
      let value = try scanner.value()
      try session.readRow(at: line) { try save(value, line: line) }
    }
  }

  func save(_ value: JSONValue, line: Int) throws {
    guard let members = value.members else { throw RowProblem("it is not a JSON object") }
    guard value.isFeature else {
      return try session.save(properties.record(from: members, line: line))
    }
    var record = try properties.record(
      from: value["properties"]?.members ?? [], line: line)
    record[.id] = record[.id] ?? value["id"]
    if let geometry = value["geometry"] {
      let type = geometry["type"]?.text
      guard type == "Point" else {
        try session.skip(record, for: RowProblem("the feature is not a point", value: type))
      }
      let position = geometry["coordinates"]?.elements ?? []
      (record[.longitude], record[.latitude]) = (position.first, position.dropFirst().first)
    }
    try session.save(record)
  }
}
