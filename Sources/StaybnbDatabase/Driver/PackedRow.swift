import StaybnbCore

extension Packer {
  mutating func add(value: SQLValue) {
    func add(_ tag: PackedTag, _ bytes: UnsafeRawBufferPointer) {
      self.add(tag: tag.rawValue)
      self.add(bytes: bytes)
    }
    func add(_ tag: PackedTag, _ number: Int64) {
      self.add(tag: tag.rawValue)
      self.add(number)
    }
    switch value {
    case .null: self.add(tag: PackedTag.null.rawValue)
    case .bool(let flag): add(.bool, flag ? 1 : 0)
    case .integer(let number): add(.integer, number)
    case .real(let number): add(.real, Int64(truncatingIfNeeded: number.bitPattern))
    case .text(var text): text.withUTF8 { add(.text, UnsafeRawBufferPointer($0)) }
    case .blob(let bytes): bytes.withUnsafeBytes { add(.blob, $0) }
    case .borrowedText(let bytes): add(.text, bytes)
    case .borrowedBlob(let bytes): add(.blob, bytes)
    }
  }
}

extension Unpacker {
  /// Text and blobs are borrowed from the unpacker's bytes.
  mutating func value() -> SQLValue {
    switch PackedTag(rawValue: tag()) {
    case .null, nil: .null
    case .bool: .bool(number() != 0)
    case .integer: .integer(number())
    case .real: .real(Double(bitPattern: UInt64(truncatingIfNeeded: number())))
    case .text: .borrowedText(run())
    case .blob: .borrowedBlob(run())
    }
  }

  /// The next values, to be read by position like a row from the database.
  mutating func row(of count: Int) -> Row {
    Row(cells: PackedRow(values: (0..<count).map { _ in value() }))
  }
}

private enum PackedTag: UInt8 {
  case null, bool, integer, real, text, blob
}

private final class PackedRow: DriverRow {
  private let values: [SQLValue]

  init(values: [SQLValue]) {
    self.values = values
  }

  func position(ofColumn name: String) -> Int? { nil }

  func isNull(at position: Int) -> Bool {
    if case .null = values[position] { true } else { false }
  }

  func bool(at position: Int) -> Bool {
    if case .bool(let flag) = values[position] { flag } else { false }
  }

  func integer(at position: Int) -> Int64 {
    if case .integer(let number) = values[position] { number } else { 0 }
  }

  func real(at position: Int) -> Double {
    if case .real(let number) = values[position] { number } else { 0 }
  }

  func bytes(at position: Int) -> UnsafeRawBufferPointer {
    switch values[position] {
    case .borrowedText(let bytes), .borrowedBlob(let bytes): bytes
    default: UnsafeRawBufferPointer(start: nil, count: 0)
    }
  }
}
