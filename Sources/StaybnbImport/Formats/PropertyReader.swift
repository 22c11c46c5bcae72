import StaybnbCore

/// Reads a JSON object's members as a listing, matching their names as a table's columns match.
final class PropertyReader {
  /// How objects with one list of names are read: as the rows of a table with that header.
  private struct Reading {
    let rows: ListingRows
    let insideAirbnb: InsideAirbnbListings?
    /// The field that each member gives, if any.
    let fields: [ListingField?]
    let leftOut: [String]
    let hasPrice: Bool
    /// The member that holds both coordinates.
    let point: Int?
  }

  /// As text, these may have a sign or any locale's marks.
  private static let localNumbers =
    ListingField.allCases.filter { TableField.listing($0).isMoney } + [.latitude, .longitude]

  private static let objectFields: [ListingField] = [.host, .rates, .amenities, .photoCaptions]

  private let session: ImportSession
  /// A file's objects have few different lists of names.
  private var readings: [[String]: Reading] = [:]
  /// The first object's names stand for the file's, where choices are remembered.
  private var first: TableHeader?
  private var choices: [ColumnChoice] = []
  /// The choices that some object has a member for.
  private var usedChoices = Set<String>()
  /// The names that were left out, in the order in which they came, and the first line with one.
  private var leftOut: (names: [String], seen: Set<String>, line: Int?) = ([], [], nil)
  private var isWhole: [String: Bool] = [:]

  init(session: ImportSession) {
    self.session = session
  }

  /// An object's names, with every inner object's as dotted paths.
  static func header(of members: [JSONValue.Member], line: Int) -> TableHeader {
    let names = JSONValue.flattened(members, chosen: []) { _ in false }.map(\.name)
    return TableHeader(CSVRow(line: line, texts: names))
  }

  /// `geometry` is the type of the shape, where the members are a feature's properties.
  func record(from nested: [JSONValue.Member], line: Int, geometry: String? = nil) throws
    -> ListingRecord
  {
    if first == nil {
      let header = Self.header(of: nested, line: line)
      (first, choices) = (header, session.options.tables.choices(for: header))
    }
    if let exact = try exactRecord(from: nested, line: line) { return exact }
    let members = JSONValue.flattened(nested, chosen: choices.map(\.column), isWhole: takesObject)
    guard members.count < ReadLimits.columns else { throw ReadLimits.tooManyColumns(line: line) }
    let reading = try reading(for: members.map(\.name), line: line)
    let typed = zip(members, reading.fields).map { member, field in
      field.flatMap { Self.isTyped(member, as: $0, in: reading) ? $0 : nil }
    }
    let cells = zip(members, typed).map { $1 == nil ? $0.value.cell : "" }
    let row = CSVRow(line: line, texts: cells)
    var record = try reading.insideAirbnb?.record(from: row, in: session) ?? ListingRecord()
    try reading.rows.fill(&record, from: row)
    for case (let member, let field?) in zip(members, typed) { record[field] = member.value }
    if record[.rates]?.elements != nil {
      record[.rates] = nil
      session.notes.warn("rates is another program's list, and was left out")
    }
    if !record.has(.latitude), geometry == nil, let list = reading.point.map({ members[$0] }),
      list.value.elements != nil
    {
      let advice =
        "a list of coordinates may be in either order; say which, as in "
        + "--column lon=\(list.name).0 --column lat=\(list.name).1"
      try session.skip(record, for: RowProblem(advice))
    }
    // A line or an area has no price either, but that is not the cause.
    if [nil, "Point", "MultiPoint"].contains(geometry), !reading.hasPrice, !reading.leftOut.isEmpty
    {
      let advice = "no field is known as the price; name it with --column price=FIELD"
      try session.skip(
        record, for: RowProblem(advice, value: reading.leftOut.joined(separator: ", ")))
    }
    return record
  }

  /// Reports what was left out of any object, and remembers the host's choices.
  func finish() {
    if let line = leftOut.line { session.noteLeftOut(leftOut.names, line: line) }
    guard let first else { return }
    session.remember(choices.filter { usedChoices.contains($0.text) }, for: first)
    for choice in choices where !usedChoices.contains(choice.text) {
      session.warnOfFile("--column names '\(choice.column)', which no object has", line: first.line)
    }
  }

  /// Whether the member at a path is a field whose value may be an object.
  private func takesObject(_ path: String) -> Bool {
    if let known = isWhole[path] { return known }
    let field = choices.first { $0.column == path }?.field ?? TableField(heading: path)
    let isObject = Self.objectFields.map(TableField.listing).contains { $0 == field }
    if isWhole.count < 1000 { isWhole[path] = isObject }
    return isObject
  }

  /// A listing as `export` writes it, or nil where a name or a number needs reading as in a table.
  private func exactRecord(from members: [JSONValue.Member], line: Int) throws -> ListingRecord? {
    let currency = members.last { $0.name == "currency" }
    guard choices.isEmpty,
      let record = ListingRecord(members.lazy.filter { $0.name != "currency" })
    else { return nil }
    for member in members where member.value.members != nil {
      guard Self.objectFields.contains(where: { $0.name == member.name }) else { return nil }
    }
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
        && [.id, .title, .description, .category].contains(field)
    case .null, .bool: false
    }
  }

  private func reading(for names: [String], line: Int) throws -> Reading {
    if let known = readings[names] { return known }
    let options = session.options.tables
    // A feature's coordinates are not among its properties.
    let located = TableHeader(CSVRow(line: line, texts: names + ["latitude", "longitude"]))
    let insideAirbnb = InsideAirbnbListings(header: located, options: options, choices: choices)
    let columns = try insideAirbnb?.columns ?? ownColumns(named: names, line: line)
    var fields = names.map(ListingField.init(stringValue:))
    for case (.listing(let field), let positions) in columns.positions {
      for position in positions where position < fields.count { fields[position] = field }
    }
    let rows = ListingRows(
      columns, options: options, session: session, dollarIsAnyCurrency: insideAirbnb != nil)
    let reading = Reading(
      rows: rows, insideAirbnb: insideAirbnb, fields: fields,
      leftOut: rows.leftOut.filter { $0 < names.count }.map(columns.header.label),
      hasPrice: fields.contains(.pricePerNight), point: columns.positions[.coordinates]?.first)
    usedChoices.formUnion(choices.filter { $0.position(in: columns.header) != nil }.map(\.text))
    for name in reading.leftOut where leftOut.seen.count < ReadLimits.columns {
      if leftOut.seen.insert(name).inserted { leftOut.names.append(name) }
      leftOut.line = leftOut.line ?? line
    }
    if readings.count < 1000, names.count < 200 { readings[names] = reading }
    return reading
  }

  /// A field's own name goes before another word for it.
  private func ownColumns(named names: [String], line: Int) throws -> TableColumns {
    let given = Set(names)
    let header = TableHeader(CSVRow(line: line, texts: names))
    let columns = TableColumns(header, choices: choices) { name in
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
