import StaybnbCore
import Testing

struct SpoolTests {
  @Test func everythingComesBackInAnyOrderFromMemoryAndFromDisk() throws {
    var random = SeededRandom(seed: 1)
    let spool = Spool()
    var kept: [(place: Range<Int>, bytes: [UInt8])] = []
    for round in 0..<300 {
      let count = random.pick([0, 1, 700, 32_768, 70_001])
      var bytes = [UInt8](repeating: UInt8(round % 251), count: count)
      if count > 0 { bytes[random.integer(0...count - 1)] = 255 }
      kept.append((try spool.append(bytes[...]), bytes))
      let earlier = random.pick(kept)
      #expect(try spool[earlier.place] == earlier.bytes)
    }
    #expect(try kept.reversed().allSatisfy { try spool[$0.place] == $0.bytes })
    #expect(kept[299].place.upperBound > 4 << 20)
  }
}
