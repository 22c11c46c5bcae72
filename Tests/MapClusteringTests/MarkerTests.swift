import MapClustering
import Testing

struct MarkerTests {
  @Test func aClusterIDSurvivesAsText() throws {
    let id = try #require(ClusterID("z12-7776-6278"))
    #expect(id.zoom.value == 12 && id.description == "z12-7776-6278")
  }

  @Test(arguments: [
    "", "z", "z1-2", "z1-2-3-4", "z20-0-0", "x1-2-3", "z01-2-3", "z+1-2-3", "z1--2-3", "z1-2-3 ",
    "z1-99999999999999999999-3", "z١-٢-٣", "00000000-0000-0000-0000-000000000000",
  ])
  func otherTextIsNoClusterID(text: String) {
    #expect(ClusterID(text) == nil)
  }

  @Test(arguments: [-9.14, 179.999])
  func pinsSplitOutOfTheirOwnClusterAndMergeBack(longitude: Double) throws {
    let east = (longitude + 0.004).remainder(dividingBy: 360)
    let stays = try index(of: [
      Stay(0, 10, longitude), Stay(1, 10, east), Stay(2, 10.5, longitude), Stay(3, 10.5, east),
      Stay(4, 11, longitude),
    ])
    let (far, near) = (stays.everyMarker(at: 10), stays.everyMarker(at: 16))
    let zoomIn = MarkerTransition(from: far, at: ZoomLevel(10), to: near, at: ZoomLevel(16))
    #expect(zoomIn.staying == [.item(4)] && zoomIn.merges.isEmpty)
    let parents = zoomIn.splits.mapValues { stays.stays(in: $0).map(\.id).sorted() }
    #expect(
      parents == [.item(0): [0, 1], .item(1): [0, 1], .item(2): [2, 3], .item(3): [2, 3]])

    let zoomOut = MarkerTransition(from: near, at: ZoomLevel(16), to: far, at: ZoomLevel(10))
    #expect(zoomOut.merges == zoomIn.splits && zoomOut.splits.isEmpty)
  }

  @Test func nothingSplitsOrMergesWithoutAZoom() throws {
    let stays = try index(of: [Stay(0, 10, 10, price: 1), Stay(1, 10, 10.001)])
    let filtered = stays.everyMarker(at: 10, matching: ClusterFilter(values: 1...1))
    let transition = MarkerTransition(
      from: stays.everyMarker(at: 10), at: ZoomLevel(10), to: filtered, at: ZoomLevel(10))
    #expect(transition.staying.isEmpty && transition.splits.isEmpty && transition.merges.isEmpty)
  }

  @Test(arguments: [7, 12, 14])
  func nearlyEveryMarkerComesOutOfAClusterThatHeldItsMembers(seed: Int) throws {
    let (scene, zoom) = (try Scene(seed: seed), seed)
    let (far, near) = (scene.index.everyMarker(at: zoom - 1), scene.index.everyMarker(at: zoom))
    let transition = MarkerTransition(
      from: far, at: ZoomLevel(Double(zoom - 1)), to: near, at: ZoomLevel(Double(zoom)))
    let arriving = near.filter { !transition.staying.contains($0.id) }
    let related = arriving.filter { child in
      guard let parent = transition.splits[child.id] else { return false }
      return !Set(scene.index.stays(in: parent)).isDisjoint(with: scene.index.stays(in: child))
    }
    #expect(arriving.count > 10 && related.count * 10 >= arriving.count * 9)
  }
}
