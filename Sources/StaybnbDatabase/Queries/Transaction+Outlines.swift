import MapClustering
import StaybnbCore

/// The `outlines` table. A box that crosses longitude 180 has its east below its west.
extension Transaction {
  /// The degrees between two outlines within which one name means one place.
  private static let nearby = 0.1

  /// Up to `limit` outlines that touch `area` and span at least `degrees`, largest first.
  package func outlines(in area: BoundingBox, spanning degrees: Double, limit: Int) throws
    -> [Outline]
  {
    let width: SQL = "(east - west + CASE WHEN east < west THEN 360 ELSE 0 END)"
    // The area is compared where it is, and one turn of the globe to either side.
    func overlaps(shiftedBy shift: Double) -> SQL {
      let west = area.west + shift
      return "(west <= \(west + area.longitudeSpan) AND west + \(width) >= \(west))"
    }
    return try all(
      """
      SELECT name, west, south, east, north, label_latitude, label_longitude, shape FROM outlines
      WHERE south <= \(area.north) AND north >= \(area.south)
        AND (\(width) >= \(degrees) OR north - south >= \(degrees))
        AND (\(overlaps(shiftedBy: -360)) OR \(overlaps(shiftedBy: 0)) OR \(overlaps(shiftedBy: 360)))
      ORDER BY \(width) * (north - south) DESC, name LIMIT \(limit)
      """
    ) { row in
      try Outline(
        name: row["name"],
        bounds: BoundingBox(
          west: row["west"], south: row["south"], east: row["east"], north: row["north"]),
        label: Coordinate(latitude: row["label_latitude"], longitude: row["label_longitude"]),
        polygons: PackedShape.unpack(row["shape"]))
    }
  }

  /// Adds an outline in place of any nearby one with its name. One in another town stays.
  package func save(_ outline: Outline) throws {
    let box = outline.bounds
    try run(
      """
      DELETE FROM outlines WHERE name = \(outline.name)
        AND south <= \(box.north + Self.nearby) AND north >= \(box.south - Self.nearby)
        AND (east < west OR \(box.east < box.west)
          OR west <= \(box.east + Self.nearby) AND east >= \(box.west - Self.nearby))
      """)
    try run(
      """
      INSERT INTO outlines (name, west, south, east, north, label_latitude, label_longitude, shape)
      VALUES (
        \(outline.name), \(box.west), \(box.south), \(box.east), \(box.north),
        \(outline.label.latitude), \(outline.label.longitude), \(PackedShape.pack(outline.polygons)))
      """)
  }
}
