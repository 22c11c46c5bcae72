/// An area between two meridians and two parallels, in degrees. Its edges count as inside.
public struct BoundingBox: Hashable, Sendable {
  /// The western edge. It is greater than `east` where the box crosses longitude 180.
  public let west: Double
  /// The southern edge, never above `north`.
  public let south: Double
  /// The eastern edge.
  public let east: Double
  /// The northern edge.
  public let north: Double

  /// Makes a box, or throws an error that names the edge at fault.
  public init(west: Double, south: Double, east: Double, north: Double) throws(GeometryError) {
    _ = try Coordinate(latitude: south, longitude: west)
    _ = try Coordinate(latitude: north, longitude: east)
    guard south <= north else { throw .southAboveNorth(south: south, north: north) }
    self.west = west
    self.south = south
    self.east = east
    self.north = north
  }
}
