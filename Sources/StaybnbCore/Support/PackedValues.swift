/// Writes numbers and byte strings one after another, for this process to read back in that order.
/// The layout is the machine's own, so it must never be stored.
package struct Packer {
  /// Only the first `length` bytes are in use. Appending to an array would cost twice as much.
  private var storage = [UInt8](repeating: 0, count: 256)
  private var length = 0

  package init() {}

  package var bytes: ArraySlice<UInt8> { storage[..<length] }

  package mutating func reset() { length = 0 }

  package mutating func add(tag: UInt8) { add(raw: tag) }
  package mutating func add(_ number: Int64) { add(raw: number) }
  package mutating func add(count: Int) { add(raw: UInt32(count)) }

  package mutating func add(bytes more: UnsafeRawBufferPointer) {
    add(count: more.count)
    extend(by: more.count) { $0.copyMemory(from: more) }
  }

  package mutating func add(_ text: String) {
    var text = text
    text.withUTF8 { add(bytes: UnsafeRawBufferPointer($0)) }
  }

  @inline(__always)
  private mutating func add<Number: BitwiseCopyable>(raw number: Number) {
    extend(by: MemoryLayout<Number>.size) { $0.storeBytes(of: number, as: Number.self) }
  }

  @inline(__always)
  private mutating func extend(by count: Int, _ fill: (UnsafeMutableRawBufferPointer) -> Void) {
    let place = length..<length + count
    if place.upperBound > storage.count { storage += repeatElement(0, count: place.upperBound) }
    storage.withUnsafeMutableBytes { fill(UnsafeMutableRawBufferPointer(rebasing: $0[place])) }
    length = place.upperBound
  }
}

/// Reads what a ``Packer`` wrote. It borrows the bytes.
package struct Unpacker {
  private let bytes: UnsafeRawBufferPointer
  private var offset = 0

  package init(_ bytes: UnsafeRawBufferPointer) {
    self.bytes = bytes
  }

  package var isAtEnd: Bool { offset >= bytes.count }

  package mutating func tag() -> UInt8 { next(UInt8.self) }
  package mutating func number() -> Int64 { next(Int64.self) }
  package mutating func count() -> Int { Int(next(UInt32.self)) }
  package mutating func text() -> String { String(decoding: run(), as: UTF8.self) }

  package mutating func run() -> UnsafeRawBufferPointer {
    let count = count()
    defer { offset += count }
    return UnsafeRawBufferPointer(rebasing: bytes[offset..<offset + count])
  }

  private mutating func next<Number: BitwiseCopyable>(_ type: Number.Type) -> Number {
    defer { offset += MemoryLayout<Number>.size }
    return bytes.loadUnaligned(fromByteOffset: offset, as: type)
  }
}
