import Foundation
import StaybnbCore

/// Says what a file is that no format recognises, and what to do about it.
enum UnknownFormat {
  private static let saveAsCSV = "choose File > Save As, then CSV UTF-8, and import that"

  /// Workbooks are zip archives, which the names of their first members give away.
  private static let zipMembers = [
    ("opendocument.spreadsheet", "it is an OpenDocument workbook; \(saveAsCSV)"),
    ("xl/", "it is an Excel workbook; \(saveAsCSV)"),
    (".iwa", "it is a Numbers document; choose File > Export To > CSV, and import that"),
  ]

  static func explanation(for sample: FileSample) -> String {
    if sample.bytes.starts(with: [0x50, 0x4B, 3, 4]) {
      return zipMembers.first { sample.bytes.firstRange(of: Array($0.0.utf8)) != nil }?.1
        ?? "it is a zip archive; unpack it and import its files, or if it is a workbook, \(saveAsCSV)"
    }
    if sample.bytes.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) {
      return "it is an Excel workbook; \(saveAsCSV)"
    }
    if sample.bytes.contains(0) { return "it is not text in UTF-8, UTF-16 or Windows-1252" }
    switch sample.opening {
    case nil: return "it is empty"
    case "<": return "it is a web page or XML, not a catalogue"
    default: return seasonsExplanation(for: sample) ?? tableExplanation(for: sample)
    }
  }

  /// For JSON that pandas wrote by column, by index or split, which would pass for one listing.
  static func dataFrameExplanation(for sample: FileSample) -> String? {
    guard sample.opening == "{" else { return nil }
    let start = String(utf8: sample.bytes.prefix(400).filter { !$0.isBlank })
    let forms = #"^\{("[^"]*":\{"\d+":|"\d+":\{|"columns":\[")"#
    guard start.range(of: forms, options: .regularExpression) != nil else { return nil }
    return "its JSON is not a list of stays; from pandas, save it with to_json(orient=\"records\")"
  }

  private static func seasonsExplanation(for sample: FileSample) -> String? {
    guard let columns = SeasonColumns.likeliest(in: sample) else { return nil }
    let header = columns.header
    return "it looks like a table of seasons, but its header row (line \(header.line): "
      + "\(header.labels(Array(header.names.indices)))) lacks "
      + Wording.list(columns.missing.map { "\($0)" })
      + "; head the columns Stay, From, Until and Price"
  }

  private static func tableExplanation(for sample: FileSample) -> String {
    guard let columns = OwnListings.likeliestColumns(in: sample) else {
      return "it is neither a table nor JSON"
    }
    let header = columns.header
    let hasNumbers = header.names.contains { Double(TableNumbers.decimal($0))?.isFinite == true }
    if hasNumbers, columns.positions.count < 2 {
      return "it has no header row; add a first row that names the columns"
    }
    let missing = columns.missing.map { $0 == .pricePerNight ? "price" : $0.name }
    let names = header.names.indices.prefix(20).map(header.label).joined(separator: ", ")
    let hasNoPoint = columns[.latitude] == nil && columns[.longitude] == nil
    let onePoint =
      ", or --column coordinates=COLUMN where one holds both (addresses are not looked up)"
    return
      "its header row (line \(header.line): \(names)) lacks \(missing.joined(separator: ", ")); "
      + "say where with " + missing.map { "--column \($0)=COLUMN" }.joined(separator: " ")
      + (hasNoPoint ? onePoint : "")
  }
}
