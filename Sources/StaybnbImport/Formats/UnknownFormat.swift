/// Says what a file is that no format recognises, and what to do about it.
enum UnknownFormat {
  private static let saveAsCSV = "save it as CSV UTF-8, with commas"
  private static let saveAsLines = "save it as JSON Lines, one listing on each line"

  private static let signatures: [(start: [UInt8], explanation: String)] = [
    ([0x50, 0x4B, 3, 4], "it is a zip archive or a workbook; unpack it, or \(saveAsCSV)"),
    ([0xD0, 0xCF, 0x11, 0xE0], "it is an Excel workbook; \(saveAsCSV)"),
    ([0xFF, 0xFE], "it is UTF-16 text; save it as UTF-8"),
    ([0xFE, 0xFF], "it is UTF-16 text; save it as UTF-8"),
  ]

  static func explanation(for sample: FileSample) -> String {
    if let known = signatures.first(where: { sample.bytes.starts(with: $0.start) }) {
      return known.explanation
    }
    if sample.bytes.contains(0) { return "it is not UTF-8 text" }
    if sample.isGeoJSON { return "it is GeoJSON; \(saveAsLines)" }
    switch sample.opening {
    case nil: return "it is empty"
    case "[": return "it is a JSON array; \(saveAsLines)"
    case "<": return "it is a web page or XML, not a catalogue"
    default: return tableExplanation(for: sample)
    }
  }

  private static func tableExplanation(for sample: FileSample) -> String {
    let firstLine = sample.bytes.drop(while: \.isBlank).prefix { !$0.isLineEnd }
    func count(_ byte: UInt8) -> Int { firstLine.filter { $0 == byte }.count }
    if max(count(UInt8(ascii: ";")), count(.tab)) > count(.comma) {
      return "its cells are parted by semicolons or tabs; \(saveAsCSV)"
    }
    func missing(from header: TableHeader) -> [String] {
      InsideAirbnbListings.missingColumns(in: header)
    }
    guard let header = sample.headers.min(by: { missing(from: $0).count < missing(from: $1).count })
    else { return "it is neither a table nor JSON Lines" }
    if header.names.contains(where: { Double($0)?.isFinite == true }) {
      return "it has no header row; add a first row that names the columns"
    }
    return "it is not an Inside Airbnb listings file: its header row lacks "
      + missing(from: header).joined(separator: ", ")
  }
}
