/// A place on Earth, in degrees (WGS 84). It is always finite and in range.
public struct Coordinate: Hashable, Sendable {
  /// Degrees north, from -90 to 90.
  public let latitude: Double
  /// Degrees east, from -180 to 180.
  public let longitude: Double

  /// Makes a coordinate, or throws an error that names the part that is NaN or out of range.
  public init(latitude: Double, longitude: Double) throws(GeometryError) {
    guard abs(latitude) <= 90 else { throw .latitude(latitude) }
    guard abs(longitude) <= 180 else { throw .longitude(longitude) }
    self.latitude = latitude
    self.longitude = longitude
  }
}
