import StaybnbCore

/// Reads a JSON object's members as a listing, matching their names as a table's columns match.
final class PropertyReader {
  /// How objects with one list of names are read: as the rows of a table with that header.
  private struct Reading {
    let rows: ListingRows
    let insideAirbnb: InsideAirbnbListings?
    /// The field that each member gives, if any.
    let fields: [ListingField?]
    let unknown: [String]
  }

  /// As text, these may have a sign or any locale's marks.
  private static let localNumbers =
    ListingField.allCases.filter { TableField.listing($0).isMoney } + [.latitude, .longitude]

  private let session: ImportSession
  /// A file's objects have few different lists of names.
  private var readings: [[String]: Reading] = [:]

  init(session: ImportSession) {
    self.session = session
  }

  func record(from members: [JSONValue.Member], line: Int) throws -> ListingRecord {
    if let exact = try exactRecord(from: members, line: line) { return exact }
    let reading = try reading(for: members.map(\.name), line: line)
    let unknown = reading.unknown.joined(separator: ", ")
    if !unknown.isEmpty {
      session.notes.warn("a field is not known, and was left out", value: unknown)
    }
    let typed = zip(members, reading.fields).map { member, field in
      field.flatMap { Self.isTyped(member, as: $0, in: reading) ? $0 : nil }
    }
    let cells = zip(members, typed).map { $1 == nil ? $0.value.cell : "" }
    let row = CSVRow(line: line, texts: cells)
    var record = reading.insideAirbnb?.record(from: row) ?? ListingRecord()
    try reading.rows.fill(&record, from: row)
    for case (let member, let field?) in zip(members, typed) { record[field] = member.value }
    if !unknown.isEmpty, !reading.fields.contains(.pricePerNight) {
      let advice = "no field is known as the price; name it with --column price=FIELD"
      try session.skip(record, for: RowProblem(advice, value: unknown))
    }
    return record
  }

  /// A listing as `export` writes it, or nil where a name or a number needs reading as in a table.
  private func exactRecord(from members: [JSONValue.Member], line: Int) throws -> ListingRecord? {
    let currency = members.last { $0.name == "currency" }
    guard session.options.tables.columns.isEmpty,
      let record = ListingRecord(members.lazy.filter { $0.name != "currency" })
    else { return nil }
    for field in Self.localNumbers {
      if case .string = record[field] { return nil }
    }
    guard let currency else { return record }
    guard let mark = currency.value.text.flatMap(CurrencyMark.init) else { return nil }
    try session.noteCurrency(mark, line: line)
    return record
  }

  /// Whether the value means just what JSON says, with none of a cell's doubts.
  private static func isTyped(
    _ member: JSONValue.Member, as field: ListingField, in reading: Reading
  ) -> Bool {
    switch member.value {
    case _ where field == .rates: true
    case .array, .object: true
    case .number: TableField.listing(field).isMoney || field == .id
    case .string:
      reading.insideAirbnb == nil && member.name == field.name
        && [.id, .title, .description].contains(field)
    case .null, .bool: false
    }
  }

  private func reading(for names: [String], line: Int) throws -> Reading {
    if let known = readings[names] { return known }
    let options = session.options.tables
    // A feature's coordinates are not among its properties.
    let located = TableHeader(CSVRow(line: line, texts: names + ["latitude", "longitude"]))
    let insideAirbnb = InsideAirbnbListings(header: located, options: options)
    let columns = try insideAirbnb?.columns ?? ownColumns(named: names, line: line)
    var fields = names.map(ListingField.init(stringValue:))
    for case (.listing(let field), let positions) in columns.positions {
      for position in positions where position < fields.count { fields[position] = field }
    }
    let reading = Reading(
      rows: ListingRows(
        columns, options: options, session: session, dollarIsAnyCurrency: insideAirbnb != nil),
      insideAirbnb: insideAirbnb, fields: fields,
      unknown: insideAirbnb == nil ? columns.unknown.map { names[$0] } : [])
    if readings.count < 1000, names.count < 200 { readings[names] = reading }
    return reading
  }

  /// A field's own name goes before another word for it.
  private func ownColumns(named names: [String], line: Int) throws -> TableColumns {
    let given = Set(names)
    let header = TableHeader(CSVRow(line: line, texts: names))
    let columns = TableColumns(header, choices: session.options.tables.columns) { name in
      TableField(heading: name).flatMap { name == $0.name || !given.contains($0.name) ? $0 : nil }
    }
    try columns.check([])
    return columns
  }
}

extension JSONValue {
  /// The value as a table would hold it.
  fileprivate var cell: String {
    if case .bool(let flag) = self { flag.description } else { text ?? "" }
  }
}

extension CSVRow {
  fileprivate init(line: Int, texts: [String]) {
    var bytes: [UInt8] = []
    let cells = texts.map { text in
      defer { bytes += text.utf8 }
      return Cell(range: bytes.count..<bytes.count + text.utf8.count, isQuoted: false)
    }
    self.init(line: line, bytes: bytes[...], cells: cells)
  }
}
