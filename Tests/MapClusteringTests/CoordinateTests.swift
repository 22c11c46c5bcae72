import MapClustering
import Testing

struct CoordinateTests {
  @Test(arguments: [
    (Double.nan, 0.0, "latitude"), (90.5, 0, "latitude"), (0, -180.1, "longitude"),
    (0, .infinity, "longitude"),
  ])
  func aBadCoordinateIsRefusedByName(latitude: Double, longitude: Double, name: String) {
    do {
      _ = try Coordinate(latitude: latitude, longitude: longitude)
      Issue.record("The coordinate was accepted")
    } catch {
      #expect(error.description.hasPrefix(name))
    }
  }
}
