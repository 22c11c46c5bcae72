import MapClustering
import Testing

/// Arrangements, too rare for the seeded scenes, that merging alone does not settle.
/// Each heap is points east and south of (0, 0) at zoom 10, and a number of stays.
struct TangleTests {
  typealias Heap = (x: Double, y: Double, count: Int)

  static let collidingAfterEveryMerge: [[Heap]] = [
    [
      (127, 93, 4), (147, 59, 9), (230, 99, 1), (215, 61, 2), (221, 1, 2), (169, 103, 2),
      (201, 87, 2),
    ],
    [
      (53, 81, 1), (94, 36, 9), (189, 78, 2), (38, 64, 9), (132, 54, 1), (100, 99, 2), (3, 104, 2),
      (50, 35, 1), (133, 118, 1),
    ],
  ]

  static let tooWideToMerge: [[Heap]] = [
    [(346, 117, 4), (394, 96, 1), (340, 136, 9), (259, 165, 9)],
    [(139, 374, 1), (178, 480, 9), (107, 436, 4)],
  ]

  @Test(arguments: collidingAfterEveryMerge)
  func aCollisionThatOutlastsMergingIsSettled(heaps: [Heap]) throws {
    try expectSettled(heaps, footprint: .standard)
  }

  @Test(arguments: tooWideToMerge)
  func groupsTooWideToMergeAreSettledWithoutMoving(heaps: [Heap]) throws {
    try expectSettled(heaps, footprint: Footprint(width: 65, height: 64))
  }

  private func expectSettled(_ heaps: [Heap], footprint: Footprint) throws {
    let degrees = 360.0 / 256 / 1024
    let stays = try heaps.flatMap { repeatElement($0, count: $0.count) }.enumerated().map {
      try Stay($0, -($1.y + 0.5) * degrees, ($1.x + 0.5) * degrees)
    }
    let tangle = index(of: stays, footprint: footprint)
    let markers = tangle.everyMarker(at: 10)
    #expect(overlapping(markers, at: 10, footprint).isEmpty)
    let members = Set(markers.map { Set(tangle.stays(in: $0).map(\.id)) })
    #expect(members == ReferenceLayout(stays, footprint: footprint, zoom: 10).markers)
    // Only a cluster that absorbed another without moving is off its centre of mass.
    #expect(try markers.contains { try tangle.distanceFromMass(of: $0, at: 10) > 1 })
  }
}
