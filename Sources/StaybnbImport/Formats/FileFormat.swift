/// One kind of file that can be imported.
protocol FileFormat {
  /// What the report calls it.
  static var name: String { get }

  /// What its rows are counted as.
  static var rows: RowKind { get }

  /// Recognises the format by how a file starts, or returns nil.
  init?(_ sample: FileSample)

  /// Reads the whole file, with one call of `session.readRow` for each row.
  func read(_ stream: ByteStream, into session: ImportSession) throws
}

extension FileFormat {
  static var rows: RowKind { .listings }
}

/// The start of a file's text.
struct FileSample {
  static let size = 64 * 1024
  private static let headerCandidates = 20

  let bytes: ArraySlice<UInt8>
  /// The first rows in each dialect, each read as if it were the header, since title rows may
  /// stand above it.
  let headers: [TableHeader]
  let options: TableOptions
  let isSheet: Bool

  init(_ stream: ByteStream, options: TableOptions = TableOptions()) throws {
    (self.options, isSheet) = (options, stream.sheet != nil)
    bytes = try stream.peek(Self.size)
    var headers: [TableHeader] = []
    let dialects =
      isSheet ? [TableDialect(isSheet: true)] : TableDialect.candidates(for: bytes)
    for dialect in dialects {
      var reader = CSVReader(ByteStream(bytes: bytes), dialect: dialect)
      for _ in 0..<Self.headerCandidates {
        // The sample may end inside a row, or not be a table at all.
        guard let row = try? reader.next() else { break }
        if row.count > 1 { headers.append(TableHeader(row, dialect: dialect)) }
      }
    }
    self.headers = headers
  }

  /// The first character that is not blank.
  var opening: Unicode.Scalar? { bytes.first { !$0.isBlank }.map(Unicode.Scalar.init) }

  /// The first row that has all these columns.
  func header(naming columns: String...) -> TableHeader? {
    headers.first { header in columns.allSatisfy { header[$0] != nil } }
  }
}
