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

  /// Makes the narrowest box that holds the coordinates, across longitude 180 if that is shorter.
  /// It is `nil` where there are none. O(n).
  public init?(enclosing coordinates: some Sequence<Coordinate>) {
    var enclosure = Enclosure()
    for coordinate in coordinates { enclosure.add(coordinate) }
    guard let box = enclosure.box else { return nil }
    self = box
  }

  /// For edges that are already known to be valid.
  init(uncheckedWest west: Double, south: Double, east: Double, north: Double) {
    self.west = west
    self.south = south
    self.east = east
    self.north = north
  }

  /// The whole Earth.
  public static let world = BoundingBox(uncheckedWest: -180, south: -90, east: 180, north: 90)

  /// The degrees from the western edge eastwards to the eastern edge, from 0 to 360.
  public var longitudeSpan: Double { west <= east ? east - west : east - west + 360 }

  /// The place that a Mercator map draws in the middle of the box.
  public var center: Coordinate { middle.coordinate }

  /// Whether the coordinate is inside the box or on its edge.
  public func contains(_ coordinate: Coordinate) -> Bool {
    south <= coordinate.latitude && coordinate.latitude <= north && spans(coordinate.longitude)
  }

  /// The size of the box on screen, in points.
  public func size(atZoom zoom: ZoomLevel) -> ViewSize {
    let world = MercatorPoint.worldWidth(atZoom: Double(zoom.value))
    return ViewSize(width: extent.width * world, height: extent.height * world)
  }

  /// The size of the box as fractions of the world's width.
  var extent: (width: Double, height: Double) {
    (longitudeSpan / 360, MercatorPoint.y(latitude: south) - MercatorPoint.y(latitude: north))
  }

  var middle: MercatorPoint {
    let (width, height) = extent
    return MercatorPoint(
      x: MercatorPoint.x(longitude: west) + width / 2,
      y: MercatorPoint.y(latitude: north) + height / 2)
  }

  /// The box, extended to a pole where it touches the edge of the map: places beyond are drawn there.
  var reachingPoles: BoundingBox {
    BoundingBox(
      uncheckedWest: west, south: south <= -MercatorPoint.latitudeLimit ? -90 : south,
      east: east, north: north >= MercatorPoint.latitudeLimit ? 90 : north)
  }

  func intersects(_ other: BoundingBox) -> Bool {
    south <= other.north && other.south <= north && (spans(other.west) || other.spans(west))
  }

  func spans(_ longitude: Double) -> Bool {
    west <= east ? west <= longitude && longitude <= east : west <= longitude || longitude <= east
  }
}

extension BoundingBox: Codable {
  /// Reads `[west, south, east, north]`, and throws `DecodingError` if that is not a valid box.
  public init(from decoder: any Decoder) throws {
    let edges = try [Double](from: decoder)
    guard edges.count == 4 else {
      throw decoder.corruption("a box needs four numbers: west, south, east, north")
    }
    do {
      try self.init(west: edges[0], south: edges[1], east: edges[2], north: edges[3])
    } catch {
      throw decoder.corruption(error.description)
    }
  }

  /// Writes `[west, south, east, north]`, as GeoJSON does.
  public func encode(to encoder: any Encoder) throws {
    try [west, south, east, north].encode(to: encoder)
  }
}
