import MapClustering
import StaybnbCore

/// The nights that are booked or blocked, by position, for search.
///
/// For each night of the coming year there is a bit for each stay, so a date search is a few ORs
/// for every 64 stays. Dates further off are looked up in the stays' packed runs.
struct TakenNights: Sendable {
  /// The bits begin this far back: a gap looks behind today, and a new time zone can set today back
  /// by two days.
  private static let daysBehind = CalendarRules.longestGap + 2
  /// The bits are worked out again once they are this many days old.
  private static let lifetime = 28
  /// A year, with room behind it, for ageing, and for the last trips to end.
  private static let nightCount = 448

  /// The 64 stays of one word of a `PositionSet`.
  private struct Block {
    let runs: PackedColumn
    /// For each night from the first, the stays that are taken. Empty where no stay has runs.
    let nights: [UInt64]

    init(runs: PackedColumn, firstNight: Int) {
      self.runs = runs
      guard runs.hasBytes else {
        nights = []
        return
      }
      // Each run flips its stay's bit where it starts and ends, and a running XOR fills it in.
      let count = TakenNights.nightCount
      var flips = [UInt64](repeating: 0, count: count + 1)
      for stay in 0..<runs.count {
        runs.withRow(stay) { bytes in
          PackedRuns.forEach(in: bytes) { start, end in
            flips[min(max(start &- firstNight, 0), count)] ^= 1 &<< UInt64(stay)
            flips[min(max(end &- firstNight, 0), count)] ^= 1 &<< UInt64(stay)
          }
        }
      }
      for night in 1..<count { flips[night] ^= flips[night - 1] }
      let used = flips[..<count].lastIndex { $0 != 0 }.map { $0 + 1 } ?? 0
      nights = Array(flips[..<used])
    }

    /// Those of `stays` that have a run with one of the nights, given as day numbers.
    func stays(_ stays: UInt64, withRunIn wanted: Range<Int>) -> UInt64 {
      guard runs.hasBytes else { return 0 }
      var taken: UInt64 = 0
      for stay in 0..<runs.count where stays >> stay & 1 == 1 {
        runs.withRow(stay) { bytes in
          PackedRuns.forEach(in: bytes) { start, end in
            if start < wanted.upperBound, wanted.lowerBound < end { taken |= 1 &<< UInt64(stay) }
          }
        }
      }
      return taken
    }
  }

  /// How much of the database's log of changes this has taken up.
  private(set) var revision: Int64 = 0
  private var firstNight = 0
  private var blocks: [Block] = []

  init() {}

  /// `addRuns` appends the packed runs of the stay at a position to the column that it is given.
  init(count: Int, today: Day, revision: Int64, addRuns: (Int, inout PackedColumn) -> Void) {
    self.revision = revision
    firstNight = today.number - Self.daysBehind
    blocks = stride(from: 0, to: count, by: 64).map { [firstNight] start in
      var runs = PackedColumn()
      for position in start..<min(start + 64, count) { addRuns(position, &runs) }
      return Block(runs: runs.replacing([:]), firstNight: firstNight)
    }
  }

  func withRuns(at position: Int, _ body: (UnsafeRawBufferPointer) -> Void) {
    blocks[position / 64].runs.withRow(position % 64, body)
  }

  /// Takes up changed stays, unless newer changes got here first.
  mutating func update(_ changes: [(position: Int, runs: [UInt8])], revision: Int64) {
    guard revision > self.revision else { return }
    self.revision = revision
    for (block, own) in Dictionary(grouping: changes, by: { $0.position / 64 }) {
      let rows = Dictionary(own.map { ($0.position % 64, $0.runs) }) { _, last in last }
      blocks[block] = Block(runs: blocks[block].runs.replacing(rows), firstNight: firstNight)
    }
  }

  /// Keeps the bits on the coming year as the days pass.
  mutating func advance(to today: Day) {
    let wanted = today.number - Self.daysBehind
    guard abs(wanted - firstNight) > Self.lifetime else { return }
    firstNight = wanted
    for block in blocks.indices {
      blocks[block] = Block(runs: blocks[block].runs, firstNight: wanted)
    }
  }

  func removeStays(takenOn dates: StayDates, from stays: inout PositionSet) {
    let wanted = dates.checkIn.number..<dates.checkOut.number
    let (start, end) = (wanted.lowerBound - firstNight, wanted.upperBound - firstNight)
    let hasBits = start >= 0 && end <= Self.nightCount
    blocks.withUnsafeBufferPointer { blocks in
      stays.keepInEachWord { block, bits in
        guard hasBits else { return ~blocks[block].stays(bits, withRunIn: wanted) }
        var taken: UInt64 = 0
        blocks[block].nights.withUnsafeBufferPointer { nights in
          for night in min(start, nights.count)..<min(end, nights.count) { taken |= nights[night] }
        }
        return ~taken
      }
    }
  }
}
