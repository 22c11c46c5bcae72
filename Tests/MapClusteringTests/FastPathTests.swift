import Testing

@testable import MapClustering

/// The short cuts that only large or extreme inputs take, each against the plain way.
struct FastPathTests {
  @Test(arguments: [7, 15, 17])
  func aLargeIndexDescribesEachMarkersMembersExactly(seed: Int) throws {
    let scene = try Scene(seed: seed, count: 40_000)
    #expect(Set(scene.index.items) == Set(scene.stays))
    let markers = scene.index.markers(in: .world, at: ZoomLevel(0), matching: scene.filter)
    #expect(markers.map(\.count).reduce(0, +) == scene.matches.count)
    for marker in markers {
      guard case .cluster(let id) = marker.id else { continue }
      let positions = try #require(scene.index.members(of: id, matching: scene.filter))
      let members = positions.map { scene.index.items[$0] }
      #expect(marker.count == members.count)
      #expect(marker.bounds == scene.index.bounds(of: positions))
      #expect(marker.lowestValue == members.map(\.point.value).min())
      #expect(marker.bounds == BoundingBox(enclosing: members.map(\.coordinate)))
    }
  }

  @Test(arguments: [1, 8, 24])
  func storedLevelsGiveWhatLayingOutGives(seed: Int) throws {
    var dice = Dice(seed: seed)
    let towns = try Scene(seed: seed, count: 60).stays
    let stays = (0..<12_000).map { Stay(id: $0, point: towns[$0 % towns.count].point) }
    let index = index(of: stays)
    let everyone = ClusterFilter(subset: index.positions())
    #expect(index.points.byteCount > index.points.tree.byteCount)
    for town in towns {
      let camera = Camera(center: town.coordinate, zoom: dice.roll(0...7))
      let box = camera.bounds(in: ViewSize(width: dice.roll(0...900), height: dice.roll(0...900)))
      let stored = index.markers(in: box, at: camera.level)
      #expect(stored == index.markers(in: box, at: camera.level, matching: everyone))
    }
  }

  @Test(arguments: [[7], [0, 1], [-3, 255, 256], [.min, -1, 0, .max]] as [[Int64]])
  func valuesAndTagsOfAnyWidthAreKeptAndFiltered(values: [Int64]) throws {
    var dice = Dice(seed: values.count)
    let stays = try (0..<1100).map { id in
      let point = try ClusterPoint(
        coordinate: place(dice.roll(0...1), dice.roll(0...1)), value: values[id % values.count],
        tags: dice.next() >> (64 - 21 * (values.count - 1)))
      return Stay(id: id, point: point)
    }
    let index = index(of: stays)
    #expect(index.items.indices.allSatisfy { index.point(at: $0) == index.items[$0].point })
    let ends = values.flatMap { [$0 &- 1, $0, $0 &+ 1] }
    for (low, high) in ends.flatMap({ low in ends.map { (low, $0) } }) where low <= high {
      let (required, forbidden): (UInt64, UInt64) = (
        1 << (dice.next() % 90), 1 << (dice.next() % 90)
      )
      let filter = ClusterFilter(
        values: low...high, requiredTags: required, forbiddenTags: forbidden)
      let expected = stays.map(\.point).filter {
        low...high ~= $0.value && $0.tags & required == required && $0.tags & forbidden == 0
      }
      let markers = index.markers(in: .world, at: ZoomLevel(0), matching: filter)
      #expect(markers.map(\.count).reduce(0, +) == expected.count)
      #expect(markers.map(\.lowestValue).min() == expected.map(\.value).min())
    }
  }

  @Test(arguments: [5, 20, 64])
  func sortingByPiecesOfTheKeyIsAStableSort(roomForKey: Int) throws {
    let grid = Grid(depth: 21)
    let points = try Scene(seed: 15, count: 2000).stays.map(\.point)
    let keys = points.map { grid.corner(of: grid.cell(at: GridPoint($0.coordinate))).mortonKey }
    let order = MortonSort.order(of: points, in: grid, roomForKey: roomForKey)
    #expect(order.map(Int.init) == points.indices.sorted { (keys[$0], $0) < (keys[$1], $1) })
  }

  /// Few bits leave many equal keys, and shifting at random makes buckets of every size.
  @Test(arguments: [0, 1, 24, 25, 700, 40_000], [0, 9, 12, 44])
  func theRadixSortIsAStableSort(count: Int, keyBits: Int) {
    var dice = Dice(seed: count + keyBits)
    var words = (0..<UInt64(count)).map { number in
      let key = (dice.next() >> (64 - keyBits)) >> (dice.next() % 16)
      return key << 20 | (UInt64(count) - number)
    }
    let expected = words.sorted { ($0 >> 20, $1) < ($1 >> 20, $0) }
    var spare = words
    words.withUnsafeMutableBufferPointer { words in
      spare.withUnsafeMutableBufferPointer { RadixSort(keyShift: 20).sort(words, spare: $0) }
    }
    #expect(words == expected)
  }

  @Test(arguments: [(-180, 0), (-90, 1 << 30), (0, 1 << 31), (180, .max)] as [(Double, UInt32)])
  func aMeridianOnACellsEdgeStaysInTheWorldAndEastOfTheEdge(longitude: Double, x: UInt32) {
    #expect(GridPoint.x(longitude: longitude) == x)
  }

  @Test func theTableOfLatitudesIsWithinATenthOfAUnit() {
    let errors = stride(from: -90, through: 90, by: 0.0017).map {
      abs(LatitudeTable.shared.y(latitude: $0) - MercatorPoint.y(latitude: $0))
    }
    #expect(errors.allSatisfy { $0 < 0.1 / GridPoint.world })
  }
}
