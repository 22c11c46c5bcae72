import StaybnbCore

/// Which columns of a table hold which fields.
struct TableColumns {
  let header: TableHeader
  private(set) var positions: [TableField: [Int]] = [:]
  /// Those of the positions that the host chose.
  let chosen: [TableField: [Int]]
  /// Columns that a format reads in its own way.
  var alsoRead = Set<Int>()

  /// The operator's choices come first; `field` says what any other heading means.
  init(_ header: TableHeader, choices: [ColumnChoice], field: (String) -> TableField?) {
    self.header = header
    for choice in choices {
      guard let position = choice.position(in: header) else { continue }
      positions[choice.field, default: []].append(position)
    }
    chosen = positions
    let taken = Set(chosen.values.joined())
    for (position, name) in header.names.enumerated() where !taken.contains(position) {
      guard let field = field(name), chosen[field] == nil else { continue }
      positions[field, default: []].append(position)
    }
    for (field, rivals) in positions where !field.takesSeveral && chosen[field] == nil {
      let vagueness = rivals.map { Heading(header.names[$0])?.vagueness ?? 0 }
      let best = zip(rivals, vagueness).filter { $1 == vagueness.min() }.map(\.0)
      // Two guesses at a lesser field are no reason to stop. The report names the other.
      let isMinor = !field.isMoney && !field.isPoint && field != .listing(.id)
      positions[field] = isMinor && vagueness.allSatisfy { $0 > 1 } ? [best[0]] : best
    }
    // R calls its row numbers X, so that is a longitude only beside a Y.
    if chosen[.listing(.longitude)] == nil, self[.longitude] == header["x"], header["y"] == nil {
      positions[.listing(.longitude)] = nil
    }
    if chosen[.coordinates] != nil {
      (positions[.listing(.latitude)], positions[.listing(.longitude)]) = (nil, nil)
    } else if self[.latitude] != nil, self[.longitude] != nil {
      positions[.coordinates] = nil
    }
    if chosen[.listing(.location)] == nil {
      let breadth = { (position: Int) in Heading(header.names[position])?.breadth ?? -1 }
      positions[.listing(.location)]?.sort { breadth($0) < breadth($1) }
    }
    for field in positions.keys {
      if let parent = field.parent, self[parent] == nil { positions[field] = nil }
    }
  }

  /// The fields without which no row is a stay, and which have no column.
  var missing: [ListingField] {
    let point: [ListingField] = positions[.coordinates] == nil ? [.latitude, .longitude] : []
    return ([.pricePerNight] + point).filter { self[$0] == nil }
  }

  /// The named columns that hold no field, but for the row numbers that programs add.
  var unknown: [Int] { header.columns(besides: alsoRead.union(positions.values.joined())) }

  /// The host's choices, in a form that holds for the next table with these headings.
  var choices: [ColumnChoice] {
    TableField.all.flatMap { field in
      chosen[field, default: []].map { ColumnChoice(field, at: $0, in: header) }
    }
  }

  subscript(field: ListingField) -> Int? { positions[.listing(field)]?.first }

  /// Throws where a chosen column is not there, or two columns claim one field.
  func check(_ choices: [ColumnChoice]) throws {
    if let lost = choices.first(where: { $0.position(in: header) == nil }) {
      throw ReadError("--column names '\(lost.column)', which is not a column", line: header.line)
    }
    for field in TableField.all where !field.takesSeveral {
      guard let rivals = positions[field], rivals.count > 1 else { continue }
      let (first, second) = (rivals[0], rivals[1])
      throw ReadError(
        "columns \(first + 1) (\(header.label(first))) and \(second + 1) (\(header.label(second))) "
          + "both give \(field.name); choose one, as in --column \(field.name)=\(first + 1)",
        line: header.line)
    }
  }
}
