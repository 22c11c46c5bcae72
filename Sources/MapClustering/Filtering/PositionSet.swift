/// A set of positions in a ``ClusterIndex``, held as one bit for each.
///
/// Two sets are equal when they hold the same positions, whatever their capacities. Operations on
/// one position are O(1), and on whole sets O(capacity / 64).
public struct PositionSet: Sendable {
  /// The set can hold the positions from 0 up to, but not including, this.
  public private(set) var capacity: Int
  /// Bit `n` of word `w` stands for position `64 * w + n`. Bits beyond `capacity` are clear.
  @usableFromInline var words: [UInt64]

  /// Makes an empty set. A negative capacity counts as 0.
  public init(capacity: Int) {
    self.capacity = Swift.max(0, capacity)
    words = [UInt64](repeating: 0, count: (self.capacity + 63) / 64)
  }

  /// Makes the set of the positions below `capacity` that pass a test, asked in ascending order.
  @inlinable
  public init(capacity: Int, where isIncluded: (Int) throws -> Bool) rethrows {
    self.init(capacity: capacity)
    for start in stride(from: 0, to: capacity, by: 64) {
      var bits: UInt64 = 0
      var position = start
      let end = Swift.min(start + 64, capacity)
      while position < end {
        bits |= (try isIncluded(position) ? 1 : 0) &<< UInt64(truncatingIfNeeded: position)
        position += 1
      }
      insert(bits, inWord: start / 64)
    }
  }

  /// The number of positions in the set. O(capacity / 64).
  public var count: Int { words.reduce(0) { $0 + $1.nonzeroBitCount } }

  /// Whether the set holds no position.
  public var isEmpty: Bool { words.allSatisfy { $0 == 0 } }

  /// Whether the set holds a position. Any integer may be asked about.
  public func contains(_ position: Int) -> Bool {
    position >= 0 && word(position >> 6) & Self.bit(position) != 0
  }

  /// Adds a position, which must be from 0 to below `capacity`, like an array's index.
  public mutating func insert(_ position: Int) {
    precondition(position >= 0 && position < capacity, "The position is beyond the set's capacity")
    insert(Self.bit(position), inWord: position >> 6)
  }

  /// Removes a position, if the set holds it.
  public mutating func remove(_ position: Int) {
    if contains(position) { words[position >> 6] ^= Self.bit(position) }
  }

  /// Keeps only the positions that are also in `other`.
  public mutating func formIntersection(_ other: PositionSet) {
    for index in words.indices { words[index] &= other.word(index) }
  }

  /// Adds the positions of `other`, growing to its capacity if that is greater.
  public mutating func formUnion(_ other: PositionSet) {
    capacity = Swift.max(capacity, other.capacity)
    words += repeatElement(0, count: Swift.max(0, other.words.count - words.count))
    for index in other.words.indices { words[index] |= other.words[index] }
  }

  /// Removes the positions of `other`.
  public mutating func subtract(_ other: PositionSet) {
    for index in words.indices { words[index] &= ~other.word(index) }
  }

  /// Keeps only the positions that pass a test, asked in ascending order.
  @inlinable
  package mutating func keep(where isKept: (Int) -> Bool) {
    keepInEachWord { word, bits in
      var (rest, kept) = (bits, UInt64(0))
      while rest != 0 {
        let bit = rest.trailingZeroBitCount
        kept |= (isKept(word &* 64 &+ bit) ? 1 : 0) &<< UInt64(truncatingIfNeeded: bit)
        rest &= rest &- 1
      }
      return kept
    }
  }

  /// Keeps the bits that `mask` gives for each word of 64 positions that is not empty.
  @inlinable
  package mutating func keepInEachWord(_ mask: (_ word: Int, _ bits: UInt64) -> UInt64) {
    words.withUnsafeMutableBufferPointer { words in
      for word in words.indices where words[word] != 0 { words[word] &= mask(word, words[word]) }
    }
  }

  func word(_ index: Int) -> UInt64 { index < words.count ? words[index] : 0 }

  @usableFromInline
  mutating func insert(_ bits: UInt64, inWord index: Int) { words[index] |= bits }

  private static func bit(_ position: Int) -> UInt64 { 1 &<< UInt64(truncatingIfNeeded: position) }
}

extension PositionSet: Hashable {
  /// Whether both sets hold the same positions.
  public static func == (lhs: PositionSet, rhs: PositionSet) -> Bool {
    lhs.usedWords == rhs.usedWords
  }

  /// Hashes the positions.
  public func hash(into hasher: inout Hasher) { hasher.combine(usedWords) }

  private var usedWords: ArraySlice<UInt64> {
    words.prefix(words.lastIndex { $0 != 0 }.map { $0 + 1 } ?? 0)
  }
}

extension PositionSet: Sequence {
  /// Yields a set's positions in ascending order.
  public struct Iterator: IteratorProtocol, Sendable {
    @usableFromInline let words: [UInt64]
    @usableFromInline var index = -1
    @usableFromInline var bits: UInt64 = 0

    /// The next position, or `nil` after the last.
    @inlinable
    public mutating func next() -> Int? {
      while bits == 0 {
        guard index + 1 < words.count else { return nil }
        index += 1
        bits = words[index]
      }
      defer { bits &= bits &- 1 }
      return index &* 64 &+ bits.trailingZeroBitCount
    }
  }

  /// Makes an iterator over the positions, in ascending order.
  public func makeIterator() -> Iterator { Iterator(words: words) }

  /// The exact count, so that an array of the positions is allocated once.
  public var underestimatedCount: Int { count }
}
