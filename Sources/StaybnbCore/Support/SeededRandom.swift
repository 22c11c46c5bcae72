/// A SplitMix64 generator. It does its own sampling, because the standard library's may change
/// between releases, and a seed must give the same stays and scenes everywhere.
package struct SeededRandom {
  private var state: UInt64

  /// Each `stream` of a seed is an independent sequence.
  package init(seed: UInt64, stream: Int = 0) {
    state = seed
    state = next() ^ UInt64(truncatingIfNeeded: stream)
    state = next()
  }

  package mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var bits = state
    bits = (bits ^ (bits >> 30)) &* 0xBF58_476D_1CE4_E5B9
    bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
    return bits ^ (bits >> 31)
  }

  package mutating func number(_ range: ClosedRange<Double> = 0...1) -> Double {
    range.lowerBound + Double(next() >> 11) * 0x1p-53 * (range.upperBound - range.lowerBound)
  }

  package mutating func integer(_ range: ClosedRange<Int>) -> Int {
    range.lowerBound + Int(next() % UInt64(range.upperBound - range.lowerBound + 1))
  }

  package mutating func chance(_ probability: Double) -> Bool {
    number() < probability
  }

  /// One of `choices`, which must not be empty.
  package mutating func pick<Choice>(_ choices: [Choice]) -> Choice {
    choices[integer(0...choices.count - 1)]
  }

  /// Up to `count` of `choices` in a random order, none twice.
  package mutating func pick<Choice>(_ count: Int, of choices: [Choice]) -> [Choice] {
    var left = choices
    return (0..<min(count, choices.count)).map { _ in left.remove(at: integer(0...left.count - 1)) }
  }
}
