import Foundation
import Testing

@testable import MapClustering

struct ClusterIndexTests {
  let lisbon: [Stay]

  init() throws {
    lisbon = try [
      Stay(0, 38.710, -9.140, price: 80), Stay(1, 38.711, -9.141, price: 150),
      Stay(2, 38.712, -9.139, price: 400),
    ]
  }

  @Test func aFilterChangesTheCountAndTheLowestPrice() {
    let dear = index(of: lisbon).everyMarker(at: 10, matching: ClusterFilter(values: 100 ... .max))
    #expect(dear.map(\.count) == [2])
    #expect(dear.map(\.lowestValue) == [150])
    let cheap = index(of: lisbon).everyMarker(at: 10, matching: ClusterFilter(values: .min...100))
    #expect(cheap.map(\.id) == [.item(0)])
  }

  @Test func aTagThatIsRequiredAndForbiddenMatchesNothing() throws {
    let filter = ClusterFilter(requiredTags: 1, forbiddenTags: 1)
    #expect(try Scene(seed: 0).index.positions(matching: filter).isEmpty)
  }

  @Test func aStayInTokyoLeavesLisbonAlone() throws {
    let both = try index(of: lisbon + [Stay(3, 35.68, 139.69)]).everyMarker(at: 10)
    #expect(both.filter { $0.id != .item(3) } == index(of: lisbon).everyMarker(at: 10))
  }

