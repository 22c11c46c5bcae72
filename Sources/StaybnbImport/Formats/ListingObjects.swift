/// Imports JSON objects: listings, and GeoJSON features whose properties are listings.
final class ListingObjects {
  private let session: ImportSession
  private let properties: PropertyReader
  private var order = CoordinateOrder()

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

  /// Takes note of a member that stands beside a list of stays, and so holds for them all.
  func note(_ name: String, _ value: JSONValue, line: Int) throws {
    guard TableField(heading: name) == .currency, let text = value.text else { return }
    guard let mark = CurrencyMark(text) else { throw ReadError(CurrencyMark.unknown, line: line) }
    try session.noteCurrency(mark, line: line)
  }

  func save(_ value: JSONValue, line: Int) throws {
    guard let members = value.members else { throw RowProblem("it is not a JSON object") }
    let record =
      try value.isFeature
      ? record(ofFeature: value, line: line) : properties.record(from: members, line: line)
    order.add(record, line: line, notes: session.notes)
    try session.save(record)
  }

  /// Throws for what only all the objects together show. Each names its own coordinates, so one
  /// odd object says nothing of the rest.
  func finish() throws {
    properties.finish()
    try order.check(
      fewestRows: 2, advice: "exchange them; a GeoJSON point is [longitude, latitude]")
  }

  private func record(ofFeature feature: JSONValue, line: Int) throws -> ListingRecord {
    let type = feature["geometry"]?["type"]?.text
    var record = try properties.record(
      from: feature["properties"]?.members ?? [], line: line,
      geometry: type)
    record[.id] = record[.id] ?? feature["id"]
    guard let geometry = feature["geometry"] else { return record }
    var position = geometry["coordinates"]?.elements ?? []
    // A map program may save every point of a layer as a MultiPoint.
    if type == "MultiPoint", position.count == 1 {
      position = position[0].elements ?? []
    } else if type != "Point" {
      try session.skip(record, for: RowProblem("the feature is not a point", value: type))
    }
    (record[.longitude], record[.latitude]) = (position.first, position.dropFirst().first)
    if let metres = record[.latitude]?.text, abs(Double(metres) ?? 0) > 1000 {
      let advice = "the point is not in degrees; save the file in WGS 84 (EPSG:4326)"
      try session.skip(record, for: RowProblem(advice, value: metres))
    }
    return record
  }
}
