import CSQLite
import StaybnbCore

/// The current row of a query, read from left to right: each call takes the next column.
///
/// It is valid only inside the closure that receives it.
struct Row {
  private let statement: OpaquePointer
  private var column: Int32 = 0

  init(statement: OpaquePointer) {
    self.statement = statement
  }

  private mutating func next() -> Int32 {
    defer { column += 1 }
    return column
  }

  /// Reads the next column with `read`, or passes over it where it is NULL.
  mutating func optional<Value>(_ read: (inout Row) -> Value) -> Value? {
    guard sqlite3_column_type(statement, column) == SQLITE_NULL else { return read(&self) }
    column += 1
    return nil
  }

  mutating func int64() -> Int64 { sqlite3_column_int64(statement, next()) }
  mutating func int() -> Int { Int(clamping: int64()) }
  mutating func bool() -> Bool { int64() != 0 }
  mutating func double() -> Double { sqlite3_column_double(statement, next()) }
  mutating func amount() -> Amount { Amount(units: int64()) }
  mutating func day() -> Day { Day(number: int()) }
  mutating func blob() -> [UInt8] { Array(bytes()) }
  mutating func text() -> String { String(decoding: bytes(), as: UTF8.self) }

  mutating func optionalInt() -> Int? { optional { $0.int() } }
  mutating func optionalDouble() -> Double? { optional { $0.double() } }
  mutating func optionalAmount() -> Amount? { optional { $0.amount() } }
  mutating func optionalText() -> String? { optional { $0.text() } }

  /// The lines of a text column; none where it is empty.
  mutating func lines() -> [String] {
    bytes().split(separator: UInt8(ascii: "\n")).map { String(decoding: $0, as: UTF8.self) }
  }

  /// Two columns: check-in and check-out.
  mutating func dates() throws(StayError) -> StayDates {
    try StayDates(checkIn: day(), checkOut: day())
  }

  mutating func parsed<Value>(_ parse: (String) -> Value?) throws(StayError) -> Value {
    guard let value = parse(text()) else {
      throw StayError(.unavailable, "A stored value is damaged")
    }
    return value
  }

  mutating func listingID() throws(StayError) -> Listing.ID {
    let bytes = bytes()
    guard bytes.count == 16 else { throw StayError(.unavailable, "A stored stay's id is damaged") }
    return Listing.ID(
      high: bytes.loadUnaligned(as: UInt64.self).bigEndian,
      low: bytes.loadUnaligned(fromByteOffset: 8, as: UInt64.self).bigEndian)
  }

  /// SQLite owns the bytes, until the statement moves on.
  private mutating func bytes() -> UnsafeRawBufferPointer {
    let column = next()
    let start = sqlite3_column_blob(statement, column)
    let count = start == nil ? 0 : Int(sqlite3_column_bytes(statement, column))
    return UnsafeRawBufferPointer(start: start, count: count)
  }
}
