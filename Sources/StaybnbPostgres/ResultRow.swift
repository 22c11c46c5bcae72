import CPostgres
import StaybnbDatabase

/// The current row of one statement's results, which are in PostgreSQL's binary format.
final class ResultRow: DriverRow {
  private var result: OpaquePointer?
  private var row: Int32 = 0
  private var positions: [String: Int] = [:]
  /// This row's texts that had to be unescaped.
  private var originals: [UnsafeMutableRawBufferPointer] = []
  /// The size of the largest value that has been read.
  private(set) var mostBytes = 0

  /// Passes itself to `visit` as each row of `result`.
  func forEach(in result: OpaquePointer, _ visit: (any DriverRow) throws -> Void) rethrows {
    self.result = result
    for row in 0..<PQntuples(result) {
      self.row = row
      defer { while let original = originals.popLast() { original.deallocate() } }
      try visit(self)
    }
  }

  func position(ofColumn name: String) -> Int? {
    if positions.isEmpty {
      for column in 0..<PQnfields(result) {
        positions[String(cString: PQfname(result, column))] = Int(column)
      }
    }
    return positions[name]
  }

  func isNull(at position: Int) -> Bool { PQgetisnull(result, row, Int32(position)) == 1 }

  func bool(at position: Int) -> Bool { integer(at: position) != 0 }

  func integer(at position: Int) -> Int64 {
    let bytes = stored(at: position)
    return switch bytes.count {
    case 8: bytes.loadUnaligned(as: Int64.self).bigEndian
    case 4: Int64(bytes.loadUnaligned(as: Int32.self).bigEndian)
    case 1: Int64(bytes[0])
    default: 0
    }
  }

  func real(at position: Int) -> Double {
    Double(bitPattern: UInt64(bitPattern: integer(at: position)))
  }

  func bytes(at position: Int) -> UnsafeRawBufferPointer {
    let bytes = stored(at: position)
    mostBytes = max(mostBytes, bytes.count)
    guard PQftype(result, Int32(position)) == TypeID.text.rawValue,
      let original = EscapedText.original(of: bytes)
    else { return bytes }
    let copy = UnsafeMutableRawBufferPointer.allocate(byteCount: original.count, alignment: 1)
    copy.copyBytes(from: original)
    originals.append(copy)
    return UnsafeRawBufferPointer(copy)
  }

  private func stored(at position: Int) -> UnsafeRawBufferPointer {
    UnsafeRawBufferPointer(
      start: PQgetvalue(result, row, Int32(position)),
      count: Int(PQgetlength(result, row, Int32(position))))
  }
}
