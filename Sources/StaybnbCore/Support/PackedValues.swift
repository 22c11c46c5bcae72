/// Writes numbers and byte strings one after another, for this process to read back in that order.
/// The layout is the machine's own, so it must never be stored.
package struct Packer {
  package private(set) var bytes: [UInt8] = []

  package init() {}

  package mutating func reset() { bytes.removeAll(keepingCapacity: true) }

  @inline(__always)
  package mutating func add(tag: UInt8) { bytes.append(tag) }

  package mutating func add(_ number: Int64) {
    withUnsafeBytes(of: number) { bytes.append(contentsOf: $0) }
  }

  package mutating func add(count: Int) {
    withUnsafeBytes(of: UInt32(count)) { bytes.append(contentsOf: $0) }
  }

  package mutating func add(bytes more: UnsafeRawBufferPointer) {
    add(count: more.count)
    bytes.append(contentsOf: more)
  }

  package mutating func add(_ text: String) {
    var text = text
    text.withUTF8 { add(bytes: UnsafeRawBufferPointer($0)) }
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
