/// One listing on each line, as `export` and `sample` write them.
struct JSONLinesListings: FileFormat {
  static let name = "JSON Lines"

  init?(_ sample: FileSample) {
    let lines = sample.bytes.split(maxSplits: 3, whereSeparator: \.isLineEnd)
    let hasObject = sample.opening == "{" || lines.contains { $0.starts(with: #"{""#.utf8) }
    guard hasObject else { return nil }
  }

  func read(_ stream: ByteStream, into session: ImportSession) throws {
    var lines = LineReader(stream)
    let objects = ListingObjects(session: session)
    while let text = try lines.next() {
      guard !text.allSatisfy(\.isBlank) else { continue }
      try session.readRow(at: lines.line) {
        try objects.save(Self.value(in: text, line: lines.line), line: lines.line)
      }
    }
    try objects.finish()
  }

  private static func value(in text: ArraySlice<UInt8>, line: Int) throws -> JSONValue {
    let problem = "the line is not one whole JSON object"
    do {
      let value = try JSONParser.parse(text, line: line)
      guard value.members != nil else { throw RowProblem(problem) }
      return value
    } catch let fault as JSONParser.Malformed {
      throw RowProblem(problem, value: "at byte \(fault.offset + 1)")
    }
  }
}
