import Foundation
import MapClustering
import Testing

struct GeometryTests {
  @Test func coordinatesAndBoxesSurviveJSON() throws {
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    let box = try BoundingBox(west: 170, south: -20.5, east: -170, north: 3)
    #expect(try encoder.encode(box) == Data("[170,-20.5,-170,3]".utf8))
    #expect(try JSONDecoder().decode(BoundingBox.self, from: encoder.encode(box)) == box)
    let json = Data(#"{"latitude":1.5,"longitude":2}"#.utf8)
    #expect(try encoder.encode(place(1.5, 2)) == json)
    #expect(try JSONDecoder().decode(Coordinate.self, from: json) == place(1.5, 2))
  }

  @Test(arguments: [
    "[0,0,1]", "[0,0,1,1,1]", "[0,5,1,4]", "[181,0,1,1]", #"{"latitude":91,"longitude":0}"#,
  ])
  func decodingRefusesWhatIsNotOnEarth(json: String) {
    let type: any Decodable.Type = json.hasPrefix("[") ? BoundingBox.self : Coordinate.self
    #expect(throws: DecodingError.self) { try JSONDecoder().decode(type, from: Data(json.utf8)) }
  }

  @Test(arguments: [
    (170.0, true), (180, true), (-180, true), (-170, true), (-169, false), (0, false),
  ])
  func aBoxAcrossLongitude180HoldsBothSides(longitude: Double, isInside: Bool) throws {
    let box = try BoundingBox(west: 170, south: 0, east: -170, north: 5)
    #expect(try box.contains(place(5, longitude)) == isInside)
    #expect(try !box.contains(place(5.1, longitude)))
  }

  @Test(arguments: 1..<30)
  func anEnclosingBoxIsTheNarrowestThatHoldsEverything(count: Int) throws {
    var dice = Dice(seed: count)
    let places = try (0..<count).map { _ in try place(dice.roll(-90...90), dice.roll(-180...180)) }
    let box = try #require(BoundingBox(enclosing: places))
    let boxes = try places.flatMap { west in
      try places.map {
        try BoundingBox(west: west.longitude, south: -90, east: $0.longitude, north: 90)
      }
    }
    #expect(places.allSatisfy(box.contains))
    #expect(
      box.longitudeSpan
        == boxes.filter { places.allSatisfy($0.contains) }.map(\.longitudeSpan).min())
  }

  @Test func theWorldIsASquareThatDoublesWithEachLevel() {
    let size = BoundingBox.world.size(atZoom: ZoomLevel(2))
    #expect(size.width == 1024 && abs(size.height - 1024) < 0.01)
  }

  @Test(arguments: [(10.99, 10), (-3, 0), (Double.nan, 0), (1e300, 19), (-1e300, 0)])
  func aZoomRoundsDownIntoRange(zoom: Double, level: Int) {
    #expect(ZoomLevel(zoom).value == level)
  }

  @Test func aFootprintIsBroughtIntoRange() {
    let footprint = Footprint(width: .nan, height: 1e9)
    #expect(footprint.width == 8 && footprint.height == 128)
  }
}
