import MapClustering
import Testing

/// The ends of every range at once, where the index's unchecked arithmetic would go wrong.
struct ExtremeTests {
  private static let footprints = [(8.0, 8.0), (128, 128), (8, 128), (127.9, 8)]

  /// The counts lie either side of a block of 64 and a sheet of 512.
  @Test(arguments: [0, 1, 2, 33, 63, 64, 65, 511, 512, 513], footprints)
  func staysAtTheCornersOfTheWorldAreAllFound(count: Int, sides: (Double, Double)) throws {
    var dice = Dice(seed: count)
    let stays = try (0..<count).map { id in
      let latitude = [-90, -85.0511, 0, 85.0511, 90, dice.roll(-90...90)][id % 6]
      let longitude = [-180, 180, 0, 180 - dice.roll(0...1e-4), dice.roll(-180...180)][id % 5]
      let value = [Int64.min, .max, 0, -1][id % 7 % 4]
      let point = ClusterPoint(
        coordinate: try place(latitude, longitude), value: value, tags: dice.next())
      return Stay(id: id, point: point)
    }
    let footprint = Footprint(width: sides.0, height: sides.1)
    let index = index(of: stays, footprint: footprint)
    let boxes = try [
      .world, BoundingBox(west: 180, south: -90, east: -180, north: 90),
      BoundingBox(west: 1e-9, south: -90, east: 0, north: 90),
      BoundingBox(west: 180, south: 90, east: 180, north: 90),
    ]
    let foreign = PositionSet(capacity: 2 * count + 700) { $0 % 2 == 0 }
    let filter = ClusterFilter(values: 0...Int64.max, subset: foreign)
    let matches = index.items.indices.filter { $0 % 2 == 0 && index.items[$0].point.value >= 0 }

    #expect((index.bounds(of: foreign) == nil) == (count == 0))
    for box in boxes {
      let inside = matches.filter { box.contains(index.items[$0].coordinate) }
      #expect(Set(index.positions(matching: filter, in: box)).isSuperset(of: inside))
    }
    for zoom in [0, 1, 19] {
      let level = ZoomLevel(Double(zoom))
      let markers = index.everyMarker(at: zoom, matching: filter)
      #expect(markers.reduce(0) { $0 + $1.count } == matches.count)
      #expect(index.everyMarker(at: zoom).reduce(0) { $0 + $1.count } == count)
      #expect(overlapping(markers, at: zoom, footprint).isEmpty)
      for box in boxes.prefix(3) {
        let seen = index.markers(in: box, at: level, matching: filter)
        #expect(seen == markers.filter { box.contains($0.coordinate) })
      }
      for position in [Int.min, -1, count, .max] {
        #expect(index.marker(containing: position, at: level) == nil)
      }
      for cell in ["4294967295-0", "0-4294967295", "16777216-16777216"] {
        #expect(index.members(of: try #require(ClusterID("z\(zoom)-\(cell)"))) == nil)
      }
    }
  }
}
