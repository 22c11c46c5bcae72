/// Which columns of a table hold which fields.
struct TableColumns {
  let header: TableHeader
  private(set) var positions: [TableField: [Int]] = [:]

  /// The operator's choices come first; `field` says what any other heading means.
  init(_ header: TableHeader, choices: [ColumnChoice], field: (String) -> TableField?) {
    self.header = header
    for choice in choices {
      guard let position = choice.position(in: header) else { continue }
      positions[choice.field, default: []].append(position)
    }
    let chosen = positions
    let taken = Set(chosen.values.joined())
    for (position, name) in header.names.enumerated() where !taken.contains(position) {
      guard let field = field(name), chosen[field] == nil else { continue }
      positions[field, default: []].append(position)
    }
    if chosen[.listing(.location)] == nil {
      positions[.listing(.location)]?.sort {
        TableField.breadth(of: header.names[$0]) < TableField.breadth(of: header.names[$1])
      }
    }
  }

  /// The fields without which no row is a stay, and which have no column.
  var missing: [ListingField] {
    [.pricePerNight, .latitude, .longitude].filter { positions[.listing($0)] == nil }
  }

  /// The named columns that hold no field, but for the row numbers that pandas and R add.
  var unknown: [Int] {
    let known = Set(positions.values.joined())
    return header.names.indices.filter { position in
      let isIndex = ["", "unnamed0", "index", "row"].contains(
        TableHeader.key(header.names[position]))
      return !known.contains(position) && !(position == 0 && isIndex)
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