  @Test(arguments: [[0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]])
  func theOrderOfAChainDoesNotMatter(order: [Int]) throws {
    let chain = try [Stay(0, 0, 0), Stay(1, 0, 0.02), Stay(2, 0, 0.04)]
    let (given, reordered) = (index(of: chain), index(of: order.map { chain[$0] }))
    for zoom in 0...19 { #expect(reordered.everyMarker(at: zoom) == given.everyMarker(at: zoom)) }
  }

  @Test func aSmallPanOrZoomRedrawsNothing() throws {
    let stays = index(of: lisbon)
    let views = try [(-9.14, 10), (-9.133, 10), (-9.14, 10.05)].map { longitude, zoom in
      let camera = Camera(center: try place(38.71, longitude), zoom: zoom)
      return stays.markers(
        in: camera.bounds(in: ViewSize(width: 390, height: 844)), at: camera.level)
    }
    #expect(views[0].count == 1)
    #expect(Set(views).count == 1)
  }

  @Test(arguments: [(0.0, 1.0), (1, 0), (1, 1), (1, -1)])
  func twoStaysEitherSideOfACellEdgeMeetInTheMiddle(north: Double, east: Double) throws {
    let point = 360.0 / 256 / 1024
    let pair = try [Stay(0, north * point, east * point), Stay(1, -north * point, -east * point)]
    let markers = index(of: pair).everyMarker(at: 10)
    try #require(markers.map(\.count) == [2])
    let (x, y) = apart(markers[0].coordinate, try place(0, 0), at: 10)
    #expect(max(x, y) < 0.01)
  }

  @Test func aClusterAcrossLongitude180SitsThere() throws {
    let fiji = try index(of: [Stay(0, -16.8, 179.999), Stay(1, -16.8, -179.999)])
    let view = try BoundingBox(west: 170, south: -20, east: -170, north: -10)
    let markers = fiji.markers(in: view, at: ZoomLevel(5))
    try #require(markers.map(\.count) == [2])
    #expect(abs(markers[0].coordinate.longitude) > 179.999)
    #expect(markers[0].bounds.west == 179.999 && markers[0].bounds.east == -179.999)
  }

  @Test(arguments: [3, 19])
  func staysOnOneSpotAreStackedAndKeepTheirCoordinate(zoom: Int) throws {
    let building = try (0..<3).map { try Stay($0, 38.71, -9.14) }
    let stays = index(of: building)
    let marker = try #require(stays.everyMarker(at: zoom).first)
    #expect(marker.isStacked && marker.coordinate == building[0].coordinate)
    #expect(stays.stays(in: marker) == building)
    #expect((0..<3).map(stays.point) == building.map(\.point))
  }

  @Test(arguments: [1.0, -1])
  func staysAtAPoleAreFoundAtTheMapsEdge(sign: Double) throws {
    let polar = try index(of: [Stay(0, 89 * sign, 10), Stay(1, 90 * sign, 10)])
    let edges = [80 * sign, 85.05112878 * sign].sorted()
    let view = try BoundingBox(west: 0, south: edges[0], east: 20, north: edges[1])
    let marker = try #require(polar.markers(in: view, at: ZoomLevel(6)).first)
    #expect(marker.isStacked)
    #expect(polar.stays(in: marker).map(\.coordinate.latitude) == [89 * sign, 90 * sign])
    #expect(polar.positions(in: view).count == 2)
  }

  @Test func aBoxThatIsOneCoordinateFindsItsStay() throws {
    let box = try #require(BoundingBox(enclosing: [lisbon[1].coordinate]))
    let stays = index(of: lisbon)
    #expect(stays.markers(in: box, at: ZoomLevel(18)).map(\.id) == [.item(1)])
    #expect(stays.positions(in: box).map { stays.items[$0] } == [lisbon[1]])
  }

  @Test func anEmptyIndexHasNothingToShowOrFrame() {
    let empty = index(of: [])
    #expect(empty.everyMarker(at: 3).isEmpty)
    #expect(empty.bounds(of: empty.positions(in: .world)) == nil)
    #expect(empty.marker(containing: 0, at: .deepest) == nil)
  }

  @Test func aSelectedPinIsFoundInItsClusterAfterZoomingOut() throws {
    let stays = index(of: lisbon)
    let position = try #require(stays.items.firstIndex(of: lisbon[2]))
    #expect(stays.marker(containing: position, at: ZoomLevel(16))?.id == .item(2))
    #expect(stays.marker(containing: position, at: ZoomLevel(10))?.count == 3)
  }

  @Test func aBigClusterListsEachMemberOnceInIndexOrder() throws {
    let tower = try (0..<1200).map { try Stay($0, 38.71, -9.14 + Double($0 % 40) * 1e-5) }
    let stays = index(of: tower)
    let marker = try #require(stays.everyMarker(at: 10).first)
    #expect(stays.stays(in: marker) == Array(stays.items))
    #expect(Set(stays.items) == Set(tower))
  }

  @Test func aClusterThatIsNotThereHasNoMembers() throws {
    let stays = index(of: lisbon)
    let marker = try #require(stays.everyMarker(at: 10).first)
    #expect(stays.stays(in: marker, matching: ClusterFilter(values: 80...80)).isEmpty)
    for text in ["z10-0-0", "z0-4-0", "z19-4294967295-4294967295"] {
      #expect(stays.members(of: try #require(ClusterID(text))) == nil)
    }
  }

  @Test(arguments: 0..<30)
  func positionsAreThoseThatALoopWouldFind(seed: Int) throws {
    var scene = try Scene(seed: seed)
    let stays = scene.index
    let all = stays.positions(matching: scene.filter)
    #expect(all.map { stays.items[$0] } == scene.matches)
    #expect(stays.bounds(of: all) == BoundingBox(enclosing: scene.matches.map(\.coordinate)))
    let almostEverything = try BoundingBox(west: 10.001, south: -90, east: 10, north: 90)
    for box in try [scene.view(), scene.view(), almostEverything, .world] {
      let found = stays.positions(matching: scene.filter, in: box).map { stays.items[$0] }
      #expect(found == scene.matches.filter { box.contains($0.coordinate) })
    }
  }

  @Test func aSubsetOfAnotherSizeIsSafe() throws {
    let stays = try Scene(seed: 0).index
    for capacity in [0, 70, 9000] {
      let subset = PositionSet(capacity: capacity) { _ in true }
      #expect(stays.positions(matching: ClusterFilter(subset: subset)).count == min(capacity, 400))
      #expect((stays.bounds(of: subset) == nil) == (capacity == 0))
    }
  }

  @Test func anEvenlyFilledTownShowsNoGridAndKeepsClustersNearTheirMass() throws {
    var dice = Dice(seed: 1)
    let town = try index(
      of: (0..<5000).map { try Stay($0, dice.roll(0...0.7), dice.roll(0...0.7)) })
    let markers = town.everyMarker(at: 10)
    #expect(try markers.allSatisfy { try town.distanceFromMass(of: $0, at: 10) < 16 })
    let equator = try place(0, 0)
    let heightsInCell = markers.map { Int(apart($0.coordinate, equator, at: 10).y) % 64 }
    #expect(heightsInCell.filter { (28..<36).contains($0) }.count < markers.count / 2)
  }

  @Test func theIndexKeepsAtMost48BytesAPointEvenWhenEachDepthShedsOne() throws {
    let combs = try (0..<2200).map { id in
      let tooth = id % 44 < 33 ? 0 : 1.4 / pow(2, Double(id % 44 - 32))
      return try Stay(id, 1e-6, Double(id / 44) * 1.40625 + 1e-6 + tooth * 1.01)
    }
    for stays in try [combs, Scene(seed: 10, count: 5000).stays] {
      #expect(index(of: stays).points.byteCount <= 48 * stays.count)
    }
  }
}
