/// What the operator says about tables, where their cells leave doubt.
package struct TableOptions: Sendable {
  package var columns: [ColumnChoice]
  /// How to read an amount such as `1.250`.
  package var decimalMark: DecimalMark?
  /// How to read a date such as `01/07/2027`.
  package var dateOrder: DateOrder?
  /// The sheets of a workbook to read, by name or by number from 1.
  package var sheets: [String] = []
  /// Whether to drop the columns that were chosen for such headings before.
  package var forgetsColumns = false
  /// Whether a row with no coordinates becomes a draft. Otherwise it is skipped.
  package var keepsDrafts = false
  /// Earlier choices, by a header's signature.
  var remembered: [String: [String]] = [:]

  package init(
    columns: [ColumnChoice] = [], decimalMark: DecimalMark? = nil, dateOrder: DateOrder? = nil
  ) {
    self.columns = columns
    self.decimalMark = decimalMark
    self.dateOrder = dateOrder
  }

  /// The earlier choices for these headings that the present ones do not overrule.
  func rememberedChoices(for header: TableHeader) -> [ColumnChoice] {
    guard !remembered.isEmpty, !forgetsColumns else { return [] }
    return remembered[header.signature, default: []].compactMap(ColumnChoice.init).filter { old in
      !columns.contains { new in
        let isOtherPoint =
          old.field.isPoint && new.field.isPoint
          && [old.field, new.field].contains(.coordinates)
        return new.field == old.field || isOtherPoint
          || new.position(in: header) == old.position(in: header)
      }
    }
  }

  /// The choices that were made for other headings and would fit these, where none were for these.
  func lapsedChoices(for header: TableHeader) -> [String] {
    guard !remembered.isEmpty, columns.isEmpty, !forgetsColumns, remembered[header.signature] == nil
    else { return [] }
    let fitting = remembered.values.filter { texts in
      texts.allSatisfy { ColumnChoice($0).flatMap { header[$0.column] } != nil }
    }
    return Set(fitting.joined()).sorted()
  }

  func choices(for header: TableHeader) -> [ColumnChoice] {
    columns + rememberedChoices(for: header)
  }
}

/// What parts a number's whole from its fraction.
package enum DecimalMark: String, CaseIterable, Sendable {
  case point, comma
}

/// Which of a date's first two numbers is the month.
package enum DateOrder: String, CaseIterable, Sendable {
  case dayFirst = "day-first"
  case monthFirst = "month-first"
}

/// The column that holds a field, written `FIELD=COLUMN`.
package struct ColumnChoice: Sendable {
  package static let expectedText =
    "FIELD=COLUMN, where FIELD is one of " + TableField.all.map(\.name).joined(separator: ", ")

  let field: TableField
  /// The column's name, or its number from 1.
  let column: String

  package init?(_ text: String) {
    let parts = text.split(separator: "=", maxSplits: 1).map { String($0).trimmed }
    guard parts.count == 2, let field = TableField(heading: parts[0]) else { return nil }
    (self.field, column) = (field, parts[1])
  }

  /// The choice of a column by its name, so that it holds when columns move, or by its number where
  /// the name is not its alone.
  init(_ field: TableField, at position: Int, in header: TableHeader) {
    let name = header.names[position].singleLine
    self.field = field
    column = !name.isEmpty && header[name] == position ? name : "\(position + 1)"
  }

  var text: String { "\(field.name)=\(column)" }

  func position(in header: TableHeader) -> Int? {
    header.names.firstIndex(of: column) ?? header[column]
      ?? Int(column).flatMap { $0 > 0 && $0 <= header.names.count ? $0 - 1 : nil }
  }
}
