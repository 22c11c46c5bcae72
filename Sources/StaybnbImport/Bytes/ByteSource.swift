/// Bytes that arrive in pieces. A source may wrap another, to unpack or to convert it.
protocol ByteSource: AnyObject {
  /// The next piece, which is empty only at the end.
  func nextChunk() throws -> [UInt8]
}

/// Why a file cannot be read any further. The importer adds the file's name.
struct ReadError: Error, Equatable {
  let cause: String
  let line: Int?

  init(_ cause: String, line: Int? = nil) {
    self.cause = cause
    self.line = line
  }
}

/// Bounds on what a file may hold, far above real files, so that memory and time stay bounded.
enum ReadLimits {
  static let megabyte = 1 << 20
  static let fieldBytes = megabyte
  static let rowBytes = 8 * megabyte
  static let columns = 16_384
  static let jsonDepth = 32
  static let unpackedBytes = 16_384 * megabyte
  /// Unpacked bytes for each packed one, once a file has passed `unpackedGraceBytes`.
  static let packingRatio = 300
  static let unpackedGraceBytes = 64 * megabyte
  static let workbookBytes = 1024 * megabyte

  /// Throws where a file unpacks to over `limit`, or to more than any real one of its size does.
  static func check(unpacked: Int, packed: Int, limit: Int) throws {
    if unpacked > limit { throw ReadError("it unpacks to over the limit of \(limit >> 30) GB") }
    if unpacked > max(unpackedGraceBytes, packed * packingRatio) {
      throw ReadError("it unpacks to over the limit of \(packingRatio) times its size")
    }
  }

  static func tooManyColumns(line: Int) -> ReadError {
    ReadError("a row is over the limit of \(columns) columns", line: line)
  }

  static func fieldTooLong(line: Int?) -> ReadError {
    ReadError("a field is over the limit of \(fieldBytes / megabyte) MB", line: line)
  }

  static func rowTooLong(line: Int) -> ReadError {
    ReadError("a row is over the limit of \(rowBytes / megabyte) MB", line: line)
  }
}
