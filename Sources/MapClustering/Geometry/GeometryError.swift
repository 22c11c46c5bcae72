/// Why numbers do not describe a place or an area on Earth.
public enum GeometryError: Error, Equatable, Sendable, CustomStringConvertible {
  /// The latitude is not a number from -90 to 90.
  case latitude(Double)
  /// The longitude is not a number from -180 to 180.
  case longitude(Double)
  /// A box's southern edge lies north of its northern edge.
  case southAboveNorth(south: Double, north: Double)

  /// A sentence fragment that names the value at fault.
  public var description: String {
    switch self {
    case .latitude(let value): "latitude \(value) is not between -90 and 90"
    case .longitude(let value): "longitude \(value) is not between -180 and 180"
    case .southAboveNorth(let south, let north): "south (\(south)) is above north (\(north))"
    }
  }
}

extension Decoder {
  /// The error for a value that was read whole but is not valid.
  func corruption(_ reason: String) -> DecodingError {
    .dataCorrupted(DecodingError.Context(codingPath: codingPath, debugDescription: reason))
  }
}
