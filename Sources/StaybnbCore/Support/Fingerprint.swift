/// The 64-bit FNV-1a hash, which is the same in every process. It tells versions apart, and is no
/// defence against forgery.
package struct Fingerprint: CustomStringConvertible {
  package private(set) var value: UInt64 = 0xCBF2_9CE4_8422_2325

  package init() {}

  package init(of texts: [String]) {
    for text in texts { add(ArraySlice(text.utf8) + [0]) }
  }

  package mutating func add(_ bytes: ArraySlice<UInt8>) {
    for byte in bytes { value = (value ^ UInt64(byte)) &* 0x100_0000_01B3 }
  }

  package var description: String { String(value, radix: 36) }
}
