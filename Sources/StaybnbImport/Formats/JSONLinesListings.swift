/// One listing on each line, as `export` and `sample` write them.
struct JSONLinesListings: FileFormat {
  static let name = "JSON Lines"

  init?(_ sample: FileSample) {
    let lines = sample.bytes.split(maxSplits: 3, whereSeparator: \.isLineEnd)
    let hasObject = sample.opening == "{" || lines.contains { $0.starts(with: #"{""#.utf8) }
    guard hasObject, sample.opening != "[", !sample.isGeoJSON else { return nil }
  }

  func read(_ stream: ByteStream, into session: ImportSession) throws {
    var lines = LineReader(stream)
    while let text = try lines.next() {
      guard !text.allSatisfy(\.isBlank) else { continue }
      try session.readRow(at: lines.line) {
        try session.save(Self.record(from: text, line: lines.line, notes: session.notes))
      }
    }
  }

  private static func record(from text: ArraySlice<UInt8>, line: Int, notes: RowNotes) throws
    -> ListingRecord
  {
    let problem = "the line is not one whole JSON object"
    do {
      guard case .object(let members) = try JSONParser.parse(text, line: line) else {
        throw RowProblem(problem)
      }
      return ListingRecord(members, notes: notes)
    } catch let fault as JSONParser.Malformed {
      throw RowProblem(problem, value: "at byte \(fault.offset + 1)")
    }
  }
}
