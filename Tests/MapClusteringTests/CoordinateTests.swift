import MapClustering
import Testing

struct CoordinateTests {
  @Test(arguments: [
    (Double.nan, 0.0, "latitude"), (90.5, 0, "latitude"), (0, -180.1, "longitude"),
    (0, .infinity, "longitude"),
  ])
  func aBadCoordinateIsRefusedByName(latitude: Double, longitude: Double, name: String) {
    let error = #expect(throws: GeometryError.self) {
      try Coordinate(latitude: latitude, longitude: longitude)
    }
    #expect(error?.description.hasPrefix(name) == true)
  }
}
