import Foundation
import StaybnbCore

/// Says what a file is that no format recognises, and what to do about it.
enum UnknownFormat {
  private static let saveAsWorkbook = "choose File > Save As, then .xlsx, and import that"
  private static let convertKML =
    "convert it to GeoJSON, as with 'ogr2ogr stays.geojson FILE', or export it as CSV"

  /// The names of a zip archive's first members give away what it is.
  private static let zipMembers = [
    ("opendocument.spreadsheet", "it is an OpenDocument workbook; \(saveAsWorkbook)"),
    ("workbook.bin", "it is a binary Excel workbook; \(saveAsWorkbook)"),
    ("xl/", ZipArchive.damaged.cause),
    (".iwa", "it is a Numbers document; choose File > Export To > Excel, and import that"),
    (".kml", "it is a KMZ map; \(convertKML)"),
  ]

  /// For a zip archive that did not open as a workbook.
  static func explanation(forZip start: [UInt8]) -> String {
    zipMembers.first { start.firstRange(of: Array($0.0.utf8)) != nil }?.1
      ?? "it is a zip archive and no whole .xlsx workbook; unpack it and import its files"
  }

  static func explanation(for sample: FileSample) -> String {
    if sample.bytes.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) {
      return "it is an old Excel workbook, or has a password; \(saveAsWorkbook)"
    }
    if sample.bytes.contains(0) { return "it is not text in UTF-8, UTF-16 or Windows-1252" }
    switch sample.opening {
    case nil: return "it is empty"
    case "<" where sample.bytes.firstRange(of: Array("<kml".utf8)) != nil:
      return "it is a KML map; \(convertKML)"
    case "<": return "it is a web page or XML, not a catalogue"
    default: return seasonsExplanation(for: sample) ?? tableExplanation(for: sample)
    }
  }

  /// For JSON that no format should be tried on, since it would blame the wrong thing.
  static func jsonExplanation(for sample: FileSample) -> String? {
    dataFrameExplanation(for: sample) ?? scriptExplanation(for: sample)
  }

  /// For a list or a collection that follows `var stays =`, a comment or a call's name.
  private static func scriptExplanation(for sample: FileSample) -> String? {
    let start = String(utf8: sample.bytes.prefix(2000))
    let json = #"\[\s*\{\s*"[^"]+"\s*:|\{\s*"(type"\s*:\s*"Feature|features"\s*:)"#
    guard let bracket = start.firstIndex(where: { $0 == "{" || $0 == "[" }),
      start[bracket...].range(of: "^(\(json))", options: .regularExpression) != nil,
      case let before = String(start[..<bracket]).singleLine.trimmed, !before.isEmpty,
      OwnListings(sample) == nil,
      // Features on lines of their own are read, and the text above them is skipped.
      JSONLinesListings(sample) == nil || start.contains(#""features""#) || start[bracket] == "["
    else { return nil }
    return
      "it has text before its JSON (\(before.prefix(40))); delete that text, and any after the "
      + "last bracket"
  }

  /// For JSON that pandas wrote by column, by index or split, which would pass for one listing.
  private static func dataFrameExplanation(for sample: FileSample) -> String? {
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
      return sample.isSheet ? "it is not a table" : "it is neither a table nor JSON"
    }
    let header = columns.header
    let hasNumbers = header.names.contains { Double(TableNumbers.decimal($0))?.isFinite == true }
    if hasNumbers, columns.positions.count < 2 {
      return "it has no header row; add a first row that names the columns"
    }
    if sample.options.keepsDrafts {
      let hasNoPlace = columns.missing.contains(.latitude) && columns[.title] == nil
      let needed = [
        columns[.pricePerNight] == nil ? "the price" : nil, hasNoPlace ? "the title" : nil,
      ]
      .compactMap { $0 }
      return
        "no column is matched to \(needed.isEmpty ? "the other coordinate" : Wording.list(needed))"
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
