/// Reads numbers that are packed as variable-length integers: seven bits in each byte, the lowest
/// first, with the top bit set on all but a number's last byte (LEB128).
///
/// Past the end it reads zeros, so trailing zeros need not be stored.
@usableFromInline
package struct VarintReader {
  @usableFromInline let bytes: UnsafeRawBufferPointer
  @usableFromInline var offset = 0

  @inlinable
  package init(_ bytes: UnsafeRawBufferPointer) {
    self.bytes = bytes
  }

  @inlinable package var isAtEnd: Bool { offset >= bytes.count }

  /// The next number, which is never negative.
  @inlinable @inline(__always)
  package mutating func next() -> Int64 {
    // Most numbers are one byte, so that case has no loop.
    guard offset < bytes.count else { return 0 }
    let first = bytes[offset]
    offset &+= 1
    guard first >= 0x80 else { return Int64(first) }
    var (number, shift): (Int64, Int64) = (Int64(first & 0x7F), 7)
    while offset < bytes.count {
      let byte = bytes[offset]
      offset &+= 1
      number |= Int64(byte & 0x7F) &<< shift
      if byte < 0x80 { break }
      shift &+= 7
    }
    return number & .max
  }

  @inlinable @inline(__always)
  package mutating func nextInt() -> Int { Int(truncatingIfNeeded: next()) }
}

extension [UInt8] {
  /// Adds a number as ``VarintReader`` reads it. A negative one is written as zero.
  package mutating func append(varint number: some BinaryInteger) {
    var rest = UInt64(clamping: number)
    while rest >= 0x80 {
      append(UInt8(truncatingIfNeeded: rest) | 0x80)
      rest >>= 7
    }
    append(UInt8(rest))
  }
}
