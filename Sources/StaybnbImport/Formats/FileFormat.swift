/// One kind of file that can be imported.
protocol FileFormat {
  /// What the report calls it.
  static var name: String { get }

  /// Recognises the format by how a file starts, or returns nil.
  init?(_ sample: FileSample)

  /// Reads the whole file, with one call of `session.readRow` for each row.
  func read(_ stream: ByteStream, into session: ImportSession) throws
}

/// The start of a file's text.
struct FileSample {
  private static let size = 64 * 1024
  private static let headerCandidates = 20

  let bytes: ArraySlice<UInt8>
  /// The first rows, each read as if it were the header, since title rows may stand above it.
  let headers: [TableHeader]

  init(_ stream: ByteStream) throws {
    bytes = try stream.peek(Self.size)
    var reader = CSVReader(ByteStream(bytes: bytes))
    var headers: [TableHeader] = []
    // The sample may end inside a row, or not be a table at all.
    while headers.count < Self.headerCandidates, let row = try? reader.next() {
      headers.append(TableHeader(row))
    }
    self.headers = headers
  }

  /// The first character that is not blank.
  var opening: Unicode.Scalar? { bytes.first { !$0.isBlank }.map(Unicode.Scalar.init) }

  var isGeoJSON: Bool {
    opening == "{" && bytes.prefix(1024).firstRange(of: Array(#""FeatureCollection""#.utf8)) != nil
  }
}
