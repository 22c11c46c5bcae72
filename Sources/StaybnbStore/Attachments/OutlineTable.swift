import MapClustering
import StaybnbCore

extension SQLiteStore {
  package func outlines(in area: BoundingBox, spanning degrees: Double, limit: Int) throws
    -> [Outline]
  {
    // A box across longitude 180 has its west beyond its east.
    let eastEnd = area.west + area.longitudeSpan
    let width: SQL = "(east - west + 360 * (east < west))"
    return try database.read { connection in
      try connection.all(
        """
        SELECT name, west, south, east, north, label_latitude, label_longitude, shape FROM outlines
        WHERE south <= \(area.north) AND north >= \(area.south)
          AND max(\(width), north - south) >= \(degrees)
          AND EXISTS (
            SELECT 1 FROM (SELECT -360 AS turn UNION SELECT 0 UNION SELECT 360)
            WHERE west + turn <= \(eastEnd) AND west + \(width) + turn >= \(area.west))
        ORDER BY \(width) * (north - south) DESC, name LIMIT \(limit)
        """
      ) { row in
        try Outline(
          name: row.text(),
          bounds: BoundingBox(
            west: row.double(), south: row.double(), east: row.double(), north: row.double()),
          label: Coordinate(latitude: row.double(), longitude: row.double()),
          polygons: PackedShape.unpack(row.blob()))
      }
    }
  }
}

extension SQLiteEditor {
  /// The degrees between two outlines within which one name means one place.
  private static let nearby = 0.1

  func save(_ outline: Outline) throws {
    let box = outline.bounds
    try connection.run(
      """
      DELETE FROM outlines WHERE name = \(outline.name)
        AND south <= \(box.north + Self.nearby) AND north >= \(box.south - Self.nearby)
        AND (east < west OR \(box.east < box.west)
          OR west <= \(box.east + Self.nearby) AND east >= \(box.west - Self.nearby))
      """)
    try connection.run(
      """
      INSERT INTO outlines VALUES (
        \(outline.name), \(box.west), \(box.south), \(box.east), \(box.north),
        \(outline.label.latitude), \(outline.label.longitude),
        \(PackedShape.pack(outline.polygons)))
      """)
  }
}

/// Polygons as little-endian 32-bit numbers: each list is its length and then its items, and a
/// corner is its x, y and zoom.
private enum PackedShape {
  static func pack(_ polygons: [Outline.Polygon]) -> [UInt8] {
    var numbers = [Int32(polygons.count)]
    for rings in polygons {
      numbers.append(Int32(rings.count))
      for ring in rings {
        numbers.append(Int32(ring.count))
        for corner in ring { numbers += [corner.x, corner.y, corner.zoom] }
      }
    }
    return numbers.map(\.littleEndian).withUnsafeBytes(Array.init)
  }

  static func unpack(_ blob: [UInt8]) throws -> [Outline.Polygon] {
    try blob.withUnsafeBytes { bytes in
      var offset = 0
      func next() throws -> Int32 {
        guard offset + 4 <= bytes.count else {
          throw StayError(.unavailable, "A stored outline is damaged")
        }
        defer { offset += 4 }
        return Int32(littleEndian: bytes.loadUnaligned(fromByteOffset: offset, as: Int32.self))
      }
      func list<Item>(_ item: () throws -> Item) throws -> [Item] {
        try (0..<min(max(0, Int(next())), bytes.count)).map { _ in try item() }
      }
      return try list {
        try list { try list { try Outline.Corner(x: next(), y: next(), zoom: next()) } }
      }
    }
  }
}
