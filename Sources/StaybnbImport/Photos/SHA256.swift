import Foundation

/// SHA-256 (FIPS 180-4), which Foundation lacks on Linux.
enum SHA256 {
  private static let primes = (2...311).filter { number in
    (2..<number).allSatisfy { number % $0 != 0 }
  }
  private static let initial = primes.prefix(8).map { fraction(of: Double($0).squareRoot()) }
  private static let constants = primes.map { fraction(of: cbrt(Double($0))) }

  static func hash(_ message: [UInt8]) -> [UInt8] {
    let whole = message.count / 64 * 64
    var tail = Array(message[whole...]) + [0x80]
    tail += repeatElement(0, count: (120 - tail.count) % 64)
    tail += withUnsafeBytes(of: (UInt64(message.count) * 8).bigEndian, Array.init)
    var state = initial
    message[..<whole].withUnsafeBytes { absorb($0, into: &state) }
    tail.withUnsafeBytes { absorb($0, into: &state) }
    return state.map(\.bigEndian).withUnsafeBytes(Array.init)
  }

  private static func fraction(of root: Double) -> UInt32 {
    UInt32((root - root.rounded(.down)) * 0x1p32)
  }

  private static func absorb(_ blocks: UnsafeRawBufferPointer, into state: inout [UInt32]) {
    func turn(_ word: UInt32, _ bits: UInt32) -> UInt32 { word &>> bits | word &<< (32 - bits) }
    let constants = constants
    var words = [UInt32](repeating: 0, count: 64)
    for start in stride(from: 0, to: blocks.count, by: 64) {
      var (a, b, c, d) = (state[0], state[1], state[2], state[3])
      var (e, f, g, h) = (state[4], state[5], state[6], state[7])
      for round in 0..<64 {
        if round < 16 {
          words[round] =
            blocks.loadUnaligned(fromByteOffset: start + 4 * round, as: UInt32.self).bigEndian
        } else {
          let (far, near) = (words[round - 15], words[round - 2])
          let farMix = turn(far, 7) ^ turn(far, 18) ^ (far >> 3)
          let nearMix = turn(near, 17) ^ turn(near, 19) ^ (near >> 10)
          words[round] = words[round - 16] &+ farMix &+ words[round - 7] &+ nearMix
        }
        let choice: UInt32 = (e & f) ^ (~e & g)
        let majority: UInt32 = (a & b) ^ (a & c) ^ (b & c)
        let mix = turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)
        let first = h &+ mix &+ choice &+ constants[round] &+ words[round]
        let second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) &+ majority
        (h, g, f, e, d, c, b, a) = (g, f, e, d &+ first, c, b, a, first &+ second)
      }
      for (index, word) in [a, b, c, d, e, f, g, h].enumerated() { state[index] &+= word }
    }
  }
}
