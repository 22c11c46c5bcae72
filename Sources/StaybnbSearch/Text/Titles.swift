import MapClustering
import StaybnbCore

/// Every title as the numbers of its folded words, in the order in which they were added.
struct Titles {
  /// The distinct words.
  private(set) var vocabulary = TextColumn()
  private var words: [UInt32] = []
  private var starts = [0]
  /// A hash table with open addressing, at most half full. A slot is a word's number plus one.
  /// It is written by hand because a `Dictionary` needs a `String` or an array for every word read.
  private var slots = [UInt32](repeating: 0, count: 1024)
  private var folded: [UInt8] = []

  init() {}

  /// Some of another's titles. Its words keep their numbers, even those that are left unused.
  init(copying offsets: [Int], of other: Titles) {
    (vocabulary, slots) = (other.vocabulary, other.slots)
    words.reserveCapacity(other.words.count + 64)
    starts.reserveCapacity(other.starts.count + 1)
    for offset in offsets {
      words += other[offset]
      starts.append(words.count)
    }
  }

  subscript(offset: Int) -> ArraySlice<UInt32> { words[starts[offset]..<starts[offset + 1]] }

  mutating func append(_ title: String) {
    var bytes: [UInt8] = []
    swap(&bytes, &folded)
    bytes.removeAll(keepingCapacity: true)
    FoldedText.append(title, to: &bytes)
    let space = FoldedText.space
    var start = 0
    while start < bytes.count {
      var end = start + 1
      while end < bytes.count && bytes[end] != space { end += 1 }
      words.append(number(of: start..<end, in: bytes))
      start = end
    }
    starts.append(words.count)
    folded = bytes
  }

  /// A title's folded text, put together again from its words.
  func foldedTitle(at offset: Int) -> [UInt8] { self[offset].flatMap { vocabulary[Int($0)] } }

  /// The number of a folded word with its space, where some title has it.
  func number(of word: [UInt8]) -> UInt32? {
    let stored = slots[slot(for: word.indices, in: word)]
    return stored == 0 ? nil : stored - 1
  }

  /// Whether a title has these words in a row, and then one of `endings`.
  func title(at offset: Int, has run: [UInt32], followedByOneOf endings: PositionSet) -> Bool {
    var place = starts[offset]
    while place + run.count < starts[offset + 1] {
      var matched = 0
      while matched < run.count, words[place + matched] == run[matched] { matched += 1 }
      if matched == run.count, endings.contains(Int(words[place + matched])) { return true }
      place += 1
    }
    return false
  }

  /// Words come as ranges, since a slice for each would cost more than all else here.
  private mutating func number(of word: Range<Int>, in bytes: [UInt8]) -> UInt32 {
    let place = slot(for: word, in: bytes)
    if slots[place] != 0 { return slots[place] - 1 }
    vocabulary.append(folded: bytes[word])
    slots[place] = UInt32(vocabulary.count)
    if vocabulary.count * 2 > slots.count {
      slots = Array(repeating: 0, count: slots.count * 4)
      for number in 0..<vocabulary.count {
        let known = Array(vocabulary[number])
        slots[slot(for: known.indices, in: known)] = UInt32(number + 1)
      }
    }
    return UInt32(vocabulary.count - 1)
  }

  /// The slot that holds a word, or else the free one where it belongs.
  @inline(__always)
  private func slot(for word: Range<Int>, in bytes: [UInt8]) -> Int {
    let hash = word.reduce(0 as UInt64) { ($0 ^ UInt64(bytes[$1])) &* 0x9e37_79b9_7f4a_7c15 }
    var slot = Int(hash >> 32) & (slots.count - 1)
    while slots[slot] != 0 && !vocabulary.text(at: Int(slots[slot] - 1), equals: word, in: bytes) {
      slot = (slot + 1) & (slots.count - 1)
    }
    return slot
  }
}
