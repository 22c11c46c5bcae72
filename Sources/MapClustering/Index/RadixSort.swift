/// A stable sort of words by their bits from `keyShift` up.
///
/// All cores first deal the words into buckets by their top digit. A bucket then mostly fits one
/// core's cache, and is sorted there from its lowest digit up.
struct RadixSort {
  typealias Words = UnsafeMutableBufferPointer<UInt64>
  private typealias Counts = UnsafeMutableBufferPointer<UInt32>

  private static var widestDigit: Int { 11 }
  /// Up to here, inserting costs less than clearing and summing the counts.
  private static var longestInsertion: Int { 24 }

  let keyShift: Int

  /// Sorts fewer than 2^32 words. `spare` must be as long, and is overwritten. O(n).
  func sort(_ words: Words, spare: Words) {
    let work = Parallel(count: words.count)
    guard work.shares > 1, case let width = varyingWidth(of: words), width > Self.widestDigit else {
      return sortBucket(words, spare: spare, into: words)
    }
    let top = Digit(shift: keyShift + width - Self.widestDigit, width: Self.widestDigit)
    let ends = deal(words, into: spare, by: top, work)
    work.run { _, share in
      for (start, end) in zip([0] + ends, ends) where start < end && share ~= (start + end) / 2 {
        let own = Words(rebasing: words[start..<end])
        sortBucket(Words(rebasing: spare[start..<end]), spare: own, into: own)
      }
    }
  }

  /// How many of the key's low bits it takes to hold all those in which the words differ.
  private func varyingWidth(of words: Words) -> Int {
    let first = words.first ?? 0
    let varying = words.reduce(0) { $0 | ($1 ^ first) } >> keyShift
    return UInt64.bitWidth - varying.leadingZeroBitCount
  }

  /// Returns where each bucket ends. Each share counts its own digits, and so learns where its
  /// words go without a lock.
  private func deal(_ words: Words, into dealt: Words, by digit: Digit, _ work: Parallel) -> [Int] {
    var table = [UInt32](repeating: 0, count: work.shares * digit.range)
    return table.withUnsafeMutableBufferPointer { table in
      let table = table
      func counts(ofShare number: Int) -> Counts {
        Counts(rebasing: table[(number * digit.range)...])
      }
      work.run { digit.count(Words(rebasing: words[$1]), in: counts(ofShare: $0)) }
      var total: UInt32 = 0
      for value in 0..<digit.range {
        for slot in stride(from: value, to: table.count, by: digit.range) {
          (table[slot], total) = (total, total &+ table[slot])
        }
      }
      work.run { digit.move(Words(rebasing: words[$1]), to: dealt, at: counts(ofShare: $0)) }
      return counts(ofShare: work.shares - 1).map(Int.init)
    }
  }

  /// `result` must be one of the other two.
  private func sortBucket(_ words: Words, spare: Words, into result: Words) {
    var (words, spare) = (words, spare)
    if words.count <= Self.longestInsertion {
      insertionSort(words)
    } else {
      let width = varyingWidth(of: words)
      let widest = min(Self.widestDigit, Int.bitWidth - words.count.leadingZeroBitCount)
      let passes = (width + widest - 1) / widest
      for pass in 0..<passes {
        let (start, end) = (width * pass / passes, width * (pass + 1) / passes)
        distribute(words, into: spare, by: Digit(shift: keyShift + start, width: end - start))
        swap(&words, &spare)
      }
    }
    if words.baseAddress != result.baseAddress { _ = result.update(fromContentsOf: words) }
  }

  private func distribute(_ words: Words, into sorted: Words, by digit: Digit) {
    withUnsafeTemporaryAllocation(of: UInt32.self, capacity: digit.range) { counts in
      counts.initialize(repeating: 0)
      digit.count(words, in: counts)
      var total: UInt32 = 0
      for value in counts.indices { (counts[value], total) = (total, total &+ counts[value]) }
      digit.move(words, to: sorted, at: counts)
    }
  }

  private func insertionSort(_ words: Words) {
    for next in words.indices.dropFirst() {
      let word = words[next]
      var place = next
      while place > 0 && words[place - 1] >> keyShift > word >> keyShift {
        words[place] = words[place - 1]
        place -= 1
      }
      words[place] = word
    }
  }

  /// Some neighbouring bits of a word. Its tables must have `range` slots.
  private struct Digit {
    let shift: Int
    let width: Int

    var range: Int { 1 &<< width }

    func count(_ words: Words, in counts: Counts) {
      for word in words { counts[value(in: word)] &+= 1 }
    }

    /// Puts each word at its digit's next place.
    func move(_ words: Words, to sorted: Words, at places: Counts) {
      for word in words {
        let place = places[value(in: word)]
        places[value(in: word)] = place &+ 1
        sorted[Int(place)] = word
      }
    }

    @inline(__always)
    private func value(in word: UInt64) -> Int {
      Int(truncatingIfNeeded: word &>> UInt64(truncatingIfNeeded: shift)) & (range &- 1)
    }
  }
}
