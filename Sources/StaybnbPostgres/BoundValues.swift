import CPostgres
import StaybnbDatabase

/// The ids of the types that our columns have, which are the same in every PostgreSQL.
enum TypeID: Oid {
  /// The server works it out.
  case unknown = 0
  case bool = 16
  case bytea = 17
  case bigint = 20
  case text = 25
  case double = 701

  var kind: StoredColumn.Kind {
    switch self {
    case .bool: .bool
    case .bytea: .blob
    case .bigint: .integer
    case .text, .unknown: .text
    case .double: .real
    }
  }
}

/// A statement's values in PostgreSQL's binary format.
struct BoundValues {
  private var types: [Oid] = []
  /// Where each value lies in `bytes`, or nil for a null.
  private var places: [Range<Int>?] = []
  private var bytes: [UInt8] = []

  init(_ values: [SQLValue]) {
    for value in values {
      let start = bytes.count
      let type = append(value)
      types.append(type.rawValue)
      places.append(type == .unknown ? nil : start..<bytes.count)
    }
    // So that even an empty value has an address.
    bytes.append(0)
  }

  var byteCount: Int { bytes.count }

  /// Queues a statement with these values, and returns whether libpq took it.
  func send(_ text: String, on connection: OpaquePointer) -> Bool {
    let binary: Int32 = 1
    return bytes.withUnsafeBytes { bytes in
      let start = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
      return PQsendQueryParams(
        connection, text, Int32(clamping: types.count), types,
        places.map { $0.flatMap { start?.advanced(by: $0.lowerBound) } },
        places.map { Int32(clamping: $0?.count ?? 0) }, types.map { _ in binary }, binary) == 1
    }
  }

  private mutating func append(_ value: SQLValue) -> TypeID {
    switch value {
    case .null:
      return .unknown
    case .bool(let flag):
      bytes.append(flag ? 1 : 0)
      return .bool
    case .integer(let number):
      withUnsafeBytes(of: number.bigEndian) { bytes += $0 }
      return .bigint
    case .real(let number):
      withUnsafeBytes(of: number.bitPattern.bigEndian) { bytes += $0 }
      return .double
    case .text(var text):
      text.withUTF8 { EscapedText.append(UnsafeRawBufferPointer($0), to: &bytes) }
      return .text
    case .borrowedText(let text):
      EscapedText.append(text, to: &bytes)
      return .text
    case .blob(let blob):
      bytes += blob
      return .bytea
    case .borrowedBlob(let blob):
      bytes += blob
      return .bytea
    }
  }
}
