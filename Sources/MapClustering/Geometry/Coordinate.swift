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

  /// For numbers that are already known to be in range.
  init(uncheckedLatitude latitude: Double, longitude: Double) {
    self.latitude = latitude
    self.longitude = longitude
  }
}

extension Coordinate: Codable {
  /// Reads `{"latitude", "longitude"}`, and throws `DecodingError` if either is out of range.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    let latitude = try fields.decode(Double.self, forKey: .latitude)
    let longitude = try fields.decode(Double.self, forKey: .longitude)
    do {
      try self.init(latitude: latitude, longitude: longitude)
    } catch {
      throw decoder.corruption(error.description)
    }
  }
}
