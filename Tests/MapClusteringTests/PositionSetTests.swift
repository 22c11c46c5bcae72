import MapClustering
import Testing

struct PositionSetTests {
  @Test(arguments: [0, 1, 64, 65, 300], [0, 63, 200])
  func itAgreesWithASetOfIntegers(capacity: Int, otherCapacity: Int) {
    var dice = Dice(seed: capacity)
    let ours = Set((0..<capacity).filter { _ in dice.roll(0...1) < 0.6 })
    let theirs = Set((0..<otherCapacity).filter { _ in dice.roll(0...1) < 0.3 })
    let set = PositionSet(capacity: capacity, where: ours.contains)
    let other = PositionSet(capacity: otherCapacity, where: theirs.contains)
    #expect(set.count == ours.count && set.isEmpty == ours.isEmpty)
    #expect((-70..<400).filter { set.contains($0) } == ours.sorted())

    var (union, intersection, difference) = (set, set, set)
    union.formUnion(other)
    intersection.formIntersection(other)
    difference.subtract(other)
    #expect(Array(union) == ours.union(theirs).sorted())
    #expect(Array(intersection) == ours.intersection(theirs).sorted())
    #expect(Array(difference) == ours.subtracting(theirs).sorted())
  }

  @Test func setsWithTheSamePositionsAreEqualWhateverTheirCapacity() {
    var (small, large) = (PositionSet(capacity: 10), PositionSet(capacity: 1000))
    small.insert(9)
    large.insert(9)
    large.insert(999)
    #expect(small != large)
    for position in [999, 8, -1, .max] { large.remove(position) }
    #expect(Set([small, large]).count == 1)
  }
}
