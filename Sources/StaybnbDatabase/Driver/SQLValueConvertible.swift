import Foundation
import StaybnbCore

/// A value that one column can hold.
protocol SQLValueConvertible: Sendable {
  var sqlValue: SQLValue { get }
  init(_ row: any DriverRow, at position: Int) throws
}

extension StayError {
  static func damaged(_ what: String) -> StayError {
    StayError(.unavailable, "A stored \(what) is damaged")
  }
}

extension Optional: SQLValueConvertible where Wrapped: SQLValueConvertible {
  var sqlValue: SQLValue { self?.sqlValue ?? .null }
  init(_ row: any DriverRow, at position: Int) throws {
    self = row.isNull(at: position) ? nil : try Wrapped(row, at: position)
  }
}

extension Bool: SQLValueConvertible {
  var sqlValue: SQLValue { .bool(self) }
  init(_ row: any DriverRow, at position: Int) { self = row.bool(at: position) }
}

extension Int64: SQLValueConvertible {
  var sqlValue: SQLValue { .integer(self) }
  init(_ row: any DriverRow, at position: Int) { self = row.integer(at: position) }
}

extension Int: SQLValueConvertible {
  var sqlValue: SQLValue { .integer(Int64(self)) }
  init(_ row: any DriverRow, at position: Int) { self.init(clamping: row.integer(at: position)) }
}

extension Double: SQLValueConvertible {
  var sqlValue: SQLValue { .real(self) }
  init(_ row: any DriverRow, at position: Int) { self = row.real(at: position) }
}

extension String: SQLValueConvertible {
  var sqlValue: SQLValue { .text(self) }
  init(_ row: any DriverRow, at position: Int) { self = row.text(at: position) }
}

extension [UInt8]: SQLValueConvertible {
  var sqlValue: SQLValue { .blob(self) }
  init(_ row: any DriverRow, at position: Int) { self.init(row.bytes(at: position)) }
}

extension Amount: SQLValueConvertible {
  var sqlValue: SQLValue { .integer(units) }
  init(_ row: any DriverRow, at position: Int) { self.init(units: row.integer(at: position)) }
}

extension Day: SQLValueConvertible {
  var sqlValue: SQLValue { number.sqlValue }
  init(_ row: any DriverRow, at position: Int) { self.init(number: Int(row, at: position)) }
}

extension Date: SQLValueConvertible {
  var sqlValue: SQLValue { .real(timeIntervalSince1970) }
  init(_ row: any DriverRow, at position: Int) {
    self.init(timeIntervalSince1970: row.real(at: position))
  }
}

extension Listing.ID: SQLValueConvertible {
  /// In memory, these are the 16 bytes that are stored.
  var bigEndian: (UInt64, UInt64) { (high.bigEndian, low.bigEndian) }

  var sqlValue: SQLValue { .blob(withUnsafeBytes(of: bigEndian, Array.init)) }
  init(_ row: any DriverRow, at position: Int) throws {
    let bytes = row.bytes(at: position)
    guard bytes.count == 16 else { throw StayError.damaged("stay's id") }
    self.init(
      high: bytes.loadUnaligned(as: UInt64.self).bigEndian,
      low: bytes.loadUnaligned(fromByteOffset: 8, as: UInt64.self).bigEndian)
  }
}

/// A stay with no fees or rates has a null.
extension Tariff: SQLValueConvertible {
  var sqlValue: SQLValue { bytes.isEmpty ? .null : .blob(bytes) }
  init(_ row: any DriverRow, at position: Int) { self.init(bytes: [UInt8](row, at: position)) }
}

/// A value that is kept as its JSON.
struct StoredJSON<Value: Codable & Sendable>: SQLValueConvertible {
  let value: Value

  init(_ value: Value) {
    self.value = value
  }

  /// What is stored holds no value that JSON cannot. Equal values give equal text.
  var sqlValue: SQLValue {
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    return .text(String(decoding: (try? encoder.encode(value)) ?? Data(), as: UTF8.self))
  }

  init(_ row: any DriverRow, at position: Int) throws {
    guard let value = try? Value(json: Data(row.bytes(at: position))) else {
      throw StayError.damaged("value of the type \(Value.self)")
    }
    self.value = value
  }
}

/// A list of texts, kept as the lines of one.
struct Lines: SQLValueConvertible {
  let texts: [String]

  init(_ texts: [String]) {
    self.texts = texts
  }

  var sqlValue: SQLValue { .text(texts.joined(separator: "\n")) }
  init(_ row: any DriverRow, at position: Int) {
    texts = row.bytes(at: position).split(separator: UInt8(ascii: "\n"))
      .map { String(decoding: $0, as: UTF8.self) }
  }
}

/// A value that is kept as text, and checked when it is read.
protocol StoredAsText: SQLValueConvertible {
  var storedText: String { get }
  init?(storedText: String)
}

extension StoredAsText {
  var sqlValue: SQLValue { .text(storedText) }
  init(_ row: any DriverRow, at position: Int) throws {
    guard let value = Self(storedText: String(row, at: position)) else {
      throw StayError.damaged("value")
    }
    self = value
  }
}

extension StoredAsText where Self: LosslessStringConvertible {
  var storedText: String { description }
  init?(storedText: String) { self.init(storedText) }
}

extension StoredAsText where Self: RawRepresentable<String> {
  var storedText: String { rawValue }
  init?(storedText: String) { self.init(rawValue: storedText) }
}

extension SecretToken: StoredAsText {}
extension Currency: StoredAsText {}
extension StayCategory: StoredAsText {}
