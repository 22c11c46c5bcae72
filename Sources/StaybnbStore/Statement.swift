import CSQLite
import StaybnbDatabase

/// A prepared statement. While it runs, it is also its own current row.
final class Statement: DriverRow {
  let handle: OpaquePointer
  private var positions: [String: Int] = [:]

  init(_ handle: OpaquePointer) {
    self.handle = handle
    for column in 0..<sqlite3_column_count(handle) {
      guard let name = sqlite3_column_name(handle, column) else { continue }
      positions[String(cString: name)] = Int(column)
    }
  }

  deinit { sqlite3_finalize(handle) }

  /// Returns SQLite's result code.
  func bind(_ value: SQLValue, at place: Int32) -> Int32 {
    // SQLITE_TRANSIENT, a C macro that Swift cannot import: SQLite copies the bytes.
    let copy = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
    switch value {
    case .null: return sqlite3_bind_null(handle, place)
    case .bool(let flag): return sqlite3_bind_int(handle, place, flag ? 1 : 0)
    case .integer(let number): return sqlite3_bind_int64(handle, place, number)
    case .real(let number): return sqlite3_bind_double(handle, place, number)
    case .text(let text):
      return text.withCString {
        sqlite3_bind_text(handle, place, $0, Int32(clamping: text.utf8.count), copy)
      }
    case .blob(let bytes):
      return sqlite3_bind_blob(handle, place, bytes, Int32(clamping: bytes.count), copy)
    case .borrowedText(let bytes):
      let text = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
      return sqlite3_bind_text(handle, place, text, Int32(clamping: bytes.count), nil)
    case .borrowedBlob(let bytes):
      return sqlite3_bind_blob(handle, place, bytes.baseAddress, Int32(clamping: bytes.count), nil)
    }
  }

  func position(ofColumn name: String) -> Int? { positions[name] }

  func isNull(at position: Int) -> Bool {
    sqlite3_column_type(handle, Int32(position)) == SQLITE_NULL
  }

  func bool(at position: Int) -> Bool { integer(at: position) != 0 }

  func integer(at position: Int) -> Int64 { sqlite3_column_int64(handle, Int32(position)) }

  func real(at position: Int) -> Double { sqlite3_column_double(handle, Int32(position)) }

  func bytes(at position: Int) -> UnsafeRawBufferPointer {
    let start = sqlite3_column_blob(handle, Int32(position))
    let count = start == nil ? 0 : Int(sqlite3_column_bytes(handle, Int32(position)))
    return UnsafeRawBufferPointer(start: start, count: count)
  }
}
