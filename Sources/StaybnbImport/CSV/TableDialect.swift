/// How a table parts its cells.
struct TableDialect {
  var delimiter = UInt8.comma
  /// Whether spaces follow each delimiter, so that a quote after them opens a cell.
  var isPadded = false
  /// Whether it is a workbook's sheet, whose rows end at their last cell, and count as one line each.
  var isSheet = false

  /// The dialects that a table which starts like this may have. Excel's `sep=` line settles it.
  static func candidates(for start: ArraySlice<UInt8>) -> [TableDialect] {
    let line = Array(start.prefix(8).filter { $0 != .quote })
    let isDeclared = line.count > 4 && String(utf8: line.prefix(4)).lowercased() == "sep="
    return (isDeclared ? [line[4]] : Array(",;\t|".utf8)).map { TableDialect(delimiter: $0) }
  }
}
