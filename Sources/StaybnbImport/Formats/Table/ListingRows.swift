import StaybnbCore

/// Reads the rows of any table of stays, as people type and save them.
final class ListingRows {
  private let columns: TableColumns
  private let options: TableOptions
  private let session: ImportSession
  private let dollarIsAnyCurrency: Bool
  private let fields: [(field: ListingField, positions: [Int])]
  private let amenityColumns: [AmenityColumn]
  /// The columns that nothing reads.
  let leftOut: [Int]
  private let currencyColumn: Int?
  private let pointColumn: (position: Int, isLongitudeFirst: Bool)?
  /// A table that `export` wrote has its text exactly as it is stored.
  private let isExport: Bool
  private var numbers: TableNumbers
  /// The currencies that headings name, until the first row has taken note of them.
  private var headings: [CurrencyMark]
  private var ratings = RatingScale()
  private var order = CoordinateOrder()

  init(
    _ columns: TableColumns, options: TableOptions, session: ImportSession,
    dollarIsAnyCurrency: Bool
  ) {
    (self.columns, self.options, self.session) = (columns, options, session)
    self.dollarIsAnyCurrency = dollarIsAnyCurrency
    fields = ListingField.allCases.compactMap { field in
      columns.positions[.listing(field)].map { (field, $0) }
    }
    headings = fields.filter { TableField.listing($0.field).isMoney }
      .compactMap { CurrencyMark.split(heading: columns.header.names[$0.positions[0]])?.mark }
    amenityColumns = columns.unknown.compactMap { AmenityColumn(columns.header.names[$0], at: $0) }
    let ticked = Set(amenityColumns.map(\.position))
    leftOut = columns.unknown.filter { !ticked.contains($0) }
    currencyColumn = columns.positions[.currency]?.first
    pointColumn = columns.positions[.coordinates]?.first.map { position in
      let key = TableHeader.key(columns.header.names[position])
      return (position, key.hasPrefix("lon") || key.hasPrefix("lng"))
    }
    isExport = columns[.guestsAssumed] != nil
    numbers = TableNumbers(chosen: options.decimalMark)
  }

  /// Saves each row. `start` gives what the format itself reads from it; the columns add the rest.
  func read(_ stream: ByteStream, start: (CSVRow) throws -> ListingRecord) throws {
    try columns.check(options.columns)
    let firstRows = try columns.header.firstRows(of: stream)
    numbers.learn(
      from: firstRows, amounts: columns.positions.filter(\.key.isMoney).flatMap(\.value),
      coordinates: [columns[.latitude], columns[.longitude]].compactMap { $0 })
    if let position = columns[.rating] {
      ratings = RatingScale(
        heading: columns.header.names[position], cells: firstRows.map { $0[position].trimmed })
    }
    try columns.header.readRows(from: stream, into: session, leavingOut: leftOut) { row in
      var record = try start(row)
      do {
        try columns.header.checkFormulas(in: row, leavingOut: leftOut)
        try fill(&record, from: row)
      } catch let problem as RowProblem {
        try session.skip(record, for: problem)
      }
      order.add(record, line: row.line, notes: session.notes)
      try session.save(record)
    }
    try order.check(advice: adviceOnSwapping)
    session.remember(columns.choices, for: columns.header)
  }

  private var adviceOnSwapping: String {
    guard let latitude = columns[.latitude], let longitude = columns[.longitude] else {
      return "exchange them, or name the column for their order: Lat/Lon or Lon/Lat"
    }
    return "pass --column latitude=\(longitude + 1) --column longitude=\(latitude + 1)"
  }

  /// Adds what the columns say.
  func fill(_ record: inout ListingRecord, from row: CSVRow) throws {
    while let mark = headings.popLast() { try note(mark, line: columns.header.line) }
    for (field, positions) in fields {
      try fill(field, of: &record, from: row, at: positions)
      if !record.has(field), positions.allSatisfy({ row.value(at: $0) == nil }) {
        record[field] = .null
      }
    }
    for column in amenityColumns { column.read(row, into: &record, notes: session.notes) }
    if !record.has(.id) {
      // A table of bookings has dates under Check-in.
      let positions = leftOut + [columns[.checkInTime], columns[.checkOutTime]].compactMap { $0 }
      record.otherCells = RepeatedRows.OtherCells(of: row, at: positions, under: columns.header)
    }
    if let pointColumn, let cell = row.value(at: pointColumn.position) {
      let point = TypedDegrees.pair(
        CSVText.unguarded(cell), isLongitudeFirst: pointColumn.isLongitudeFirst)
      record.set(.latitude, to: point?.latitude ?? cell)
      record.set(.longitude, to: point?.longitude ?? cell)
    }
    guard let text = currencyColumn.flatMap(row.value) else { return }
    try note(CurrencyMark(cell: text), line: row.line)
  }

  private func fill(
    _ field: ListingField, of record: inout ListingRecord, from row: CSVRow, at positions: [Int]
  ) throws {
    var cell: String? { row.value(at: positions[0]) }
    switch field {
    case .id: record.set(field, to: cell.map(numbers.id))
    case .latitude, .longitude:
      record.set(field, to: cell.map { TypedDegrees.plain($0, isLatitude: field == .latitude) })
    case .rating: record.set(field, to: cell.map { ratings.outOfFive($0, notes: session.notes) })
    case .title:
      let title = row[positions[0]]
      record.set(field, to: CSVText.unguarded(isExport ? title : title.trimmed.singleLine))
    case .location:
      var parts: [String] = []
      for case let part? in positions.map({ text(row, $0) }) where !parts.contains(part) {
        if !isExport, TypedDegrees.isPoint(part) {
          session.notes.warn("the location is a point, not a name, and was left out", value: part)
        } else {
          parts.append(part)
        }
      }
      if columns.chosen[.listing(field)] == nil, let own = record[field]?.text, !parts.isEmpty {
        parts = Place.levels(of: own).filter { !parts.contains($0) } + parts
      }
      if positions.contains(where: { row.value(at: $0) == nil }) { record.noteEmptyPart(of: field) }
      record.set(field, to: parts.isEmpty ? nil : parts.joined(separator: ", "))
    case .address:
      guard var address = text(row, positions[0]) else { return }
      if let postcode = self.cell(.postcode, in: row), !address.contains(postcode) {
        address += ", " + postcode
      }
      record.set(field, to: address)
    case .category:
      let name = text(row, positions[0])
      record.set(field, to: isExport ? name : name.flatMap(Vocabulary.category)?.rawValue ?? name)
      if name != nil { record.isCategoryRough = false }
    case .amenities, .photos, .photoColors:
      let lists = positions.compactMap { position in
        text(row, position).map {
          TypedList.items(in: $0, of: field, under: columns.header.names[position])
        }
      }
      if !lists.isEmpty { record[field] = .array(Array(lists.joined())) }
    case .reviews:
      guard let cell else { return }
      if let list = TypedList.json(cell), list.elements != nil {
        record[field] = list
      } else if columns[.reviewCount] == nil {
        record.set(.reviewCount, to: numbers.count(cell))
      } else {
        record.set(field, to: cell)
      }
    case .host: if let name = text(row, positions[0]) { record[field] = host(name, in: row) }
    case .rates:
      // A host's own column of that name may hold notes, such as "from £90".
      guard let cell else { return }
      if isExport || cell.utf8.contains(UInt8(ascii: "{")) { return record.set(field, to: cell) }
      session.notes.warn("rates is not a JSON object, and was left out", value: cell)
    case .photoCaptions:
      if let cell { record[field] = TypedList.json(cell) ?? .string(cell) }
    case .guestsAssumed, .isUnlisted:
      record[field] = cell.flatMap(Vocabulary.truth).map(JSONValue.bool)
    default: record.set(field, to: try plainValue(of: field, in: row, at: positions[0]))
    }
  }

  /// A cell that needs no more than what its kind of field does.
  private func plainValue(of field: ListingField, in row: CSVRow, at position: Int) throws
    -> String?
  {
    var cell: String? { row.value(at: position) }
    return switch field.kind {
    case .text, .custom: text(row, position)
    case .count: cell.map { numbers.count(TableNumbers.withoutUnit($0, of: field)) }
    case .measure: cell.map { TableNumbers.decimal(TableNumbers.withoutUnit($0, of: field)) }
    case .money where field != .pricePerNight && Self.isFree(cell): "0"
    case .money: try cell.map { try amount($0, line: row.line) }
    }
  }

  /// Leaving such a fee out would charge guests the catalogue's instead.
  private static func isFree(_ cell: String?) -> Bool {
    guard let cell, cell.utf8.first?.isLetter == true else { return false }
    return Vocabulary.isFree(cell)
  }

  private func text(_ row: CSVRow, _ position: Int) -> String? {
    let text = isExport ? row[position] : row.value(at: position)?.withLineFeeds
    return text.flatMap { $0.isEmpty ? nil : CSVText.unguarded($0) }
  }

  private func host(_ text: String, in row: CSVRow) -> JSONValue {
    if let object = TypedList.json(text), object["name"] != nil { return object }
    return InsideAirbnbCells.host(
      text, since: cell(.hostSince, in: row), isSuperhost: cell(.superhost, in: row))
  }

  private func cell(_ field: TableField, in row: CSVRow) -> String? {
    columns.positions[field]?.first.flatMap(row.value)
  }

  private func amount(_ cell: String, line: Int) throws -> String {
    let hasIdleSign = dollarIsAnyCurrency && cell.utf8.first == UInt8(ascii: "$")
    let cell = hasIdleSign ? String(cell.dropFirst()) : cell
    guard let (digits, mark) = CurrencyMark.split(amount: cell) else { return cell }
    if let mark { try note(mark, line: line) }
    return try numbers.amount(digits, sign: mark, line: line, notes: session.notes)
  }

  private func note(_ mark: CurrencyMark, line: Int) throws {
    if dollarIsAnyCurrency, mark.text == "$" { return }
    try session.noteCurrency(mark, line: line)
  }
}
